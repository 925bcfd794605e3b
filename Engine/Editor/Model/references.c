/* The places where one part names another, and making them follow when it is renamed or removed. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"

static bool refers_to(const json_t *object, const char *key, const char *name)
{
    return fb_same_text(fb_text_of(object, key), name);
}

static bool repoint(json_t *object, const char *key, const char *name, const char *newName)
{
    return !refers_to(object, key, name) || fb_json_set(object, key, json_string(newName));
}

static bool repoint_all(const json_t *list, const char *key, const char *name, const char *newName)
{
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(list); i++)
        ok = repoint(fb_item_of(list, i), key, name, newName);
    return ok;
}

/* Sequences, their variants and the frames of either can each name a sheet. */
static bool rename_sheet(const json_t *list, const char *id, const char *newId)
{
    bool ok = repoint_all(list, "spritesheetId", id, newId);
    for (int i = 0; ok && i < fb_size_of(list); i++)
        ok = rename_sheet(fb_value_of(fb_item_of(list, i), "frames"), id, newId) &&
             rename_sheet(fb_value_of(fb_item_of(list, i), "variants"), id, newId);
    return ok;
}

static int count_using(const json_t *list, const char *id)
{
    int count = 0;
    for (int i = 0; i < fb_size_of(list); i++) {
        const json_t *item = fb_item_of(list, i);
        count += refers_to(item, "spritesheetId", id) || count_using(fb_value_of(item, "frames"), id) ||
                 count_using(fb_value_of(item, "variants"), id);
    }
    return count;
}

int fb_count_users(const json_t *root, const char *sheetId)
{
    return sheetId ? count_using(fb_list_json(root, PART_SEQUENCE, 0), sheetId) : 0;
}

static json_t *graph_of(const json_t *root)
{
    return fb_part_json(root, (Part){ .kind = PART_GRAPH });
}

static bool rename_sequence(json_t *root, const char *name, const char *newName)
{
    const json_t *sequences = fb_list_json(root, PART_SEQUENCE, 0);
    json_t *renames = json_object();
    bool ok = fb_json_set(renames, name, json_string(newName)) && repoint(root, "defaultAnimation", name, newName) &&
              fb_rename_uses_in_graph(graph_of(root), renames);
    for (int i = 0; ok && i < fb_size_of(sequences); i++)
        ok = fb_rename_uses_in_sequence(fb_item_of(sequences, i), renames);
    json_decref(renames);
    return ok;
}

static bool rename_switches(json_t *state, const char *name, const char *newName)
{
    json_t *targets = fb_value_of(state, "switchesTo");
    bool ok = repoint(state, "switchesTo", name, newName);
    for (int i = 0; ok && i < fb_size_of(targets); i++)
        ok = !fb_same_text(fb_entry_of(targets, i), name) || fb_set_item(targets, i, json_string(newName));
    return ok;
}

/* A state that played the animation of its own name goes on playing it. */
static bool rename_state(json_t *root, const char *name, const char *newName)
{
    const json_t *states = fb_list_json(root, PART_STATE, 0);
    const json_t *transitions = fb_list_json(root, PART_TRANSITION, 0);
    json_t *state = fb_item_of(states, fb_index_of(root, PART_STATE, name));
    bool ok = (fb_value_of(state, "animationName") || fb_json_set(state, "animationName", json_string(name))) &&
              repoint(graph_of(root), "defaultState", name, newName) &&
              repoint_all(transitions, "from", name, newName) && repoint_all(transitions, "to", name, newName);
    for (int i = 0; ok && i < fb_size_of(states); i++)
        ok = rename_switches(fb_item_of(states, i), name, newName);
    return ok;
}

static bool rename_parameter(const json_t *root, const char *name, const char *newName)
{
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(fb_list_json(root, PART_TRANSITION, 0)); i++)
        ok = repoint_all(fb_list_json(root, PART_CONDITION, i), "parameter", name, newName);
    return ok;
}

bool fb_rename_references(json_t *root, PartKind kind, const char *name, const char *newName)
{
    if (kind == PART_SHEET)
        return rename_sheet(fb_list_json(root, PART_SEQUENCE, 0), name, newName);
    if (kind == PART_SEQUENCE)
        return rename_sequence(root, name, newName);
    return kind == PART_STATE ? rename_state(root, name, newName) : rename_parameter(root, name, newName);
}

static void forget(json_t *object, const char *key, const char *name)
{
    if (refers_to(object, key, name))
        json_object_del(object, key);
}

static bool forget_entry(json_t *object, const char *key, const char *name)
{
    const json_t *list = fb_value_of(object, key);
    return !fb_has_entry(list, name) || fb_json_set(object, key, fb_entries_without(list, name));
}

static void remove_those_naming(json_t *list, const char *key, const char *name)
{
    for (int i = fb_size_of(list) - 1; i >= 0; i--)
        if (refers_to(fb_item_of(list, i), key, name))
            json_array_remove(list, (size_t)i);
}

static bool forget_sequence_in(json_t *sequence, const char *name, const char *exception)
{
    const json_t *events = fb_value_of(sequence, "events");
    forget(sequence, "nextAnimation", name);
    bool ok = forget_entry(sequence, "animsToBlock", name) && forget_entry(sequence, "animsToBlock", exception);
    for (int i = 0; ok && i < fb_size_of(events); i++)
        if (refers_to(fb_item_of(events, i), "type", "cancel"))
            ok = forget_entry(fb_value_of(fb_item_of(events, i), "data"), "allow", name);
    return ok;
}

static bool forget_sequence(json_t *root, const char *name)
{
    const json_t *sequences = fb_list_json(root, PART_SEQUENCE, 0);
    char *exception = fb_format("!%s", name);
    bool ok = exception != NULL;
    forget(root, "defaultAnimation", name);
    for (int i = 0; ok && i < fb_size_of(sequences); i++)
        ok = forget_sequence_in(fb_item_of(sequences, i), name, exception);
    SDL_free(exception);
    return ok;
}

static bool forget_state(const json_t *root, const char *name)
{
    const json_t *states = fb_list_json(root, PART_STATE, 0);
    forget(graph_of(root), "defaultState", name);
    remove_those_naming(fb_list_json(root, PART_TRANSITION, 0), "from", name);
    remove_those_naming(fb_list_json(root, PART_TRANSITION, 0), "to", name);
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(states); i++)
        ok = forget_entry(fb_item_of(states, i), "switchesTo", name);
    return ok;
}

bool fb_remove_references(json_t *root, PartKind kind, const char *name)
{
    if (kind == PART_SEQUENCE)
        return forget_sequence(root, name);
    if (kind == PART_STATE)
        return forget_state(root, name);
    for (int i = 0; kind == PART_PARAMETER && i < fb_size_of(fb_list_json(root, PART_TRANSITION, 0)); i++)
        remove_those_naming(fb_list_json(root, PART_CONDITION, i), "parameter", name);
    return true;
}
