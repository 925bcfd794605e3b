#include "Animation/Set/graph.h"

#include "Animation/Set/definitions.h"
#include "Core/names.h"

#include <string.h>

static const double DEFAULT_FADE_SECONDS = 0.1;

static int index_in(const Names *names, const char *name)
{
    return name ? (int)fb_find_name(names, name) - 1 : -1;
}

int fb_state_index(const Graph *graph, const char *name)
{
    return index_in(&graph->stateNames, name);
}

int fb_parameter_index(const Graph *graph, const char *name)
{
    return index_in(&graph->parameterNames, name);
}

static void offer_names(Suggestion *suggestion, const void *owner)
{
    const Names *names = owner;
    for (int i = 0; i < names->texts.count; i++)
        fb_offer_name(suggestion, names->texts.items[i]);
}

static int find_in(const Names *names, HintCache *hints, const char *kind, const char *name)
{
    int index = index_in(names, name);
    if (index >= 0)
        return index;
    const char *typed = name ? name : "";
    fb_set_error("there is no %s \"%s\"%s", kind, typed, fb_cached_hint(hints, typed, offer_names, names));
    return -1;
}

int fb_find_state(const Graph *graph, const char *name)
{
    return find_in(&graph->stateNames, graph->stateHints, "state", name);
}

int fb_find_parameter(const Graph *graph, const char *name)
{
    return find_in(&graph->parameterNames, graph->parameterHints, "parameter", name);
}

const char *fb_comparison_symbol(FB_Comparison comparison)
{
    static const char *const SYMBOLS[] = { "", "==", "!=", "<", "<=", ">", ">=" };
    return SYMBOLS[comparison];
}

bool fb_check_parameter_value(const FB_GraphParameter *parameter, double value, const char *text)
{
    const char *name = parameter->name;
    if (parameter->type == FB_PARAMETER_STRING) {
        if (!text)
            return FAIL("parameter \"%s\" is a string, and needs a text", name);
        return strlen(text) < PARAMETER_TEXT_CAPACITY ||
               FAIL("parameter \"%s\" holds at most %d bytes", name, PARAMETER_TEXT_CAPACITY - 1);
    }
    if (text)
        return FAIL("parameter \"%s\" is not a string, so it cannot be \"%s\"", name, text);
    if (!isfinite(value))
        return FAIL("parameter \"%s\" cannot be %g", name, value);
    if (parameter->type == FB_PARAMETER_INT && value != floor(value))
        return FAIL("parameter \"%s\" is an int, so it cannot be %g", name, value);
    if (parameter->type >= FB_PARAMETER_BOOL && value != 0 && value != 1)
        return FAIL("parameter \"%s\" is true or false, so it cannot be %g", name, value);
    return true;
}

static bool is_any(const char *state)
{
    return !state || strcmp(state, "ANY") == 0;
}

static bool number_name(Names *names, const char *kind, const char *name)
{
    if (fb_find_name(names, name))
        return FAIL("two %ss are named \"%s\"", kind, name);
    return fb_add_name(names, name) != 0;
}

static bool number_names(Graph *graph)
{
    HintCache *hints = ARENA_NEW(&graph->arena, HintCache, 2);
    if (!hints)
        return false;
    graph->stateHints = &hints[0];
    graph->parameterHints = &hints[1];

    const FB_StateGraphDef *def = &graph->def;
    for (int i = 0; i < def->stateCount; i++) {
        const char *name = def->states[i].name;
        if (is_any(name) || !*name)
            return FAIL("state %d needs a name, other than ANY", i);
        if (!number_name(&graph->stateNames, "state", name))
            return false;
    }
    for (int i = 0; i < def->parameterCount; i++) {
        const char *name = def->parameters[i].name;
        if (!name || !*name)
            return FAIL("parameter %d needs a name", i);
        if (!number_name(&graph->parameterNames, "parameter", name))
            return false;
    }
    return true;
}

static void empty_graph(Graph *graph)
{
    if (graph->stateHints) {
        fb_free_hint_cache(graph->stateHints);
        fb_free_hint_cache(graph->parameterHints);
    }
    fb_free_names(&graph->stateNames);
    fb_free_names(&graph->parameterNames);
    fb_free_arena(&graph->arena);
}

static bool check_state(const Graph *graph, const FB_GraphState *state)
{
    if ((unsigned)state->blendMode > FB_BLEND_TRANSLUCENT)
        return FAIL("state \"%s\": %d is not an FB_BlendMode", state->name, (int)state->blendMode);
    for (const char *const *target = state->switchesTo; target && *target; target++)
        if (fb_find_state(graph, *target) < 0)
            return FAIL_IN("the switches from \"%s\"", state->name);
    return true;
}

static bool check_parameter(const FB_GraphParameter *parameter)
{
    if ((unsigned)parameter->type > FB_PARAMETER_STRING)
        return FAIL("parameter \"%s\": %d is not an FB_ParameterType", parameter->name, (int)parameter->type);
    return (parameter->type == FB_PARAMETER_STRING && !parameter->text) ||
           fb_check_parameter_value(parameter, parameter->value, parameter->text);
}

