/* A state graph, simple or with parameters, from a bank's `graph` or from a file of its own. */
#include "Animation/Set/graph.h"
#include "Formats/Compile/compilation.h"
#include "Formats/Compile/graph_advice.h"

/* Switches and conditions together. */
enum { MAX_GRAPH_LINKS = 65536 };

static const char *const GRAPH_KEYS[] = { "defaultState", "parameters", "states", "transitions", "anyPosition", NULL };
static const char *const PARAMETER_KEYS[] = { "name", "type", "defaultValue", NULL };
static const char *const STATE_KEYS[] = { "name",     "animationName", "animation", "blendMode",
                                          "priority", "switchesTo",    "position",  NULL };
static const char *const TRANSITION_KEYS[] = { "from", "to", "type", "transitionTime", "priority", "conditions", NULL };
static const char *const CONDITION_KEYS[] = { "parameter", "operator", "value", NULL };

const char *const fb_parameter_type_words[] = { "float", "int", "bool", "trigger", "string", NULL };
const char *const fb_blend_mode_words[] = { "override", "additive", "blend", NULL };
const char *const fb_transition_type_words[] = { "immediate", "afterComplete", "smooth", NULL };
const char *const fb_comparison_words[] = { "==", "!=", "<", "<=", ">", ">=", NULL };

typedef struct GraphReader {
    FlatBank *flat;
    Names stateNames, parameterNames; /* they number the arrays */
    FB_GraphState *states;
    FB_GraphParameter *parameters;
    int linkCount;
} GraphReader;

static int item_count(GraphReader *reader, JsonAt list)
{
    int count = 0;
    fb_count_toward(reader->flat, list, &count, fb_json_length(list), MAX_GRAPH_ITEMS, list.key);
    return count;
}

static bool count_links(GraphReader *reader, JsonAt list)
{
    return fb_count_toward(reader->flat, list, &reader->linkCount, (int)json_array_size(list.json), MAX_GRAPH_LINKS,
                           "switches and conditions");
}

/* Its index, or -1 if it cannot have that name. */
static int define(GraphReader *reader, Names *names, JsonAt at, const char *name)
{
    if (name && fb_find_name(names, name))
        fb_json_error(at, "an earlier one is also named \"%s\"", name);
    else if (name && fb_had_memory(reader->flat, fb_add_name(names, name)))
        return names->texts.count - 1;
    return -1;
}

static const char *read_state_name(const GraphReader *reader, JsonAt at)
{
    const char *name = fb_read_name(at);
    fb_look_up_name(&reader->stateNames, "state", at, name);
    return name;
}

static void read_value(JsonAt at, FB_GraphParameter *parameter)
{
    if (parameter->type == FB_PARAMETER_STRING)
        parameter->text = fb_json_text(at, "");
    else if (parameter->type >= FB_PARAMETER_BOOL)
        parameter->value = fb_json_bool(at, false);
    else
        parameter->value = fb_json_number(at, -HUGE_VAL, HUGE_VAL, 0);
    if (!fb_check_parameter_value(parameter, parameter->value, parameter->text))
        fb_json_error(at, "%s", FB_GetError());
}

static void read_parameter(GraphReader *reader, JsonAt at)
{
    JsonAt name = fb_json_member(&at, "name");
    FB_GraphParameter parameter = { .name = fb_open_object(at, PARAMETER_KEYS) ? fb_read_name(name) : NULL };
    int index = define(reader, &reader->parameterNames, name, parameter.name);
    if (index < 0)
        return;
    parameter.type = (FB_ParameterType)fb_json_choice(fb_json_member(&at, "type"), fb_parameter_type_words, 0);
    read_value(fb_json_member(&at, "defaultValue"), &parameter);
    reader->parameters[index] = parameter;
}

