/* Where each kind of part lies in the JSON, for reading it and for changing it. */
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Formats/Bank/spelling.h"

#include <string.h>

typedef struct PartLayout {
    const char *noun;
    const char *key; /* in the parent */
    PartKind parent;
    bool isListed;
    const char *nameKey;
} PartLayout;

static const PartLayout LAYOUTS[] = {
    [PART_BANK] = { .noun = "bank" },
    [PART_METADATA] = { "metadata", "metadata", PART_BANK, false, NULL },
    [PART_IMPORT] = { "import", "imports", PART_BANK, true, NULL },
    [PART_SHEET] = { "spritesheet", "spritesheets", PART_BANK, true, "id" },
    [PART_SEQUENCE] = { "sequence", "sequences", PART_BANK, true, "name" },
    [PART_EVENT] = { "event", "events", PART_SEQUENCE, true, NULL },
    [PART_EVENT_DATA] = { "data", "data", PART_EVENT, false, NULL },
    [PART_GRAPH] = { "graph", "graph", PART_BANK, false, NULL },
    [PART_PARAMETER] = { "parameter", "parameters", PART_GRAPH, true, "name" },
    [PART_STATE] = { "state", "states", PART_GRAPH, true, "name" },
    [PART_TRANSITION] = { "transition", "transitions", PART_GRAPH, true, NULL },
    [PART_CONDITION] = { "condition", "conditions", PART_TRANSITION, true, NULL },
};

static Part parent_of(Part part)
{
    return (Part){ LAYOUTS[part.kind].parent, part.index, part.item };
}

int fb_position_of(Part part)
{
    return part.kind == PART_EVENT || part.kind == PART_CONDITION ? part.item : part.index;
}

/* A graph in a file of its own has its keys at the top. */
static bool is_whole_file(const json_t *root, Part part)
{
    JsonAt at = fb_quietly(root);
    return part.kind == PART_BANK || (part.kind == PART_GRAPH && fb_graph_of_bank(&at).json == root);
}

json_t *fb_part_json(const json_t *root, Part part)
{
    if (is_whole_file(root, part))
        return (json_t *)root;
    json_t *json = fb_value_of(fb_part_json(root, parent_of(part)), LAYOUTS[part.kind].key);
    return LAYOUTS[part.kind].isListed ? fb_item_of(json, fb_position_of(part)) : json;
}

json_t *fb_list_json(const json_t *root, PartKind kind, int owner)
{
    const json_t *parent = fb_part_json(root, parent_of((Part){ kind, owner, 0 }));
    return LAYOUTS[kind].isListed ? fb_value_of(parent, LAYOUTS[kind].key) : NULL;
}

const char *fb_name_key(PartKind kind)
{
    return LAYOUTS[kind].nameKey;
}

int fb_index_of(const json_t *root, PartKind kind, const char *name)
{
    const json_t *list = name && fb_name_key(kind) ? fb_list_json(root, kind, 0) : NULL;
    for (int i = 0; i < fb_size_of(list); i++)
        if (fb_same_text(fb_text_of(fb_item_of(list, i), fb_name_key(kind)), name))
            return i;
    return -1;
}

/* PART_BANK if the key leads to no part. The data of an event counts as the event. */
static PartKind kind_within(PartKind parent, const char *key)
{
    for (size_t kind = PART_IMPORT; kind < SDL_arraysize(LAYOUTS); kind++)
        if (LAYOUTS[kind].parent == parent && kind != PART_EVENT_DATA && fb_same_text(LAYOUTS[kind].key, key))
            return (PartKind)kind;
    return PART_BANK;
}

static Part part_at(const json_t *root, const Place *place)
{
    const PlaceStep *step = place->steps;
    const PlaceStep *end = step ? step + place->stepCount : NULL;
    Part part = { .kind = PART_GRAPH };
    if (step == end || !is_whole_file(root, part) || kind_within(PART_BANK, step->key) != PART_BANK)
        part.kind = PART_BANK;
    for (; step != end; step++) {
        PartKind kind = kind_within(part.kind, step->key);
        if (kind == PART_BANK)
            break;
        if (!LAYOUTS[kind].isListed) {
            part.kind = kind;
            continue;
        }
        if (++step == end || step->key)
            break;
        part = LAYOUTS[part.kind].isListed ? (Part){ kind, part.index, step->index } : (Part){ kind, step->index, 0 };
    }
    return part;
}

/* An image of a linked folder is named by that folder's path and its own. */
static bool lies_within(const char *path, const char *folder)
{
    size_t length = SDL_strlen(folder);
    return length && SDL_strncmp(path, folder, length) == 0 && (folder[length - 1] == '/' || path[length] == '/');
}

