/* The keys that a bank gives once for all its animations, imported ones too. */
#include "Formats/Bank/bank_values.h"
#include "Formats/Bank/flattening.h"
#include "Formats/Bank/later_keys.h"
#include "Formats/Json/json_writing.h"

#include <math.h>

/* The ids of the file's sheets that have a pivot or a hotspot, as keys. */
static json_t *list_sheets_with_pivots(FlatBank *flat, const FlatFile *file)
{
    const json_t *sheets = fb_value_of(file->root.json, "spritesheets");
    json_t *ids = json_object();
    for (size_t i = 0; i < json_array_size(sheets); i++) {
        const json_t *sheet = json_array_get(sheets, i);
        if (fb_text_of(sheet, "id") && (fb_value_of(sheet, "pivot") || fb_value_of(sheet, "hotspot")))
            fb_had_memory(flat, fb_json_set(ids, fb_text_of(sheet, "id"), json_true()));
    }
    return ids;
}

/* Of a sequence, a variant or a frame. */
static bool uses_sheet_among(const json_t *facing, const json_t *ids)
{
    for (const char *const *key = FB_LIST("frames", "variants"); *key; key++) {
        const json_t *list = fb_value_of(facing, *key);
        for (size_t i = 0; i < json_array_size(list); i++)
            if (uses_sheet_among(json_array_get(list, i), ids))
                return true;
    }
    return json_object_get(ids, fb_text_of(facing, "spritesheetId")) != NULL;
}

static void give_unless_set(FlatBank *flat, FlatSequence *sequence, JsonAt value)
{
    if (!value.json || fb_value_of(sequence->at.json, value.key) || !fb_own_sequence(flat, sequence))
        return;
    fb_had_memory(flat, fb_json_graft(&sequence->at, value.key, 0, json_incref(value.json), value));
}

static bool is_fraction(SDL_FPoint point)
{
    bool isWhole = point.x == floorf(point.x) && point.y == floorf(point.y);
    return !isWhole && point.x >= 0 && point.x <= 1 && point.y >= 0 && point.y <= 1;
}

/* Stricter than elsewhere, since a game's own value would move every picture. */
static void check_pivot(JsonAt at)
{
    FB_Pivot pivot = fb_read_pivot(at);
    bool isPlain = json_object_size(at.json) && fb_has_only_keys(at.json, FB_LIST("anchor", "x", "y"));
    if (json_is_object(at.json) && !isPlain)
        fb_json_error(at, "it must have an anchor, or x and y, and nothing else");
    else if (!fb_value_of(at.json, "anchor") && is_fraction(pivot.offset))
        fb_json_error(at, "it must be in pixels, but looks like a fraction of the frame");
}

static void check_bool(JsonAt at)
{
    fb_json_bool(at, false);
}

/* Absent if the value is the game's own. */
static JsonAt take_shared_key(FlatFile *file, const char *key, void (*Check)(JsonAt at))
{
    JsonAt at = fb_json_member(&file->root, key);
    ProblemsMark before = fb_mark_problems(at.problems);
    Check(at);
    if (fb_excuse_later_key(at, before))
        at.json = NULL;
    else
        file->sharedKeys[fb_list_length(file->sharedKeys)] = key;
    return at;
}

void fb_share_bank_keys(const Flattening *work)
{
    FlatBank *flat = work->flat;
    JsonAt pivot = take_shared_key(work->file, "pivot", check_pivot);
    JsonAt keepSide = take_shared_key(work->file, "keepSide", check_bool);
    const FlatFile *home = NULL;
    json_t *sheetsWithPivots = NULL;
    for (int i = 0; i < work->contents->sequences.count && fb_may_go_on(flat); i++) {
        FlatSequence *sequence = &work->contents->sequences.items[i];
        give_unless_set(flat, sequence, keepSide);
        if (!pivot.json || fb_borrows_frames(sequence->at.json))
            continue;
        if (sequence->home != home) {
            home = sequence->home;
            json_decref(sheetsWithPivots);
            sheetsWithPivots = list_sheets_with_pivots(flat, home);
        }
        if (!uses_sheet_among(sequence->at.json, sheetsWithPivots))
            give_unless_set(flat, sequence, pivot);
    }
    json_decref(sheetsWithPivots);
}