static void read_parameters(GraphReader *reader, JsonAt list)
{
    int count = item_count(reader, list);
    reader->parameters = ARENA_NEW(&reader->flat->arena, FB_GraphParameter, count);
    for (int i = 0; i < count && fb_may_go_on(reader->flat); i++)
        read_parameter(reader, fb_json_element(&list, i));
}

static void read_state(GraphReader *reader, JsonAt at)
{
    if (!fb_open_object(at, STATE_KEYS))
        return;
    JsonAt name = fb_json_member(&at, "name");
    JsonAt animation = fb_json_member(&at, "animationName");
    FB_GraphState state = { .name = fb_read_name(name) };
    state.animation = animation.json ? fb_read_name(animation) : state.name;
    state.blendMode = (FB_BlendMode)fb_json_choice(fb_json_member(&at, "blendMode"), fb_blend_mode_words, 0);
    state.priority = fb_json_int(fb_json_member(&at, "priority"), SDL_MIN_SINT32, SDL_MAX_SINT32, 0);
    if (fb_same_text(state.name, "ANY"))
        fb_json_error(name, "ANY stands for every state, so it cannot name one");
    if (state.animation)
        fb_had_memory(reader->flat, fb_note_name_use(reader->flat->findings, animation.json ? animation : name,
                                                     state.animation, SEVERITY_ERROR));
    int index = define(reader, &reader->stateNames, name, state.name);
    if (index >= 0)
        reader->states[index] = state;
}

static void read_switches(GraphReader *reader, int state, JsonAt list)
{
    const char **targets = count_links(reader, list) ? fb_read_names(&reader->flat->arena, list) : NULL;
    for (int i = 0; targets && targets[i]; i++)
        fb_look_up_name(&reader->stateNames, "state", fb_listed_name(&list, i), targets[i]);
    if (targets && state >= 0)
        reader->states[state].switchesTo = targets;
}

static void read_states(GraphReader *reader, JsonAt list)
{
    int count = fb_json_require(list) && fb_json_length(list) ? item_count(reader, list) : 0;
    if (json_is_array(list.json) && !json_array_size(list.json))
        fb_json_error(list, "it is empty, and a graph needs a state");
    reader->states = ARENA_NEW(&reader->flat->arena, FB_GraphState, count);
    for (int i = 0; i < count && fb_may_go_on(reader->flat); i++)
        read_state(reader, fb_json_element(&list, i));

    for (int i = 0; i < count && fb_may_go_on(reader->flat); i++) {
        JsonAt state = fb_json_element(&list, i);
        const char *name = json_string_value(fb_json_member(&state, "name").json);
        JsonAt nested = fb_json_member(&state, "transitions");
        if (nested.json)
            fb_json_error(nested, "transitions are listed beside the states, not inside them");
        if (name)
            read_switches(reader, (int)fb_find_name(&reader->stateNames, name) - 1,
                          fb_json_member(&state, "switchesTo"));
    }
}

static FB_Condition read_condition(GraphReader *reader, JsonAt at)
{
    FB_Condition condition = { 0 };
    if (!fb_open_object(at, CONDITION_KEYS))
        return condition;
    JsonAt name = fb_json_member(&at, "parameter");
    JsonAt comparison = fb_json_member(&at, "operator");
    JsonAt value = fb_json_member(&at, "value");
    condition.parameter = fb_read_name(name);
    int index = fb_look_up_name(&reader->parameterNames, "parameter", name, condition.parameter);
    if (index < 0 || (!comparison.json && !value.json) || !fb_json_require(value))
        return condition;

    FB_GraphParameter operand = reader->parameters[index];
    operand.type = operand.type == FB_PARAMETER_INT ? FB_PARAMETER_FLOAT : operand.type;
    read_value(value, &operand);
    int word = fb_json_choice(comparison, fb_comparison_words, 0);
    condition = (FB_Condition){ operand.name, (FB_Comparison)(FB_IS_EQUAL + word), operand.value, operand.text };
    if (operand.type >= FB_PARAMETER_BOOL && condition.comparison > FB_IS_NOT_EQUAL)
        fb_json_error(comparison, "parameter \"%s\" is not a number, so only == and != compare it", operand.name);
    return condition;
}

