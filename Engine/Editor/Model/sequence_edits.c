/* Adding sequences, and what they block. */
#include "Editor/Model/sequence_edits.h"

#include "Editor/Model/frame_table.h"

int fb_add_sequence(Document *document, const char *name, int sheet, int startFrame, int frameCount)
{
    const char *id = fb_sheet_id_for_frames(document, sheet, startFrame, frameCount);
    if (!id)
        return -1;
    json_t *freeName = fb_free_name(document, NULL, PART_SEQUENCE, name ? name : id);
    Edit edit = fb_begin_edit(document, "Add sequence");
    return fb_finish_with_part(&edit, PART_SEQUENCE, 0,
                               json_pack("{s:o, s:s, s:i, s:i, s:f, s:b}", "name", freeName, "spritesheetId", id,
                                         "startFrame", startFrame, "frameCount", frameCount, "frameDuration",
                                         DEFAULT_FRAME_SECONDS, "loop", true));
}

static json_t *new_copy(Document *document, int sequence)
{
    const json_t *original = fb_sequence_json(document, sequence);
    const FlatSequence *flat = fb_flat_sequence(document, sequence);
    if (!fb_has_own_frames(original) && flat->imported)
        return fb_new_borrower(fb_free_name(document, NULL, PART_SEQUENCE, flat->name), flat);
    if (!fb_require_part(document->bank.json, (Part){ PART_SEQUENCE, sequence, 0 }))
        return NULL;
    json_t *name = fb_free_name(document, NULL, PART_SEQUENCE, fb_text_of(original, "name"));
    json_t *copy = name ? json_deep_copy(original) : NULL;
    return fb_json_if(name && fb_json_set(copy, "name", name), copy);
}

int fb_duplicate_sequence(Document *document, int sequence)
{
    Edit edit = fb_begin_edit(document, "Duplicate sequence");
    json_t *copy = new_copy(document, sequence);
    json_t *list = copy ? fb_edit_list(&edit, PART_SEQUENCE, 0) : NULL;
    int index = SDL_min(sequence + 1, fb_size_of(list));
    bool ok = list && (json_array_insert(list, (size_t)index, copy) == 0 || OUT_OF_MEMORY());
    json_decref(copy);
    return fb_finish_edit(&edit, ok) ? index : -1;
}

static bool is_exempt(const json_t *rules, const char *name)
{
    for (int i = 0; fb_entry_of(rules, i); i++)
        if (*fb_entry_of(rules, i) == '!' && fb_same_text(fb_entry_of(rules, i) + 1, name))
            return true;
    return false;
}

bool fb_sequence_blocks(Document *document, int sequence, const char *name)
{
    const json_t *rules = fb_value_of(fb_flat_sequence(document, sequence)->at.json, "animsToBlock");
    return (fb_has_entry(rules, "*") || fb_has_entry(rules, name)) && !is_exempt(rules, name);
}

static json_t *rules_with(const json_t *rules, const char *name, bool blocked)
{
    char *exception = fb_format("!%s", name);
    json_t *unnamed = exception ? fb_entries_without(rules, name) : NULL;
    json_t *others = unnamed ? fb_entries_without(unnamed, exception) : NULL;
    if (others && blocked != fb_has_entry(others, "*"))
        others = fb_json_if(fb_json_append(others, fb_json_new_text(blocked ? name : exception)), others);
    json_decref(unnamed);
    SDL_free(exception);
    return others;
}

bool fb_set_sequence_blocks(Document *document, int sequence, const char *name, bool blocked)
{
    Part part = { PART_SEQUENCE, sequence, 0 };
    if (fb_sequence_blocks(document, sequence, name) == blocked)
        return true;
    if (fb_same_text(name, "*"))
        return fb_set_field_entries(document, part, "animsToBlock", blocked ? "*" : "");
    const json_t *rules = fb_value_of(fb_flat_sequence(document, sequence)->at.json, "animsToBlock");
    return fb_set_field(document, part, "animsToBlock", rules_with(rules, name, blocked));
}
