/* Rearranging, copying and pasting the rows of a frame table. */
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/bank_values.h"

static bool check_editable(Document *document, int sequence, const json_t *json, TableChange change)
{
    if (!fb_sequence_length(document, sequence))
        return FAIL("its frames are not known: mend its errors first");
    if (change == CHANGES_FRAMES && fb_is_amendment(json))
        return FAIL("its frames are a linked file's: press Copy, and rearrange the copy's");
    return true;
}

TableEdit fb_begin_table_edit(Document *document, int sequence, const char *label, TableChange change)
{
    TableEdit edit = { .edit = fb_begin_edit(document, label), .sequence = sequence };
    edit.json = fb_edit_sequence(&edit.edit, sequence);
    if (edit.json && check_editable(document, sequence, edit.json, change) &&
        fb_separate_facings(document, sequence, edit.json))
        edit.table = fb_spread_frames(document, sequence, edit.json);
    edit.rows = fb_table_rows(edit.table);
    return edit;
}

/* One that takes all the frames, and has nothing of its own on any, does well to follow. */
static bool follows_freely(const json_t *borrower, const json_t *facing, bool sameLength)
{
    if (fb_has_frame_data(borrower))
        return false;
    for (const char *const *key = FB_LIST("cells", "startFrame", "frameCount", "sockets"); *key; key++)
        if (fb_value_of(facing, *key))
            return false;
    return sameLength || !fb_value_of(borrower, "variants");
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
            follows_freely(old, fb_facing_json(old, i), sameLength))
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

static bool check_choice(const json_t *rows, FrameChoice choice)
{
    if (!rows)
        return false;
    for (int i = 0; i < choice.count; i++)
        if (!fb_check_frame_number(choice.frames[i], fb_size_of(rows)))
            return false;
    return choice.count > 0 || FAIL("no frames are selected");
}

static bool append_chosen(json_t *list, const json_t *rows, FrameChoice choice)
{
    for (int i = 0; i < choice.count; i++)
        if (!fb_json_append(list, json_incref(fb_item_of(rows, choice.frames[i]))))
            return false;
    return true;
}

enum { NOWHERE = -1 };

/* Puts the chosen rows before another, and either keeps them where they were too, or does not. */
static bool rearrange(Document *document, FrameChoice choice, const char *label, int before, bool keeps)
{
    TableEdit edit = fb_begin_table_edit(document, choice.sequence, label, CHANGES_FRAMES);
    json_t *rows = json_array();
    bool ok = check_choice(edit.rows, choice);
    for (int frame = 0, next = 0; ok && frame <= fb_size_of(edit.rows); frame++) {
        bool isChosen = next < choice.count && choice.frames[next] == frame;
        next += isChosen;
        if (frame == before)
            ok = append_chosen(rows, edit.rows, choice);
        if (ok && frame < fb_size_of(edit.rows) && (keeps || !isChosen))
            ok = fb_json_append(rows, json_incref(fb_item_of(edit.rows, frame)));
    }
    ok = ok && fb_json_set(edit.table, "rows", json_incref(rows));
    edit.rows = fb_table_rows(edit.table);
    json_decref(rows);
    return fb_finish_table_edit(&edit, ok);
}

bool fb_move_frames(Document *document, FrameChoice choice, int before)
{
    int length = fb_sequence_length(document, choice.sequence);
    return rearrange(document, choice, "Move frames", SDL_clamp(before, 0, length), false);
}

bool fb_duplicate_frames(Document *document, FrameChoice choice)
{
    return rearrange(document, choice, "Duplicate frames", choice.count ? choice.frames[choice.count - 1] + 1 : 0,
                     true);
}

bool fb_delete_frames(Document *document, FrameChoice choice)
{
    return rearrange(document, choice, "Delete frames", NOWHERE, false);
}

bool fb_reverse_frames(Document *document, FrameChoice choice)
{
    TableEdit edit = fb_begin_table_edit(document, choice.sequence, "Reverse frames", CHANGES_FRAMES);
    json_t *chosen = json_array();
    bool ok = check_choice(edit.rows, choice) && append_chosen(chosen, edit.rows, choice);
    for (int i = 0; ok && i < choice.count; i++)
        ok = fb_set_item(edit.rows, choice.frames[i], json_incref(fb_item_of(chosen, choice.count - 1 - i)));
    json_decref(chosen);
    return fb_finish_table_edit(&edit, ok);
}

bool fb_set_duration_of_frames(Document *document, FrameChoice choice, double seconds)
{
    if (choice.count == 1)
        return fb_set_frame_duration(document, choice.sequence, choice.frames[0], seconds);
    TableEdit edit = fb_begin_table_edit(document, choice.sequence, "Change frame durations", CHANGES_DATA);
    bool ok = check_choice(edit.rows, choice) && fb_check_duration(seconds);
    for (int i = 0; ok && i < choice.count; i++)
        ok = fb_json_set(fb_item_of(edit.rows, choice.frames[i]), "duration", json_real(seconds));
    return fb_finish_table_edit(&edit, ok);
}

