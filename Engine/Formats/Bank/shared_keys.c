/* The keys that a bank gives once for all its animations, imported ones too. */
#include "Formats/Bank/flattening.h"
#include "Formats/Json/json_writing.h"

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
static bool uses_sheet_among(const json_t *pictures, const json_t *ids)
{
    for (const char *const *key = FB_LIST("frames", "variants"); *key; key++) {
        const json_t *list = fb_value_of(pictures, *key);
        for (size_t i = 0; i < json_array_size(list); i++)
            if (uses_sheet_among(json_array_get(list, i), ids))
                return true;
    }
    return json_object_get(ids, fb_text_of(pictures, "spritesheetId")) != NULL;
}

static void give_unless_set(FlatBank *flat, FlatSequence *sequence, JsonAt value)
{
    if (!value.json || fb_value_of(sequence->at.json, value.key) || !fb_own_sequence(flat, sequence))
        return;
    fb_had_memory(flat, fb_json_graft(&sequence->at, value.key, 0, json_incref(value.json), value));
}

void fb_share_bank_keys(const Flattening *work)
{
    FlatBank *flat = work->flat;
    JsonAt pivot = fb_json_member(&work->file->root, "pivot");
    const FlatFile *home = NULL;
    json_t *sheetsWithPivots = NULL;
    for (int i = 0; i < work->contents->sequences.count && fb_may_go_on(flat); i++) {
        FlatSequence *sequence = &work->contents->sequences.items[i];
        give_unless_set(flat, sequence, fb_json_member(&work->file->root, "keepSide"));
        if (!pivot.json || fb_value_of(sequence->at.json, "from"))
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
