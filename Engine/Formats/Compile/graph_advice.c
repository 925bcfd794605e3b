#include "Formats/Compile/graph_advice.h"

#include "Animation/Set/graph.h"

#include <string.h>

/* The values of a parameter that a transition's conditions leave. A bool is an int from 0 to 1. */
typedef struct Allowed {
    double low, high;
    const char *text; /* NULL: any */
} Allowed;

typedef struct Adviser {
    const Graph *graph;
    Allowed *allowed; /* by parameter */
    bool *isDead;     /* by edge: it can never be taken */
    bool *isReached;  /* by state */
    int *reached;     /* those states, in the order that they were found */
    int reachedCount;
} Adviser;

/* With no comparison, as "!= 0" or "!= ''"; and for a bool, as "==". */
static FB_Condition plain_form(FB_Condition condition, FB_ParameterType type)
{
    if (condition.comparison == FB_IS_TRUE) {
        condition.comparison = FB_IS_NOT_EQUAL;
        condition.text = type == FB_PARAMETER_STRING ? "" : NULL;
    }
    if ((type == FB_PARAMETER_BOOL || type == FB_PARAMETER_TRIGGER) && condition.comparison == FB_IS_NOT_EQUAL) {
        condition.comparison = FB_IS_EQUAL;
        condition.value = condition.value == 0;
    }
    return condition;
}

static void narrow(Allowed *allowed, FB_Condition condition, FB_ParameterType type)
{
    FB_Comparison comparison = condition.comparison;
    if (condition.text) {
        if (comparison == FB_IS_EQUAL)
            allowed->text = condition.text;
        return;
    }
    if (comparison == FB_IS_EQUAL || comparison == FB_IS_GREATER_OR_EQUAL)
        allowed->low = fmax(allowed->low, condition.value);
    if (comparison == FB_IS_EQUAL || comparison == FB_IS_LESS_OR_EQUAL)
        allowed->high = fmin(allowed->high, condition.value);
    if (comparison == FB_IS_GREATER)
        allowed->low = fmax(allowed->low, nextafter(condition.value, HUGE_VAL));
    if (comparison == FB_IS_LESS)
        allowed->high = fmin(allowed->high, nextafter(condition.value, -HUGE_VAL));
    if (type == FB_PARAMETER_INT)
        *allowed = (Allowed){ .low = ceil(allowed->low), .high = floor(allowed->high) };
}

static bool can_hold(const Allowed *allowed, FB_Condition condition)
{
    bool wantsOther = condition.comparison == FB_IS_NOT_EQUAL;
    if (condition.text)
        return !allowed->text || (strcmp(allowed->text, condition.text) != 0) == wantsOther;
    if (allowed->low == allowed->high && wantsOther)
        return allowed->low != condition.value;
    return allowed->low <= allowed->high;
}

static FB_ParameterType type_in(const Adviser *adviser, const Edge *edge, int condition)
{
    return adviser->graph->def.parameters[edge->parameters[condition]].type;
}

static FB_Condition condition_in(const Adviser *adviser, const Edge *edge, int index)
{
    return plain_form(edge->transition->conditions[index], type_in(adviser, edge, index));
}

/* The first condition on a parameter that no value could satisfy, or -1. */
static int find_contradiction(const Adviser *adviser, const Edge *edge)
{
    int count = edge->transition->conditionCount;
    for (int i = 0; i < count; i++)
        adviser->allowed[edge->parameters[i]] = (Allowed){ .low = -HUGE_VAL, .high = HUGE_VAL };
    for (int i = 0; i < count; i++)
        narrow(&adviser->allowed[edge->parameters[i]], condition_in(adviser, edge, i), type_in(adviser, edge, i));
    for (int i = 0; i < count; i++)
        if (!can_hold(&adviser->allowed[edge->parameters[i]], condition_in(adviser, edge, i)))
            return i;
    return -1;
}