/* A linked animation's boxes and events are as the flat bank has them. Its pictures cannot be named from here. */
static json_t *spread_for_copying(Document *document, int sequence)
{
    const FlatSequence *flat = fb_flat_sequence(document, sequence);
    const json_t *own = fb_sequence_json(document, sequence);
    bool isLinked = !fb_has_own_frames(own);
    if (!check_editable(document, sequence, own, CHANGES_DATA))
        return NULL;
    json_t *json = json_deep_copy(isLinked ? flat->at.json : own);
    if (isLinked)
        fb_remove_keys(json, FB_LIST("spritesheetId", "startFrame", "frameCount", "cells", "frames", "from",
                                     "facingRows", "variants"));
    bool ok = (json || OUT_OF_MEMORY()) && fb_separate_facings(document, sequence, json);
    json_t *table = ok ? fb_spread_frames(document, sequence, json) : NULL;
    json_decref(json);
    return table;
}

json_t *fb_copy_of_frames(Document *document, FrameChoice choice)
{
    MemoryMark mark = fb_mark_memory();
    json_t *table = spread_for_copying(document, choice.sequence);
    json_t *rows = json_array();
    bool ok = check_choice(fb_table_rows(table), choice) && append_chosen(rows, fb_table_rows(table), choice);
    for (int i = 0; i < fb_size_of(rows); i++)
        json_object_del(fb_item_of(rows, i), "was");
    ok = ok && fb_json_set(table, "rows", json_incref(rows));
    json_decref(rows);
    return fb_json_if(fb_check_memory(mark) && ok, table);
}

int fb_count_copied_frames(const json_t *copied)
{
    return fb_size_of(fb_table_rows(copied));
}

static bool take_ranges(TableEdit *edit, const json_t *copied)
{
    if (!edit->rows)
        return false;
    if (!fb_count_copied_frames(copied))
        return FAIL("no frames have been copied");
    return fb_json_update(fb_value_of(edit->table, "ranges"), json_incref(fb_value_of(copied, "ranges")));
}

/* An animation can hold only one section, and only if it does not loop. */
static void drop_held_sections(const json_t *table, json_t *row)
{
    json_t *ranges = fb_value_of(row, "ranges");
    const char *id = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(ranges, next, id, value)
    {
        if (fb_is_held_section(table, id))
            json_object_del(ranges, id);
    }
}

bool fb_insert_rows(TableEdit *edit, int before, const json_t *rows)
{
    before = SDL_clamp(before, 0, fb_size_of(edit->rows));
    const json_t *earlier = fb_item_of(edit->rows, before - 1);
    const json_t *later = fb_item_of(edit->rows, before);
    for (int i = 0; i < fb_size_of(rows); i++) {
        if (!fb_join_surrounding_ranges(edit->table, fb_item_of(rows, i), earlier, later))
            return false;
        if (json_array_insert(edit->rows, (size_t)before + (size_t)i, fb_item_of(rows, i)) != 0)
            return OUT_OF_MEMORY();
    }
    return true;
}

bool fb_paste_frames(Document *document, int sequence, int before, const json_t *copied)
{
    TableEdit edit = fb_begin_table_edit(document, sequence, "Paste frames", CHANGES_FRAMES);
    json_t *rows = json_deep_copy(fb_table_rows(copied));
    bool ok = take_ranges(&edit, copied) && (rows || OUT_OF_MEMORY());
    for (int i = 0; ok && i < fb_size_of(rows); i++)
        drop_held_sections(edit.table, fb_item_of(rows, i));
    ok = ok && fb_insert_rows(&edit, before, rows);
    json_decref(rows);
    return fb_finish_table_edit(&edit, ok);
}

bool fb_paste_marks(Document *document, int sequence, int first, const json_t *copied)
{
    TableEdit edit = fb_begin_table_edit(document, sequence, "Paste boxes and events", CHANGES_DATA);
    bool ok = take_ranges(&edit, copied) && fb_check_frame_number(first, fb_size_of(edit.rows));
    int pasted = 0;
    for (int i = 0; ok && i < fb_count_copied_frames(copied) && first + i < fb_size_of(edit.rows); i++) {
        json_t *ranges = fb_value_of(fb_item_of(fb_table_rows(copied), i), "ranges");
        for (void *range = json_object_iter(ranges); ok && range; range = json_object_iter_next(ranges, range)) {
            if (fb_range_kind(copied, json_object_iter_key(range)) == RANGE_SECTION)
                continue;
            pasted++;
            ok = fb_json_set(fb_value_of(fb_item_of(edit.rows, first + i), "ranges"), json_object_iter_key(range),
                             json_incref(json_object_iter_value(range)));
        }
    }
    return fb_finish_table_edit(&edit, ok && (pasted || FAIL("the copied frames have no boxes or events")));
}
