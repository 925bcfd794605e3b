#include "Animation/Set/graph.h"

#include "Animation/Set/definitions.h"
#include "Core/names.h"

#include <string.h>

static const double DEFAULT_FADE_SECONDS = 0.1;

int fb_find_state(const FB_StateGraphDef *def, const char *name)
{
    for (int i = 0; i < def->stateCount; i++)
        if (fb_same_text(def->states[i].name, name))
            return i;
    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = 0; i < def->stateCount; i++)
        fb_offer_name(&suggestion, def->states[i].name);
    fb_set_error("there is no state \"%s\"%s", suggestion.typed, fb_suggestion_hint(&suggestion));
    return -1;
}

int fb_find_parameter(const FB_StateGraphDef *def, const char *name)
{
    for (int i = 0; i < def->parameterCount; i++)
        if (fb_same_text(def->parameters[i].name, name))
            return i;
    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = 0; i < def->parameterCount; i++)
        fb_offer_name(&suggestion, def->parameters[i].name);
    fb_set_error("there is no parameter \"%s\"%s", suggestion.typed, fb_suggestion_hint(&suggestion));
    return -1;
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

static bool check_state(const FB_StateGraphDef *def, int index)
{
    const FB_GraphState *state = &def->states[index];
    if (is_any(state->name) || !*state->name)
        return FAIL("state %d needs a name, other than ANY", index);
    if (fb_find_state(def, state->name) != index)
        return FAIL("two states are named \"%s\"", state->name);
    if ((unsigned)state->blendMode > FB_BLEND_TRANSLUCENT)
        return FAIL("state \"%s\": %d is not an FB_BlendMode", state->name, (int)state->blendMode);
    for (const char *const *target = state->switchesTo; target && *target; target++)
        if (fb_find_state(def, *target) < 0)
            return FAIL_IN("the switches from \"%s\"", state->name);
    return true;
}

static bool check_parameter(const FB_StateGraphDef *def, int index)
{
    const FB_GraphParameter *parameter = &def->parameters[index];
    if (!parameter->name || !*parameter->name)
        return FAIL("parameter %d needs a name", index);
    if (fb_find_parameter(def, parameter->name) != index)
        return FAIL("two parameters are named \"%s\"", parameter->name);
    if ((unsigned)parameter->type > FB_PARAMETER_STRING)
        return FAIL("parameter \"%s\": %d is not an FB_ParameterType", parameter->name, (int)parameter->type);
    return (parameter->type == FB_PARAMETER_STRING && !parameter->text) ||
           fb_check_parameter_value(parameter, parameter->value, parameter->text);
}

static bool check_condition(const FB_StateGraphDef *def, const FB_Condition *condition)
{
    int index = fb_find_parameter(def, condition->parameter);
    if (index < 0)
        return false;
    FB_GraphParameter parameter = def->parameters[index];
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

static bool check_transition(const FB_StateGraphDef *def, const FB_Transition *transition)
{
    Ticks fadeLength = 0;
    if ((!is_any(transition->from) && fb_find_state(def, transition->from) < 0) ||
        fb_find_state(def, transition->to) < 0 ||
        !fb_span_ticks("a transitionTime", transition->transitionTime, &fadeLength) ||
        !fb_check_array("conditions", transition->conditions, transition->conditionCount))
        return false;
    for (int i = 0; i < transition->conditionCount; i++)
        if (!check_condition(def, &transition->conditions[i]))
            return false;
    return (unsigned)transition->type <= FB_TRANSITION_SMOOTH ||
           FAIL("%d is not an FB_TransitionType", (int)transition->type);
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

    for (int i = 0; i < def->stateCount; i++)
        if (!check_state(def, i))
            return false;
    for (int i = 0; i < def->parameterCount; i++)
        if (!check_parameter(def, i))
            return false;
    for (int i = 0; i < def->transitionCount; i++) {
        const FB_Transition *transition = &def->transitions[i];
        if (!check_transition(def, transition))
            return FAIL_IN("transition %s -> %s", transition->from ? transition->from : "ANY",
                           transition->to ? transition->to : "nothing");
    }
    return !def->defaultState || fb_find_state(def, def->defaultState) >= 0 || FAIL_IN("defaultState");
}

static Edge compile_edge(Arena *arena, const FB_StateGraphDef *def, const FB_Transition *transition)
{
    int *parameters = ARENA_NEW(arena, int, transition->conditionCount);
    for (int i = 0; parameters && i < transition->conditionCount; i++)
        parameters[i] = fb_find_parameter(def, transition->conditions[i].parameter);

    Edge edge = { .transition = transition, .parameters = parameters, .to = fb_find_state(def, transition->to) };
    edge.from = is_any(transition->from) ? ANY_STATE : fb_find_state(def, transition->from);
    edge.targetPriority = def->states[edge.to].priority;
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

Graph *fb_compile_graph(Arena *arena, const FB_StateGraphDef *def)
{
    Graph graph = { .def = fb_copy_graph(arena, *def),
                    .defaultState = def->defaultState ? fb_find_state(def, def->defaultState) : 0,
                    .animations = ARENA_NEW(arena, FB_AnimationId, def->stateCount),
                    .edges = ARENA_NEW(arena, Edge, def->transitionCount) };
    if (arena->failed)
        return NULL;
    for (int i = 0; i < def->transitionCount; i++)
        graph.edges[i] = compile_edge(arena, &graph.def, &graph.def.transitions[i]);
    SDL_qsort(graph.edges, (size_t)def->transitionCount, sizeof *graph.edges, compare_precedence);
    return arena->failed ? NULL : ARENA_COPY(arena, &graph, 1);
}
