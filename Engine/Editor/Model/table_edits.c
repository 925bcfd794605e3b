/* An edit of one sequence's frame table, after which the sequences that are made from it keep their drawings. */
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/bank_values.h"

/* A table has no place for what is wrong, which would be dropped. New frames are how a bad choice of them is mended. */
bool fb_check_table_change(Document *document, int sequence, TableChange change)
{
    bool isBroken = change != REPLACES_FRAMES && fb_flat_sequence(document, sequence)->broken;
    if (isBroken || !fb_sequence_length(document, sequence))
        return FAIL("it has errors: mend those first");
    if (change != CHANGES_DATA && fb_is_amendment(fb_sequence_json(document, sequence)))
        return FAIL("its frames are a linked file's: press Copy, and rearrange the copy's");
    return true;
}

TableEdit fb_open_table_edit(Document *document, int sequence, const char *label, TableChange change)
{
    TableEdit edit = { .edit = fb_begin_edit(document, label), .sequence = sequence };
    json_t *json = fb_edit_sequence(&edit.edit, sequence);
    if (json && fb_check_table_change(document, sequence, change) && fb_separate_facings(document, sequence, json))
        edit.json = json;
    return edit;
}

void fb_spread_table_edit(TableEdit *edit)
{
    edit->table = edit->json ? fb_spread_frames(edit->edit.document, edit->sequence, edit->json) : NULL;
    edit->rows = fb_table_rows(edit->table);
}

TableEdit fb_begin_table_edit(Document *document, int sequence, const char *label, TableChange change)
{
    TableEdit edit = fb_open_table_edit(document, sequence, label, change);
    fb_spread_table_edit(&edit);
    return edit;
}

static bool is_borrowed_from(const Document *document, const char *name)
{
    for (int sequence = 0; sequence < fb_count_parts(document, PART_SEQUENCE, 0); sequence++) {
        const json_t *json = fb_sequence_json(document, sequence);
        for (int i = 0; fb_facing_json(json, i); i++)
            if (fb_same_text(fb_origin_of(fb_facing_json(json, i)), name))
                return true;
    }
    return false;
}

/* One that takes all the frames, and has nothing of its own on any, does well to follow, unless others depend on it. */
static bool follows_freely(const Document *document, const json_t *borrower, const json_t *facing, bool sameLength)
{
    if (fb_has_frame_data(borrower) || fb_has_frame_data(facing))
        return false;
    for (const char *const *key = fb_cell_keys; *key; key++)
        if (fb_value_of(facing, *key))
            return false;
    if (!sameLength && fb_value_of(borrower, "variants"))
        return false;
    return !is_borrowed_from(document, fb_text_of(borrower, "name"));
}

/* `places` has each old frame's new number, plus one. */
static bool renumber(const json_t *borrower, json_t *facing, int length, const IdMap *places)
{
    json_t *cells = json_array();
    bool ok = true;
    for (int i = 0; ok && i < length; i++) {
        int old = fb_cell_at(facing, i);
        uint32_t place = fb_id_map_get(places, (uint64_t)old + 1);
        ok = place
                 ? fb_json_append(cells, json_integer(place - 1))
                 : FAIL("\"%s\" is made from its frame %d: delete that there first", fb_text_of(borrower, "name"), old);
    }
    fb_remove_keys(facing, FB_LIST("startFrame", "frameCount"));
    return fb_json_if(ok, cells) && fb_json_set(facing, "cells", cells);
}

static bool renumber_borrower(TableEdit *edit, int borrower, const IdMap *places)
{
    Document *document = edit->edit.document;
    const json_t *old = fb_sequence_json(document, borrower);
    bool sameLength = fb_size_of(edit->rows) == fb_sequence_length(document, edit->sequence);
    int length = fb_sequence_length(document, borrower);
    for (int i = 0; length && fb_facing_json(old, i); i++) {
        const char *origin = fb_origin_of(fb_facing_json(old, i));
        if (!origin || !fb_same_text(origin, fb_text_of(edit->json, "name")) ||
            follows_freely(document, old, fb_facing_json(old, i), sameLength))
            continue;
        json_t *json = fb_edit_sequence(&edit->edit, borrower);
        if (!json || !renumber(json, fb_facing_json(json, i), length, places))
            return false;
    }
    return true;
}

static bool renumber_borrowers(TableEdit *edit)
{
    Document *document = edit->edit.document;
    IdMap places = { 0 };
    bool moved = fb_size_of(edit->rows) != fb_sequence_length(document, edit->sequence);
    bool ok = true;
    for (int i = fb_size_of(edit->rows) - 1; ok && i >= 0; i--) {
        int old = fb_count_of(fb_item_of(edit->rows, i), "was", -1);
        moved |= old != i;
        ok = old < 0 || fb_id_map_set(&places, (uint64_t)old + 1, (uint32_t)i + 1);
    }
    for (int i = 0; ok && moved && i < fb_count_parts(document, PART_SEQUENCE, 0); i++)
        ok = i == edit->sequence || renumber_borrower(edit, i, &places);
    fb_free_id_map(&places);
    return ok;
}

bool fb_finish_table_edit(TableEdit *edit, bool ok)
{
    ok = ok && edit->rows && fb_check_sequence_length(fb_size_of(edit->rows));
    ok = ok && fb_gather_frames(edit->edit.document, edit->sequence, edit->json, edit->table);
    ok = ok && renumber_borrowers(edit);
    json_decref(edit->table);
    return fb_finish_edit(&edit->edit, ok);
}
