#include "Formats/Bank/spelling.h"

#include "Formats/Bank/bank.h"
#include "Formats/Json/json_origins.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/Json/json_writing.h"

typedef bool Normaliser(const JsonAt *item);

static bool normalise_each(const JsonAt *owner, const char *key, Normaliser *Normalise)
{
    JsonAt list = fb_json_member(owner, key);
    for (size_t i = 0; i < json_array_size(list.json); i++) {
        JsonAt item = fb_json_element(&list, (int)i);
        if (!Normalise(&item))
            return false;
    }
    return true;
}

static bool adopt_key(const JsonAt *object, const char *olderKey, const char *key)
{
    JsonAt older = fb_json_member(object, olderKey);
    if (!older.json || fb_value_of(object->json, key))
        return true;
    return fb_rename_key(object->json, olderKey, key) && fb_json_graft(object, key, 0, json_incref(older.json), older);
}

static bool normalise_event(const JsonAt *event)
{
    if (!adopt_key(event, "dataJson", "data"))
        return false;
    JsonAt data = fb_json_member(event, "data");
    if (!json_is_string(data.json))
        return true;
    char *text = fb_copy_string(json_string_length(data.json) ? json_string_value(data.json) : "{}");
    if (!text)
        return false;

    Problems inner = { 0 };
    json_t *parsed = fb_parse_json(text, data.file, &inner);
    if (!parsed && data.problems) {
        fb_json_error(data, "%s", inner.list.count ? inner.list.items[inner.list.count - 1].message : FB_GetError());
        json_object_del(event->json, "data"); /* or the compiler would find fault with it again */
    }
    fb_free_problems(&inner);
    SDL_free(text);
    return !parsed || fb_json_set(event->json, "data", parsed);
}

bool fb_normalise_sequence(const JsonAt *sequence)
{
    return normalise_each(sequence, "events", normalise_event);
}

/* Puts `{"name": NAME}` in a list, for something that was written as its name. */
static bool list_by_name(const JsonAt *list, int index, const char *name, JsonAt written)
{
    JsonAt item = { .json = json_object(), .origins = list->origins };
    if (item.json && fb_json_graft(&item, "name", 0, json_string(name), written))
        return fb_json_graft(list, NULL, index, item.json, written);
    json_decref(item.json);
    return OUT_OF_MEMORY();
}

/* From an object of names and starting values. */
static bool list_parameters(const JsonAt *graph)
{
    JsonAt values = fb_json_member(graph, "parameters");
    if (!json_is_object(values.json))
        return true;
    JsonAt list = { .json = json_array(), .origins = graph->origins };
    bool ok = true;
    for (void *member = json_object_iter(values.json); ok && member;
         member = json_object_iter_next(values.json, member)) {
        int index = (int)json_array_size(list.json);
        JsonAt value = fb_json_member(&values, json_object_iter_key(member));
        ok = list_by_name(&list, index, value.key, value);
        JsonAt parameter = fb_json_element(&list, index);
        if (ok && value.json)
            ok = fb_json_graft(&parameter, "defaultValue", 0, json_incref(value.json), value);
    }
    return fb_json_set(graph->json, "parameters", list.json) && ok;
}

static bool give_type(const JsonAt *parameter)
{
    if (!json_is_object(parameter->json) || fb_value_of(parameter->json, "type"))
        return true;
    const json_t *value = fb_value_of(parameter->json, "defaultValue");
    const char *notBool = json_is_string(value) ? "string" : "float";
    return fb_json_set(parameter->json, "type", json_string(json_is_boolean(value) ? "bool" : notBool));
}

static bool normalise_state(const JsonAt *state)
{
    if (json_is_string(state->json))
        return list_by_name(state->parent, state->index, json_string_value(state->json), *state);
    return adopt_key(state, "animation", "animationName");
}

/* From a simple graph's object of each state's switches. Those of a state that is not there stay, as a problem. */
static bool move_switches_to_states(const JsonAt *graph)
{
    JsonAt switches = fb_json_member(graph, "transitions");
    JsonAt states = fb_json_member(graph, "states");
    if (!json_is_object(switches.json))
        return true;
    for (size_t i = 0; i < json_array_size(states.json); i++) {
        JsonAt state = fb_json_element(&states, (int)i);
        JsonAt targets = fb_json_member(&switches, fb_json_text(fb_quietly(fb_value_of(state.json, "name")), ""));
        if (targets.json && json_is_object(state.json) &&
            !fb_json_graft(&state, "switchesTo", 0, json_incref(targets.json), targets))
            return false;
        json_object_del(switches.json, targets.key);
    }
    if (!json_object_size(switches.json))
        json_object_del(graph->json, "transitions");
    return true;
}

static bool normalise_condition(const JsonAt *condition)
{
    if (!adopt_key(condition, "op", "operator"))
        return false;
    const char *const *words = FB_LIST("Equal", "NotEqual", "Less", "LessOrEqual", "Greater", "GreaterOrEqual");
    int index = fb_json_choice(fb_quietly(fb_value_of(condition->json, "operator")), words, -1);
    return index < 0 || fb_json_set(condition->json, "operator", json_string(fb_comparison_words[index]));
}

static bool normalise_transition(const JsonAt *transition)
{
    return adopt_key(transition, "fromState", "from") && adopt_key(transition, "toState", "to") &&
           normalise_each(transition, "conditions", normalise_condition);
}

bool fb_normalise_graph(const JsonAt *graph)
{
    return list_parameters(graph) && normalise_each(graph, "parameters", give_type) &&
           normalise_each(graph, "states", normalise_state) && move_switches_to_states(graph) &&
           normalise_each(graph, "transitions", normalise_transition);
}

JsonAt fb_graph_of_bank(const JsonAt *bank)
{
    JsonAt graph = fb_json_member(bank, "graph");
    return !graph.json && fb_value_of(bank->json, "states") ? *bank : graph;
}

bool fb_normalise_bank(json_t *bank)
{
    MemoryMark mark = fb_mark_memory();
    JsonAt root = fb_quietly(bank);
    JsonAt graph = fb_graph_of_bank(&root);
    return normalise_each(&root, "sequences", fb_normalise_sequence) && fb_normalise_graph(&graph) &&
           fb_check_memory(mark);
}
