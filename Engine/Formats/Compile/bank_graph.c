/* A state graph, simple or with parameters, from a bank's `graph` or from a file of its own. */
#include "Animation/Set/graph.h"
#include "Formats/Compile/compilation.h"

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
    BankScope *scope;
    Names stateNames, parameterNames; /* they number the arrays */
    FB_GraphState *states;
    FB_GraphParameter *parameters;
    int linkCount;
} GraphReader;

/* Some keys had another spelling in older graphs. */
static JsonAt either_member(const JsonAt *object, const char *key, const char *olderKey)
{
    JsonAt older = fb_json_member(object, olderKey);
    return older.json && !fb_json_member(object, key).json ? older : fb_json_member(object, key);
}

static int item_count(GraphReader *reader, JsonAt list)
{
    int count = 0;
    int length = json_is_object(list.json) ? (int)json_object_size(list.json) : fb_json_length(list);
    fb_count_toward(reader->scope, list, &count, length, MAX_GRAPH_ITEMS, list.key);
    return count;
}

static bool count_links(GraphReader *reader, JsonAt list)
{
    return fb_count_toward(reader->scope, list, &reader->linkCount, (int)json_array_size(list.json), MAX_GRAPH_LINKS,
                           "switches and conditions");
}

/* Its index, or -1 if it cannot have that name. */
static int define(GraphReader *reader, Names *names, JsonAt at, const char *name)
{
    if (name && fb_find_name(names, name))
        fb_json_error(at, "an earlier one is also named \"%s\"", name);
    else if (name && fb_had_memory(reader->scope, fb_add_name(names, name)))
        return names->texts.count - 1;
    return -1;
}

static int look_up(const Names *names, const char *kind, JsonAt at, const char *name)
{
    int index = name ? (int)fb_find_name(names, name) - 1 : -1;
    Suggestion suggestion = { .typed = name };
    if (name && index < 0)
        fb_json_error(at, "there is no %s \"%s\"%s", kind, name, fb_suggest_from(names, at.problems, &suggestion));
    return index;
}