static void advise_on_condition(FB_Condition condition, FB_ParameterType type, JsonAt at)
{
    if (type == FB_PARAMETER_TRIGGER && condition.value == 0)
        fb_json_warning(at,
                        "trigger \"%s\" is tested for false, which holds whenever it has not been set: leave out the "
                        "comparison to wait for it, or make it a bool",
                        condition.parameter);
    if (type == FB_PARAMETER_INT && condition.comparison == FB_IS_NOT_EQUAL &&
        condition.value != floor(condition.value))
        fb_json_warning(at, "it always holds, since \"%s\" is an int and cannot be %g", condition.parameter,
                        condition.value);
}

static void advise_on_edge(const Adviser *adviser, int index, const JsonAt *transitions)
{
    const Edge *edge = &adviser->graph->edges[index];
    const FB_Transition *transition = edge->transition;
    JsonAt at = fb_json_element(transitions, (int)(transition - adviser->graph->def.transitions));
    JsonAt conditions = fb_json_member(&at, "conditions");
    for (int i = 0; i < transition->conditionCount; i++)
        advise_on_condition(condition_in(adviser, edge, i), type_in(adviser, edge, i), fb_json_element(&conditions, i));

    int contradiction = find_contradiction(adviser, edge);
    adviser->isDead[index] = contradiction >= 0;
    if (contradiction >= 0)
        fb_json_warning(fb_json_element(&conditions, contradiction),
                        "the transition to \"%s\" is never taken: no %s value of \"%s\" meets its conditions",
                        transition->to, fb_parameter_type_words[type_in(adviser, edge, contradiction)],
                        transition->conditions[contradiction].parameter);
    if (edge->from == edge->to && !transition->conditionCount && transition->type != FB_TRANSITION_AFTER_COMPLETE)
        fb_json_warning(at, "it has no conditions, so it starts \"%s\" again in every step", transition->to);
}

static void reach(Adviser *adviser, int state)
{
    if (adviser->isReached[state])
        return;
    adviser->isReached[state] = true;
    adviser->reached[adviser->reachedCount++] = state;
}

static void advise_on_states(Adviser *adviser, const JsonAt *states)
{
    const Graph *graph = adviser->graph;
    reach(adviser, graph->defaultState);
    for (int i = 0; i < adviser->reachedCount; i++) {
        int state = adviser->reached[i];
        for (const char *const *target = graph->def.states[state].switchesTo; target && *target; target++)
            reach(adviser, fb_state_index(graph, *target));
        for (int edge = 0; edge < graph->def.transitionCount; edge++)
            if (!adviser->isDead[edge] && fb_edge_leaves_state(&graph->edges[edge], state))
                reach(adviser, graph->edges[edge].to);
    }
    for (int state = 0; state < graph->def.stateCount; state++)
        if (!adviser->isReached[state])
            fb_json_warning(fb_json_element(states, state),
                            "state \"%s\" cannot be reached: no transitions or switches lead to it from \"%s\"",
                            graph->def.states[state].name, graph->def.states[graph->defaultState].name);
}

void fb_advise_on_graph(FlatBank *flat, JsonAt at, const FB_StateGraphDef *def)
{
    Graph *graph = fb_compile_graph(def);
    Adviser adviser = { .graph = graph,
                        .allowed = ARENA_NEW(&flat->arena, Allowed, def->parameterCount),
                        .isDead = ARENA_NEW(&flat->arena, bool, def->transitionCount),
                        .isReached = ARENA_NEW(&flat->arena, bool, def->stateCount),
                        .reached = ARENA_NEW(&flat->arena, int, def->stateCount) };
    if (fb_had_memory(flat, graph != NULL) && !flat->arena.failed) {
        JsonAt transitions = fb_json_member(&at, "transitions");
        JsonAt states = fb_json_member(&at, "states");
        for (int i = 0; i < def->transitionCount; i++)
            advise_on_edge(&adviser, i, &transitions);
        advise_on_states(&adviser, &states);
    }
    fb_release_graph(graph);
}