Part fb_part_of_problem(const Document *document, const Problem *problem)
{
    if (fb_same_text(problem->file, document->bank.path))
        return part_at(document->bank.json, &problem->place);
    for (int i = 0; i < fb_count_parts(document, PART_IMPORT, 0); i++) {
        Part import = { PART_IMPORT, i, 0 };
        char *found = fb_find_from_document(document, fb_field_text(document, import, "path", ""));
        bool isThere = found && (fb_is_same_file(found, problem->file) || lies_within(problem->file, found));
        SDL_free(found);
        if (isThere)
            return import;
    }
    return (Part){ .kind = PART_BANK };
}

static json_t *copy_list(json_t *list)
{
    json_t *copy = json_array();
    return fb_json_if(json_array_extend(copy, list) == 0, copy);
}

/* What the edit has copied already has no other holder. */
static json_t *own_member(json_t *parent, const char *key, json_type type)
{
    json_t *value = fb_value_of(parent, key);
    if (!parent || (value && json_typeof(value) == type && value->refcount == 1))
        return value;
    if (value && json_typeof(value) != type) {
        fb_set_error("\"%s\" is not %s, so it has to be mended in the file", key,
                     type == JSON_ARRAY ? "a list" : "an object");
        return NULL;
    }
    json_t *own = NULL;
    if (type == JSON_ARRAY)
        own = value ? copy_list(value) : json_array();
    else
        own = value ? json_deep_copy(value) : json_object();
    return fb_json_set(parent, key, own) ? own : NULL;
}

json_t *fb_edit_list(Edit *edit, PartKind kind, int owner)
{
    if (!LAYOUTS[kind].isListed) {
        fb_set_error("the %s is not one of a list", LAYOUTS[kind].noun);
        return NULL;
    }
    return own_member(fb_edit_part(edit, parent_of((Part){ kind, owner, 0 })), LAYOUTS[kind].key, JSON_ARRAY);
}

bool fb_require_part(const json_t *root, Part part)
{
    return fb_part_json(root, part) || FAIL("there is no such %s", LAYOUTS[part.kind].noun);
}

json_t *fb_edit_part(Edit *edit, Part part)
{
    const PartLayout *layout = &LAYOUTS[part.kind];
    if (!edit->root || is_whole_file(edit->root, part))
        return edit->root;
    if (!layout->isListed)
        return own_member(fb_edit_part(edit, parent_of(part)), layout->key, JSON_OBJECT);

    if (part.kind == PART_SEQUENCE)
        part.index = fb_amend_in_edit(edit, part.index);
    json_t *list = fb_require_part(edit->root, part) ? fb_edit_list(edit, part.kind, part.index) : NULL;
    json_t *json = fb_item_of(list, fb_position_of(part));
    if (!json || (json_is_object(json) && json->refcount == 1))
        return json;
    bool isPathAlone = part.kind == PART_IMPORT && json_is_string(json);
    if (!json_is_object(json) && !isPathAlone) {
        fb_set_error("this %s is not an object, so it can only be removed", layout->noun);
        return NULL;
    }
    json_t *own = isPathAlone ? json_pack("{s:o}", "path", json_copy(json)) : json_deep_copy(json);
    return fb_set_item(list, fb_position_of(part), own) ? own : NULL;
}

bool fb_edit_everything(Edit *edit)
{
    json_t *copy = json_deep_copy(edit->root);
    json_decref(edit->root);
    edit->root = copy;
    return copy || OUT_OF_MEMORY();
}

int fb_finish_with_part(Edit *edit, PartKind kind, int owner, json_t *part)
{
    json_t *list = part ? fb_edit_list(edit, kind, owner) : NULL;
    int index = fb_size_of(list);
    bool ok = list && fb_json_append(list, json_incref(part));
    json_decref(part);
    return fb_finish_edit(edit, ok) ? index : -1;
}

bool fb_check_part_name(PartKind kind, const char *name)
{
    if (!name || !name[strspn(name, " \t")])
        return FAIL("a %s needs a name", LAYOUTS[kind].noun);
    if (kind == PART_SEQUENCE && (*name == '!' || fb_same_text(name, "*")))
        return FAIL("\"%s\" has a meaning in animsToBlock, so it cannot name a sequence", name);
    return kind != PART_STATE || !fb_same_text(name, "ANY") ||
           FAIL("ANY stands for every state, so it cannot name one");
}

bool fb_is_name_taken(const Document *document, const json_t *root, PartKind kind, const char *name)
{
    return fb_index_of(root, kind, name) >= 0 || (kind == PART_SEQUENCE && fb_is_imported(document, name));
}

json_t *fb_free_name(const Document *document, const json_t *other, PartKind kind, const char *wanted)
{
    if (!fb_check_part_name(kind, wanted))
        return NULL;
    json_t *name = fb_json_new_text(wanted);
    for (int number = 2; name; number++) {
        const char *text = json_string_value(name);
        if (!fb_is_name_taken(document, document->bank.json, kind, text) && fb_index_of(other, kind, text) < 0)
            break;
        char *numbered = fb_format("%s_%d", wanted, number);
        json_decref(name);
        name = numbered ? fb_json_new_text(numbered) : NULL;
        SDL_free(numbered);
    }
    return name;
}