static const char *read_state_name(const GraphReader *reader, JsonAt at)
{
    const char *name = fb_read_name(at);
    look_up(&reader->stateNames, "state", at, name);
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

static FB_ParameterType type_of_value(const json_t *value)
{
    if (json_is_boolean(value))
        return FB_PARAMETER_BOOL;
    return json_is_string(value) ? FB_PARAMETER_STRING : FB_PARAMETER_FLOAT;
}

static void add_parameter(GraphReader *reader, JsonAt at, const char *name, JsonAt type, JsonAt value)
{
    int index = define(reader, &reader->parameterNames, at, name);
    if (index < 0)
        return;
    int choice = fb_json_choice(type, fb_parameter_type_words, (int)type_of_value(value.json));
    reader->parameters[index] = (FB_GraphParameter){ .name = name, .type = (FB_ParameterType)choice };
    read_value(value, &reader->parameters[index]);
}

/* A list, or an object of names and starting values. */
static void read_parameters(GraphReader *reader, JsonAt list)
{
    int count = item_count(reader, list);
    reader->parameters = ARENA_NEW(reader->scope->arena, FB_GraphParameter, count);
    void *member = json_object_iter(list.json);
    for (int i = 0; i < count && fb_may_go_on(reader->scope); i++) {
        JsonAt at = member ? fb_json_member(&list, json_object_iter_key(member)) : fb_json_element(&list, i);
        JsonAt name = fb_json_member(&at, "name");
        if (member)
            add_parameter(reader, at, at.key, fb_json_member(&at, "type"), at);
        else if (fb_open_object(reader->scope, at, PARAMETER_KEYS))
            add_parameter(reader, name, fb_read_name(name), fb_json_member(&at, "type"),
                          fb_json_member(&at, "defaultValue"));
        member = json_object_iter_next(list.json, member);
    }
}

static void read_state(GraphReader *reader, JsonAt at)
{
    bool nameAlone = json_is_string(at.json);
    if (!nameAlone && !fb_open_object(reader->scope, at, STATE_KEYS))
        return;
    JsonAt name = nameAlone ? at : fb_json_member(&at, "name");
    JsonAt animation = either_member(&at, "animationName", "animation");
    FB_GraphState state = { .name = fb_read_name(name) };
    state.animation = animation.json ? fb_read_name(animation) : state.name;
    state.blendMode = (FB_BlendMode)fb_json_choice(fb_json_member(&at, "blendMode"), fb_blend_mode_words, 0);
    state.priority = fb_json_int(fb_json_member(&at, "priority"), SDL_MIN_SINT32, SDL_MAX_SINT32, 0);
    if (fb_same_text(state.name, "ANY"))
        fb_json_error(name, "ANY stands for every state, so it cannot name one");
    if (state.animation)
        fb_had_memory(reader->scope,
                      fb_note_name_use(reader->scope->compilation->findings, animation.json ? animation : name,
                                       state.animation, SEVERITY_ERROR));
    int index = define(reader, &reader->stateNames, name, state.name);
    if (index >= 0)
        reader->states[index] = state;
}

static void read_switches(GraphReader *reader, int state, JsonAt list)
{
    const char **targets = count_links(reader, list) ? fb_read_names(reader->scope, list) : NULL;
    for (int i = 0; targets && targets[i]; i++)
        look_up(&reader->stateNames, "state", json_is_array(list.json) ? fb_json_element(&list, i) : list, targets[i]);
    if (targets && state >= 0)
        reader->states[state].switchesTo = targets;
}

static void read_states(GraphReader *reader, JsonAt list)
{
    int count = fb_json_require(list) && fb_json_length(list) ? item_count(reader, list) : 0;
    if (json_is_array(list.json) && !json_array_size(list.json))
        fb_json_error(list, "it is empty, and a graph needs a state");
    reader->states = ARENA_NEW(reader->scope->arena, FB_GraphState, count);
    for (int i = 0; i < count && fb_may_go_on(reader->scope); i++)
        read_state(reader, fb_json_element(&list, i));

    for (int i = 0; i < count && fb_may_go_on(reader->scope); i++) {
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

static FB_Comparison read_comparison(JsonAt at)
{
    const char *const *words = FB_LIST("Equal", "NotEqual", "Less", "LessOrEqual", "Greater", "GreaterOrEqual");
    int index = json_is_string(at.json) ? fb_find_choice(json_string_value(at.json), words) : -1;
    if (index < 0)
        index = fb_json_choice(at, fb_comparison_words, 0);
    return (FB_Comparison)(FB_IS_EQUAL + index);
}

static FB_Condition read_condition(GraphReader *reader, JsonAt at)
{
    FB_Condition condition = { 0 };
    if (!fb_open_object(reader->scope, at, CONDITION_KEYS))
        return condition;
    JsonAt name = fb_json_member(&at, "parameter");
    JsonAt comparison = either_member(&at, "operator", "op");
    JsonAt value = fb_json_member(&at, "value");
    condition.parameter = fb_read_name(name);
    int index = look_up(&reader->parameterNames, "parameter", name, condition.parameter);
    if (index < 0 || (!comparison.json && !value.json) || !fb_json_require(value))
        return condition;

    FB_GraphParameter operand = reader->parameters[index];
    operand.type = operand.type == FB_PARAMETER_INT ? FB_PARAMETER_FLOAT : operand.type;
    read_value(value, &operand);
    condition = (FB_Condition){ operand.name, read_comparison(comparison), operand.value, operand.text };
    if (operand.type >= FB_PARAMETER_BOOL && condition.comparison > FB_IS_NOT_EQUAL)
        fb_json_error(comparison, "parameter \"%s\" is not a number, so only == and != compare it", operand.name);
    return condition;
}

static FB_Transition read_transition(GraphReader *reader, JsonAt at)
{
    FB_Transition transition = { 0 };
    if (!fb_open_object(reader->scope, at, TRANSITION_KEYS))
        return transition;
    JsonAt from = either_member(&at, "from", "fromState");
    if (!fb_same_text(json_string_value(from.json), "ANY"))
        transition.from = read_state_name(reader, from);
    transition.to = read_state_name(reader, either_member(&at, "to", "toState"));
    transition.priority = fb_json_int(fb_json_member(&at, "priority"), SDL_MIN_SINT32, SDL_MAX_SINT32, 0);
    transition.type = (FB_TransitionType)fb_json_choice(fb_json_member(&at, "type"), fb_transition_type_words, 0);

    /* To the C API a time of 0 is the default, but here it was written down. */
    JsonAt time = fb_json_member(&at, "transitionTime");
    transition.transitionTime = fb_json_number(time, 0, MAX_STEP_SECONDS, 0);
    if (time.json && transition.transitionTime == 0 && transition.type == FB_TRANSITION_SMOOTH)
        transition.type = FB_TRANSITION_IMMEDIATE;

    JsonAt list = fb_json_member(&at, "conditions");
    int count = count_links(reader, list) ? fb_json_length(list) : 0;
    FB_Condition *conditions = count ? ARENA_NEW(reader->scope->arena, FB_Condition, count) : NULL;
    for (int i = 0; conditions && i < count; i++)
        conditions[i] = read_condition(reader, fb_json_element(&list, i));
    transition.conditions = conditions;
    transition.conditionCount = count;
    return transition;
}

/* A list of transitions, or a simple graph's object of each state's switches. */
static void read_transitions(GraphReader *reader, JsonAt list, FB_StateGraphDef *graph)
{
    int count = item_count(reader, list);
    void *member = json_object_iter(list.json);
    FB_Transition *transitions = count && !member ? ARENA_NEW(reader->scope->arena, FB_Transition, count) : NULL;
    for (; member && fb_may_go_on(reader->scope); member = json_object_iter_next(list.json, member)) {
        JsonAt targets = fb_json_member(&list, json_object_iter_key(member));
        read_switches(reader, look_up(&reader->stateNames, "state", targets, targets.key), targets);
    }
    for (int i = 0; transitions && i < count && fb_may_go_on(reader->scope); i++)
        transitions[graph->transitionCount++] = read_transition(reader, fb_json_element(&list, i));
    graph->transitions = transitions;
}

void fb_read_graph(BankScope *scope, JsonAt graph)
{
    int errorsBefore = fb_error_count(scope);
    if (!fb_open_object(scope, graph, GRAPH_KEYS))
        return;
    GraphReader reader = { .scope = scope };
    FB_StateGraphDef def = { 0 };
    read_parameters(&reader, fb_json_member(&graph, "parameters"));
    read_states(&reader, fb_json_member(&graph, "states"));
    read_transitions(&reader, fb_json_member(&graph, "transitions"), &def);
    JsonAt defaultState = fb_json_member(&graph, "defaultState");
    if (defaultState.json && fb_may_go_on(scope))
        def.defaultState = read_state_name(&reader, defaultState);

    def.states = reader.states;
    def.stateCount = reader.stateNames.texts.count;
    def.parameterCount = reader.parameterNames.texts.count;
    def.parameters = def.parameterCount ? reader.parameters : NULL;
    scope->graph =
        fb_error_count(scope) == errorsBefore && fb_may_go_on(scope) ? ARENA_COPY(scope->arena, &def, 1) : NULL;
    scope->graphFile = graph.file;
    fb_free_names(&reader.stateNames);
    fb_free_names(&reader.parameterNames);
}