static FB_Transition read_transition(GraphReader *reader, JsonAt at)
{
    FB_Transition transition = { 0 };
    if (!fb_open_object(at, TRANSITION_KEYS))
        return transition;
    JsonAt from = fb_json_member(&at, "from");
    if (!fb_same_text(json_string_value(from.json), "ANY"))
        transition.from = read_state_name(reader, from);
    transition.to = read_state_name(reader, fb_json_member(&at, "to"));
    transition.priority = fb_json_int(fb_json_member(&at, "priority"), SDL_MIN_SINT32, SDL_MAX_SINT32, 0);
    transition.type = (FB_TransitionType)fb_json_choice(fb_json_member(&at, "type"), fb_transition_type_words, 0);

    /* To the C API a time of 0 is the default, but here it was written down. */
    JsonAt time = fb_json_member(&at, "transitionTime");
    transition.transitionTime = fb_json_number(time, 0, MAX_STEP_SECONDS, 0);
    if (time.json && transition.transitionTime == 0 && transition.type == FB_TRANSITION_SMOOTH)
        transition.type = FB_TRANSITION_IMMEDIATE;

    JsonAt list = fb_json_member(&at, "conditions");
    int count = count_links(reader, list) ? fb_json_length(list) : 0;
    FB_Condition *conditions = count ? ARENA_NEW(&reader->flat->arena, FB_Condition, count) : NULL;
    for (int i = 0; conditions && i < count; i++)
        conditions[i] = read_condition(reader, fb_json_element(&list, i));
    transition.conditions = conditions;
    transition.conditionCount = count;
    return transition;
}

static void read_transitions(GraphReader *reader, JsonAt list, FB_StateGraphDef *graph)
{
    /* Of a simple graph's switches, normalising leaves only those from states that are not there. */
    for (void *member = json_object_iter(list.json); member; member = json_object_iter_next(list.json, member)) {
        JsonAt targets = fb_json_member(&list, json_object_iter_key(member));
        fb_look_up_name(&reader->stateNames, "state", targets, targets.key);
    }
    int count = json_is_object(list.json) ? 0 : item_count(reader, list);
    FB_Transition *transitions = count ? ARENA_NEW(&reader->flat->arena, FB_Transition, count) : NULL;
    for (int i = 0; transitions && i < count && fb_may_go_on(reader->flat); i++)
        transitions[graph->transitionCount++] = read_transition(reader, fb_json_element(&list, i));
    graph->transitions = transitions;
}

const FB_StateGraphDef *fb_read_graph(FlatBank *flat, JsonAt graph)
{
    int errorsBefore = fb_error_count(flat);
    if (!fb_open_object(graph, GRAPH_KEYS))
        return NULL;
    GraphReader reader = { .flat = flat };
    FB_StateGraphDef def = { 0 };
    read_parameters(&reader, fb_json_member(&graph, "parameters"));
    read_states(&reader, fb_json_member(&graph, "states"));
    read_transitions(&reader, fb_json_member(&graph, "transitions"), &def);
    JsonAt defaultState = fb_json_member(&graph, "defaultState");
    if (defaultState.json && fb_may_go_on(flat))
        def.defaultState = read_state_name(&reader, defaultState);

    def.states = reader.states;
    def.stateCount = reader.stateNames.texts.count;
    def.parameterCount = reader.parameterNames.texts.count;
    def.parameters = def.parameterCount ? reader.parameters : NULL;
    fb_free_names(&reader.stateNames);
    fb_free_names(&reader.parameterNames);
    if (fb_error_count(flat) != errorsBefore || !fb_may_go_on(flat))
        return NULL;
    if (flat->findings->wantsAdvice)
        fb_advise_on_graph(flat, graph, &def);
    return ARENA_COPY(&flat->arena, &def, 1);
}
