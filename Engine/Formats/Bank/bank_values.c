#include "Formats/Bank/bank_values.h"

#include "Animation/Set/facing.h"
#include "Animation/Set/layout.h"
#include "Formats/Bank/later_keys.h"
#include "Formats/Json/json_writing.h"
#include "Image/color_key.h"

#include <string.h>

const char *const fb_fixed_box_keys[] = { "offsetX", "offsetY", "width", "height", NULL };
const char *const fb_moving_box_keys[] = { "x", "y", "w", "h", NULL };

/* Comparing is slow, and files with more unknown keys than this have them on purpose. */
enum { MAX_KEYS_COMPARED = 5000 };

static void warn_if_mistyped(const JsonAt *object, const char *key, const char *const *knownKeys)
{
    Suggestion suggestion = { .typed = key };
    for (; *knownKeys; knownKeys++)
        fb_offer_name(&suggestion, *knownKeys);
    size_t length = strlen(key);
    if (suggestion.distances[0] <= (length > 2) + (length > 5))
        fb_json_warning(fb_json_member(object, key), "this key is unknown, and has no effect%s",
                        fb_suggestion_hint(&suggestion));
}

bool fb_open_object(JsonAt at, const char *const *knownKeys)
{
    if (!fb_json_require(at) || !fb_json_is_object(at))
        return false;
    for (void *member = json_object_iter(at.json); member; member = json_object_iter_next(at.json, member)) {
        const char *key = json_object_iter_key(member);
        if (at.problems->keysCompared < MAX_KEYS_COMPARED && !fb_list_has(knownKeys, key)) {
            at.problems->keysCompared++;
            warn_if_mistyped(&at, key, knownKeys);
        }
    }
    return true;
}

const char *fb_read_name(JsonAt at)
{
    const char *name = fb_json_require(at) ? fb_json_text(at, NULL) : NULL;
    if (!name || *name)
        return name;
    fb_json_error(at, "it is empty");
    return NULL;
}

JsonAt fb_listed_name(const JsonAt *names, int index)
{
    return json_is_string(names->json) ? *names : fb_json_element(names, index);
}

static int name_count(JsonAt names)
{
    return json_is_string(names.json) ? json_string_length(names.json) > 0 : fb_json_length(names);
}

const char **fb_read_names(Arena *arena, JsonAt at)
{
    int count = name_count(at);
    const char **names = at.json ? ARENA_NEW(arena, const char *, count + 1) : NULL;
    for (int i = 0; names && i < count; i++) {
        names[i] = fb_read_name(fb_listed_name(&at, i));
        if (!names[i])
            return NULL;
    }
    return names;
}

float fb_read_coordinate(JsonAt at, float fallback)
{
    return (float)fb_json_number(at, -MAX_COORDINATE, MAX_COORDINATE, fallback);
}

double fb_read_seconds(JsonAt at)
{
    return fb_json_number(at, 0, MAX_AMOUNT, 0);
}

SDL_FPoint fb_read_point(JsonAt at, SDL_FPoint fallback)
{
    bool isPair = json_array_size(at.json) == 2;
    if (!isPair && !fb_json_is_object(at))
        return fallback;
    float x = fb_read_coordinate(isPair ? fb_json_element(&at, 0) : fb_json_member(&at, "x"), fallback.x);
    float y = fb_read_coordinate(isPair ? fb_json_element(&at, 1) : fb_json_member(&at, "y"), fallback.y);
    return (SDL_FPoint){ x, y };
}

SDL_Point fb_read_size(JsonAt at)
{
    JsonAt w = fb_json_member(&at, "w");
    JsonAt h = fb_json_member(&at, "h");
    SDL_Point size = { 0, 0 };
    if (fb_json_is_object(at) && fb_json_require(w) && fb_json_require(h)) {
        size.x = fb_json_int(w, 1, MAX_IMAGE_SIDE, 1);
        size.y = fb_json_int(h, 1, MAX_IMAGE_SIDE, 1);
    }
    return size;
}

SDL_FRect fb_read_box(JsonAt at, const char *const *keys)
{
    SDL_FRect box;
    box.x = fb_read_coordinate(fb_json_member(&at, keys[0]), 0);
    box.y = fb_read_coordinate(fb_json_member(&at, keys[1]), 0);
    box.w = (float)fb_json_number(fb_json_member(&at, keys[2]), 0, MAX_COORDINATE, 0);
    box.h = (float)fb_json_number(fb_json_member(&at, keys[3]), 0, MAX_COORDINATE, 0);
    return box;
}

const char *const fb_anchor_names[] = { "top_left", "top",         "top_right", "left",         "center",
                                        "right",    "bottom_left", "bottom",    "bottom_right", NULL };

FB_Pivot fb_read_pivot(JsonAt at)
{
    FB_Pivot pivot = { 0 };
    bool anchorAlone = json_is_string(at.json);
    if (at.json)
        pivot.anchor = (FB_Anchor)(FB_ANCHOR_TOP_LEFT + fb_json_choice(anchorAlone ? at : fb_json_member(&at, "anchor"),
                                                                       fb_anchor_names, 0));
    if (!anchorAlone)
        pivot.offset = fb_read_point(at, pivot.offset);
    return pivot;
}

FB_Facing fb_read_facing(JsonAt at, FB_Facing fallback)
{
    const char *names[FACING_COUNT + 1] = { 0 };
    for (int i = 0; i < FACING_COUNT; i++)
        names[i] = fb_facing_name((FB_Facing)i);
    return (FB_Facing)fb_json_choice(at, names, (int)fallback);
}

uint32_t fb_read_color_key(JsonAt at, uint32_t fallback)
{
    ProblemsMark before = fb_mark_problems(at.problems);
    const char *text = fb_json_text(at, NULL);
    uint32_t key = fallback;
    if (text && !fb_parse_color_key(text, &key))
        fb_json_error(at, "%s", FB_GetError());
    fb_excuse_later_key(at, before);
    return key;
}

bool fb_write_grid(json_t *sheet, SheetGrid grid, int cellCount)
{
    return fb_json_update(sheet, json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "frameWidth", grid.cellSize.x,
                                           "frameHeight", grid.cellSize.y, "columns", grid.columns, "rows", grid.rows,
                                           "totalFrames", cellCount, "spacing", grid.spacing, "margin", grid.margin));
}
