/* A bank can say some things in several ways. A document says each in one, with the same meaning. */
#include "Editor/Model/editing.h"
#include "Editor/Model/graph_edits.h"
#include "Editor/Model/json_values.h"
#include "Formats/Json/json_parsing.h"

static bool adopt_key(json_t *object, const char *olderKey, const char *key)
{
    return !fb_value_of(object, olderKey) || fb_value_of(object, key) || fb_rename_key(object, olderKey, key);
}

static bool unquote_data(json_t *event)
{
    const char *key = fb_value_of(event, "data") ? "data" : "dataJson";
    const char *quoted = fb_text_of(event, key);
    if (!quoted)
        return adopt_key(event, "dataJson", "data");
    char *text = fb_copy_string(*quoted ? quoted : "{}");
    Problems ignored = { 0 };
    json_t *data = text ? fb_parse_json(text, "", &ignored) : NULL;
    bool ok = text && (!json_is_object(data) ||
                       (fb_rename_key(event, key, "data") && fb_json_set(event, "data", json_incref(data))));
    json_decref(data);
    fb_free_problems(&ignored);
    SDL_free(text);
    return ok;
}

/* An object of names and starting values. */
static bool list_parameters(json_t *graph)
{
    json_t *values = fb_value_of(graph, "parameters");
    if (!json_is_object(values))
        return true;
    json_t *list = json_array();
    bool ok = true;
    for (void *member = json_object_iter(values); ok && member; member = json_object_iter_next(values, member))
        ok = fb_json_append(list, json_pack("{s:s, s:O}", "name", json_object_iter_key(member), "defaultValue",
                                            json_object_iter_value(member)));
    return fb_json_set(graph, "parameters", list) && ok;
}

static bool state_type(json_t *parameter)
{
    const json_t *value = fb_value_of(parameter, "defaultValue");
    const char *notBool = json_is_string(value) ? "string" : "float";
    return !json_is_object(parameter) || fb_value_of(parameter, "type") ||
           fb_json_set(parameter, "type", json_string(json_is_boolean(value) ? "bool" : notBool));
}

static bool spell_state(json_t *states, int index)
{
    json_t *state = fb_item_of(states, index);
    return json_is_string(state) ? fb_set_item(states, index, json_pack("{s:O}", "name", state))
                                 : adopt_key(state, "animation", "animationName");
}

/* A simple graph's object of each state's switches. One that names a state which is not there stays, as a problem. */
static bool move_switches_to_states(const json_t *root, json_t *graph)
{
    json_t *switches = fb_value_of(graph, "transitions");
    if (!json_is_object(switches))
        return true;
    for (void *member = json_object_iter(switches); member; member = json_object_iter_next(switches, member))
        if (fb_index_of(root, PART_STATE, json_object_iter_key(member)) < 0)
            return true;
    bool ok = true;
    for (void *member = json_object_iter(switches); ok && member; member = json_object_iter_next(switches, member)) {
        Part state = { PART_STATE, fb_index_of(root, PART_STATE, json_object_iter_key(member)), 0 };
        ok = fb_json_set(fb_part_json(root, state), "switchesTo", json_incref(json_object_iter_value(member)));
    }
    json_object_del(graph, "transitions");
    return ok;
}

static bool spell_condition(json_t *condition)
{
    if (!adopt_key(condition, "op", "operator"))
        return false;
    const char *word = fb_text_of(condition, "operator");
    int index = fb_find_choice(word ? word : "",
                               FB_LIST("Equal", "NotEqual", "Less", "LessOrEqual", "Greater", "GreaterOrEqual"));
    return index < 0 || fb_json_set(condition, "operator", json_string(fb_comparison_words[index]));
}

static bool spell_transition(json_t *transition)
{
    const json_t *conditions = fb_value_of(transition, "conditions");
    bool ok = adopt_key(transition, "fromState", "from") && adopt_key(transition, "toState", "to");
    for (int i = 0; ok && i < fb_size_of(conditions); i++)
        ok = spell_condition(fb_item_of(conditions, i));
    return ok;
}

static bool for_each(const json_t *list, bool (*Spell)(json_t *item))
{
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(list); i++)
        ok = Spell(fb_item_of(list, i));
    return ok;
}

static bool spell_sequence(json_t *sequence)
{
    return for_each(fb_value_of(sequence, "events"), unquote_data);
}

bool fb_standardise_spelling(json_t *root)
{
    MemoryMark mark = fb_mark_memory();
    json_t *graph = fb_part_json(root, (Part){ .kind = PART_GRAPH });
    json_t *states = fb_list_json(root, PART_STATE, 0);
    bool ok = for_each(fb_list_json(root, PART_SEQUENCE, 0), spell_sequence) && list_parameters(graph) &&
              for_each(fb_list_json(root, PART_PARAMETER, 0), state_type);
    for (int i = 0; ok && i < fb_size_of(states); i++)
        ok = spell_state(states, i);
    return ok && move_switches_to_states(root, graph) &&
           for_each(fb_list_json(root, PART_TRANSITION, 0), spell_transition) && fb_check_memory(mark);
}
