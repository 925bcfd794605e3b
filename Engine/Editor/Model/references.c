/* The places where one part names another, and making them follow when it is renamed or removed. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Formats/Bank/renaming.h"

static int count_using(const json_t *list, const char *id)
{
    int count = 0;
    for (int i = 0; i < fb_size_of(list); i++) {
        const json_t *item = fb_item_of(list, i);
        count += fb_same_text(fb_text_of(item, "spritesheetId"), id) || count_using(fb_value_of(item, "frames"), id) ||
                 count_using(fb_value_of(item, "variants"), id);
    }
    return count;
}

int fb_count_users(const json_t *root, const char *sheetId)
{
    return sheetId ? count_using(fb_list_json(root, PART_SEQUENCE, 0), sheetId) : 0;
}

/* Sequences, their variants and the frames of either can each name a sheet. */
static bool follow_sheet(const json_t *list, const json_t *renames)
{
    for (int i = 0; i < fb_size_of(list); i++) {
        json_t *item = fb_item_of(list, i);
        if (!fb_rename_uses(item, "spritesheetId", renames) || !follow_sheet(fb_value_of(item, "frames"), renames) ||
            !follow_sheet(fb_value_of(item, "variants"), renames))
            return false;
    }
    return true;
}

static bool follow_sequence(json_t *root, const json_t *renames)
{
    const json_t *sequences = fb_list_json(root, PART_SEQUENCE, 0);
    for (int i = 0; i < fb_size_of(sequences); i++)
        if (!fb_rename_uses_in_sequence(fb_item_of(sequences, i), renames))
            return false;
    return fb_rename_uses(root, "defaultAnimation", renames) &&
           fb_rename_uses_in_graph(fb_part_json(root, (Part){ .kind = PART_GRAPH }), renames);
}

/* For items that make no sense without what they name. */
static bool follow_or_remove(json_t *list, const char *key, const json_t *renames)
{
    for (int i = fb_size_of(list) - 1; i >= 0; i--) {
        if (json_is_null(json_object_get(renames, fb_text_of(fb_item_of(list, i), key))))
            json_array_remove(list, (size_t)i);
        else if (!fb_rename_uses(fb_item_of(list, i), key, renames))
            return false;
    }
    return true;
}

/* A state that played the animation of its own name goes on playing it. */
static bool follow_state(json_t *root, const char *name, const json_t *renames)
{
    const json_t *states = fb_list_json(root, PART_STATE, 0);
    json_t *transitions = fb_list_json(root, PART_TRANSITION, 0);
    json_t *state = fb_item_of(states, fb_index_of(root, PART_STATE, name));
    if (state && !fb_value_of(state, "animationName") && !fb_json_set(state, "animationName", json_string(name)))
        return false;
    for (int i = 0; i < fb_size_of(states); i++)
        if (!fb_rename_uses(fb_item_of(states, i), "switchesTo", renames))
            return false;
    return fb_rename_uses(fb_part_json(root, (Part){ .kind = PART_GRAPH }), "defaultState", renames) &&
           follow_or_remove(transitions, "from", renames) && follow_or_remove(transitions, "to", renames);
}

static bool follow(json_t *root, PartKind kind, const char *name, const json_t *renames)
{
    if (kind == PART_SHEET)
        return follow_sheet(fb_list_json(root, PART_SEQUENCE, 0), renames);
    if (kind == PART_SEQUENCE)
        return follow_sequence(root, renames);
    if (kind == PART_STATE)
        return follow_state(root, name, renames);
    for (int i = 0; i < fb_size_of(fb_list_json(root, PART_TRANSITION, 0)); i++)
        if (!follow_or_remove(fb_list_json(root, PART_CONDITION, i), "parameter", renames))
            return false;
    return true;
}

bool fb_rename_references(json_t *root, PartKind kind, const char *name, const char *newName)
{
    json_t *renames = json_pack("{s:s?}", name, newName);
    bool ok = renames ? follow(root, kind, name, renames) : OUT_OF_MEMORY();
    json_decref(renames);
    return ok;
}
