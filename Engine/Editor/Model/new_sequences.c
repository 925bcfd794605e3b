#include "Editor/Model/new_sequences.h"

#include "Editor/Model/frame_table.h"
#include "Editor/Model/sheet_edits.h"

static bool add_column(json_t *sequence, SheetFrames frames, FB_Facing facing, int column)
{
    if (column == 0)
        return fb_json_set(sequence, "facing", json_string(fb_facing_name(facing)));
    json_t *variant = json_pack("{s:s}", "facing", fb_facing_name(facing));
    bool ok = fb_json_append_to(sequence, "variants", variant);
    for (int i = 0; ok && i < frames.count; i++)
        ok = fb_json_append_to(variant, "cells", json_integer(frames.numbers[i] + column));
    return ok;
}

static bool add_facings(json_t *sequence, SheetFrames frames, FacingLines lines)
{
    if (lines.count && fb_value_of(sequence, "frames"))
        return FAIL("only cells lie in rows and columns: make a sequence for each facing, and join those");
    bool ok = true;
    for (int i = 0; ok && i < lines.count; i++)
        ok = lines.areColumns
                 ? add_column(sequence, frames, lines.facings[i], i)
                 : fb_json_append_to(sequence, "facingRows", json_string(fb_facing_name(lines.facings[i])));
    return ok;
}

static bool list_frames(Document *document, json_t *sequence, SheetFrames frames)
{
    bool areCells = !fb_has_pictures(document, frames.sheet);
    json_t *list = fb_new_sheet_pictures(document, frames, areCells);
    for (int i = 0; i < fb_size_of(list); i++)
        fb_remove_keys(fb_item_of(list, i), FB_LIST("spritesheetId", "pivot"));
    bool ok = list && fb_write_frames(sequence, list);
    json_decref(list);
    return ok && (areCells || fb_json_set(sequence, "pivot", json_string("bottom")));
}

int fb_make_sequence(Document *document, const char *name, SheetFrames frames, FacingLines lines)
{
    const char *id = fb_sheet_id_for_frames(document, frames.sheet, 0, frames.count);
    json_t *freeName = id ? fb_free_name(document, NULL, PART_SEQUENCE, name && *name ? name : id) : NULL;
    if (!freeName)
        return -1;
    Edit edit = fb_begin_edit(document, "Add sequence");
    json_t *json = json_pack("{s:o, s:s}", "name", freeName, "spritesheetId", id);
    bool ok = list_frames(document, json, frames) && add_facings(json, frames, lines) &&
              fb_json_update(json, json_pack("{s:f, s:b}", "frameDuration", DEFAULT_FRAME_SECONDS, "loop", true));
    return fb_finish_with_part(&edit, PART_SEQUENCE, 0, fb_json_if(ok, json));
}

json_t *fb_new_borrower(json_t *name, const FlatSequence *origin)
{
    json_t *json = name ? json_pack("{s:o, s:s, s:b}", "name", name, "from", origin->name, "keepEvents", true) : NULL;
    bool ok = true;
    for (int i = 0; json && ok && fb_sequence_key(KEY_SAYS_HOW_IT_PLAYS, i); i++) {
        const char *key = fb_sequence_key(KEY_SAYS_HOW_IT_PLAYS, i);
        if (fb_value_of(origin->at.json, key))
            ok = fb_json_set(json, key, json_deep_copy(fb_value_of(origin->at.json, key)));
    }
    return fb_json_if(ok, json);
}

static bool add_member(json_t *json, const FlatSequence *first, const FlatSequence *member, FB_Facing facing)
{
    if (member->data.frameCount != first->data.frameCount)
        return FAIL("\"%s\" has %d frames and \"%s\" has %d, but facings need the same number", first->name,
                    first->data.frameCount, member->name, member->data.frameCount);
    if (!fb_value_of(json, "facing"))
        return fb_json_set(json, "facing", json_string(fb_facing_name(facing)));
    return fb_json_append_to(json, "variants",
                             json_pack("{s:s, s:s}", "facing", fb_facing_name(facing), "from", member->name));
}

int fb_join_sequences(Document *document, const char *name, const FacingNames *members)
{
    const FlatSequence *first = NULL;
    json_t *json = NULL;
    bool ok = true;
    for (int facing = FB_FACING_NONE + 1; ok && facing < FACING_COUNT; facing++) {
        if (!members->names[facing])
            continue;
        const FlatSequence *member = fb_find_flat_sequence(fb_flat_document(document), members->names[facing]);
        if (!member || member->broken) {
            ok = FAIL("\"%s\" is missing or has errors", members->names[facing]);
            break;
        }
        if (!first) {
            first = member;
            json = fb_new_borrower(fb_free_name(document, NULL, PART_SEQUENCE, name), first);
        }
        ok = json && add_member(json, first, member, (FB_Facing)facing);
    }
    ok = ok && (fb_value_of(json, "variants") || FAIL("choose a sequence for two facings or more"));
    Edit edit = fb_begin_edit(document, "Join facings");
    return fb_finish_with_part(&edit, PART_SEQUENCE, 0, fb_json_if(ok, json));
}