static bool check_condition(const Graph *graph, const FB_Condition *condition)
{
    int index = fb_find_parameter(graph, condition->parameter);
    if (index < 0)
        return false;
    FB_GraphParameter parameter = graph->def.parameters[index];
    if ((unsigned)condition->comparison > FB_IS_GREATER_OR_EQUAL)
        return FAIL("%d is not an FB_Comparison", (int)condition->comparison);
    if (condition->comparison == FB_IS_TRUE)
        return (condition->value == 0 && !condition->text) ||
               FAIL("the condition on \"%s\" has a value, but no comparison", parameter.name);
    if (parameter.type >= FB_PARAMETER_BOOL && condition->comparison > FB_IS_NOT_EQUAL)
        return FAIL("parameter \"%s\" is not a number, so only == and != compare it", parameter.name);

    /* An int can be compared with a fraction. */
    if (parameter.type == FB_PARAMETER_INT)
        parameter.type = FB_PARAMETER_FLOAT;
    return fb_check_parameter_value(&parameter, condition->value, condition->text);
}

static bool check_transition(const Graph *graph, const FB_Transition *transition)
{
    Ticks fadeLength = 0;
    if ((!is_any(transition->from) && fb_find_state(graph, transition->from) < 0) ||
        fb_find_state(graph, transition->to) < 0 ||
        !fb_span_ticks("a transitionTime", transition->transitionTime, &fadeLength) ||
        !fb_check_array("conditions", transition->conditions, transition->conditionCount))
        return false;
    for (int i = 0; i < transition->conditionCount; i++)
        if (!check_condition(graph, &transition->conditions[i]))
            return false;
    return (unsigned)transition->type <= FB_TRANSITION_SMOOTH ||
           FAIL("%d is not an FB_TransitionType", (int)transition->type);
}

static bool check_parts(const Graph *graph)
{
    const FB_StateGraphDef *def = &graph->def;
    for (int i = 0; i < def->stateCount; i++)
        if (!check_state(graph, &def->states[i]))
            return false;
    for (int i = 0; i < def->parameterCount; i++)
        if (!check_parameter(&def->parameters[i]))
            return false;
    for (int i = 0; i < def->transitionCount; i++) {
        const FB_Transition *transition = &def->transitions[i];
        if (!check_transition(graph, transition))
            return FAIL_IN("transition %s -> %s", transition->from ? transition->from : "ANY",
                           transition->to ? transition->to : "nothing");
    }
    if (def->defaultState && fb_find_state(graph, def->defaultState) < 0)
        return FAIL_IN("defaultState");
    return true;
}

bool fb_check_graph(const FB_StateGraphDef *def)
{
    if (!fb_check_array("states", def->states, def->stateCount) ||
        !fb_check_array("parameters", def->parameters, def->parameterCount) ||
        !fb_check_array("transitions", def->transitions, def->transitionCount))
        return false;
    if (def->stateCount == 0)
        return FAIL("it has no states");
    if (def->stateCount > MAX_GRAPH_ITEMS || def->parameterCount > MAX_GRAPH_ITEMS ||
        def->transitionCount > MAX_GRAPH_ITEMS)
        return FAIL("it passes the limit of %d states, parameters or transitions", MAX_GRAPH_ITEMS);

    Graph graph = { .def = *def };
    bool ok = number_names(&graph);
    if (ok)
        ok = check_parts(&graph);
    empty_graph(&graph);
    return ok;
}

static Edge compile_edge(Graph *graph, const FB_Transition *transition)
{
    int *parameters = ARENA_NEW(&graph->arena, int, transition->conditionCount);
    for (int i = 0; parameters && i < transition->conditionCount; i++)
        parameters[i] = fb_find_parameter(graph, transition->conditions[i].parameter);

    Edge edge = { .transition = transition, .parameters = parameters, .to = fb_find_state(graph, transition->to) };
    edge.from = is_any(transition->from) ? ANY_STATE : fb_find_state(graph, transition->from);
    edge.targetPriority = graph->def.states[edge.to].priority;
    if (transition->type == FB_TRANSITION_SMOOTH)
        edge.fadeLength =
            (Ticks)fb_whole_ticks(transition->transitionTime != 0 ? transition->transitionTime : DEFAULT_FADE_SECONDS);
    return edge;
}

static int compare_precedence(const void *left, const void *right)
{
    const Edge *a = left;
    const Edge *b = right;
    if (a->transition->priority != b->transition->priority)
        return a->transition->priority > b->transition->priority ? -1 : 1;
    if (a->targetPriority != b->targetPriority)
        return a->targetPriority > b->targetPriority ? -1 : 1;
    return (a->transition > b->transition) - (a->transition < b->transition);
}

static bool fill_graph(Graph *graph, const FB_StateGraphDef *def)
{
    graph->def = fb_copy_graph(&graph->arena, *def);
    graph->animations = ARENA_NEW(&graph->arena, FB_AnimationId, def->stateCount);
    graph->edges = ARENA_NEW(&graph->arena, Edge, def->transitionCount);
    if (graph->arena.failed || !number_names(graph))
        return false;
    graph->defaultState = def->defaultState ? fb_state_index(graph, def->defaultState) : 0;
    for (int i = 0; i < def->transitionCount; i++)
        graph->edges[i] = compile_edge(graph, &graph->def.transitions[i]);
    SDL_qsort(graph->edges, (size_t)def->transitionCount, sizeof *graph->edges, compare_precedence);
    return !graph->arena.failed;
}

Graph *fb_compile_graph(const FB_StateGraphDef *def)
{
    Graph *graph = NEW(Graph);
    if (!graph)
        return NULL;
    graph->references = 1;
    if (fill_graph(graph, def))
        return graph;
    fb_release_graph(graph);
    return NULL;
}

Graph *fb_retain_graph(Graph *graph)
{
    if (graph)
        graph->references++;
    return graph;
}

void fb_release_graph(Graph *graph)
{
    if (!graph || --graph->references > 0)
        return;
    empty_graph(graph);
    SDL_free(graph);
}
