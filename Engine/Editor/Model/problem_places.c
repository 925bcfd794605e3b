/* From a problem's place, such as `sequences[2].events[0].frame`, to the part that it lies in. */
#include "Editor/Model/document_paths.h"
#include "Editor/Model/editing.h"

#include <string.h>

/* Passes over `key`, and the dot after it. */
static bool take_key(const char **place, const char *key)
{
    size_t length = strlen(key);
    if (strncmp(*place, key, length) != 0 || !strchr(".[", (*place)[length]))
        return false;
    *place += length + ((*place)[length] == '.');
    return true;
}

/* Passes over `key[N]`, and returns N. Otherwise -1. */
static int take_item(const char **place, const char *key)
{
    const char *at = *place;
    if (!take_key(&at, key) || *at != '[')
        return -1;
    char *end = NULL;
    int index = (int)SDL_strtol(at + 1, &end, 10);
    *place = end + strspn(end, "].");
    return index;
}

static Part part_at(const char *place)
{
    static const struct {
        const char *key, *innerKey;
        PartKind kind, innerKind;
    } LISTS[] = {
        { .key = "imports", .kind = PART_IMPORT },
        { .key = "spritesheets", .kind = PART_SHEET },
        { "sequences", "events", PART_SEQUENCE, PART_EVENT },
        { .key = "parameters", .kind = PART_PARAMETER },
        { .key = "states", .kind = PART_STATE },
        { "transitions", "conditions", PART_TRANSITION, PART_CONDITION },
    };
    bool inGraph = take_key(&place, "graph");
    for (size_t i = 0; i < SDL_arraysize(LISTS); i++) {
        int index = take_item(&place, LISTS[i].key);
        int item = index >= 0 && LISTS[i].innerKey ? take_item(&place, LISTS[i].innerKey) : -1;
        if (index >= 0)
            return (Part){ item >= 0 ? LISTS[i].innerKind : LISTS[i].kind, index, SDL_max(item, 0) };
    }
    inGraph =
        inGraph || take_key(&place, "defaultState") || take_key(&place, "states") || take_key(&place, "transitions");
    return (Part){ .kind = inGraph ? PART_GRAPH : PART_BANK };
}

Part fb_part_of_problem(const Document *document, const Problem *problem)
{
    if (fb_same_text(problem->file, document->bank.path))
        return part_at(problem->place);
    for (int i = 0; i < fb_count_parts(document, PART_IMPORT, 0); i++) {
        Part import = { PART_IMPORT, i, 0 };
        char *found = fb_find_from_document(document, fb_field_text(document, import, "path", ""));
        bool isThere = found && fb_is_same_file(found, problem->file);
        SDL_free(found);
        if (isThere)
            return import;
    }
    return (Part){ .kind = PART_BANK };
}
