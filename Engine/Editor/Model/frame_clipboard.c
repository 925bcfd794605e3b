/*
 * Copying and pasting frames. A copy is a frame table of the chosen rows. Frames that are another sequence's bring its
 * boxes and events by themselves, so those are in a second table, "shown", for when they are pasted without the frames.
 */
#include "Editor/Model/frame_table.h"
#include "Editor/Model/mark_editing.h"
#include "Formats/Bank/bank_values.h"

/* A linked animation's boxes and events are as the flat bank has them. Its pictures cannot be named from here. */
static json_t *new_sequence_to_copy(Document *document, int sequence)
{
    const json_t *own = fb_sequence_json(document, sequence);
    if (fb_has_own_frames(own))
        return json_deep_copy(own);
    json_t *json = json_deep_copy(fb_flat_sequence(document, sequence)->at.json);
    const char *key = NULL;
    json_t *value = NULL;
    void *next = NULL;
    json_object_foreach_safe(json, next, key, value)
    {
        if (fb_key_gives_frames(key))
            json_object_del(json, key);
    }
    return json;
}

/* Takes the JSON. */
static json_t *new_table_of_chosen(Document *document, ChosenFrames choice, json_t *json)
{
    bool ok = (json || OUT_OF_MEMORY()) && fb_separate_facings(document, choice.sequence, json);
    json_t *table = ok ? fb_spread_frames(document, choice.sequence, json) : NULL;
    json_t *rows = json_array();
    ok = fb_check_frame_choice(fb_table_rows(table), choice) &&
         fb_append_chosen_rows(rows, fb_table_rows(table), choice);
    for (int i = 0; i < fb_size_of(rows); i++)
        json_object_del(fb_item_of(rows, i), "was");
    ok = ok && fb_json_set(table, "rows", json_incref(rows));
    json_decref(rows);
    json_decref(json);
    return fb_json_if(ok, table);
}

static json_t *new_shown_table(Document *document, ChosenFrames choice)
{
    json_t *json = new_sequence_to_copy(document, choice.sequence);
    json = fb_json_if(fb_write_borrowed_marks(document, choice.sequence, json), json);
    return json ? new_table_of_chosen(document, choice, json) : NULL;
}

json_t *fb_copy_of_frames(Document *document, ChosenFrames choice)
{
    if (!fb_check_table_change(document, choice.sequence, CHANGES_DATA))
        return NULL;
    MemoryMark mark = fb_mark_memory();
    json_t *table = new_table_of_chosen(document, choice, new_sequence_to_copy(document, choice.sequence));
    bool ok = table != NULL;
    if (ok && fb_origin_of(fb_sequence_json(document, choice.sequence)))
        ok = fb_json_set(table, "shown", new_shown_table(document, choice));
    return fb_json_if(fb_check_memory(mark) && ok, table);
}

int fb_count_copied_frames(const json_t *copied)
{
    return fb_size_of(fb_table_rows(copied));
}

/* A hurtbox of the sequence's own replaces all that it inherits by that name, so those become its own first. */
static bool own_hurtboxes_named_in(TableEdit *edit, const json_t *copied, json_t *ranges)
{
    for (void *range = json_object_iter(ranges); range; range = json_object_iter_next(ranges, range)) {
        const char *id = json_object_iter_key(range);
        const char *name = fb_text_of(fb_value_of(fb_value_of(copied, "ranges"), id), "name");
        if (fb_range_kind(copied, id) == RANGE_HURTBOX && !fb_edit_hurtboxes_named(&edit->edit, edit->sequence, name))
            return false;
    }
    return true;
}

static bool prepare_paste(TableEdit *edit, const json_t *copied)
{
    if (!edit->json)
        return false;
    if (!fb_count_copied_frames(copied))
        return FAIL("no frames have been copied");
    bool hasHurtboxes = fb_count_marks(edit->edit.document, edit->sequence, MARK_HURTBOX) > 0;
    for (int i = 0; hasHurtboxes && i < fb_count_copied_frames(copied); i++)
        if (!own_hurtboxes_named_in(edit, copied, fb_value_of(fb_item_of(fb_table_rows(copied), i), "ranges")))
            return false;
    fb_spread_table_edit(edit);
    return edit->rows && fb_json_update(fb_value_of(edit->table, "ranges"), json_incref(fb_value_of(copied, "ranges")));
}

/* An animation can hold only one section, and only if it does not loop. */
static bool can_take_held_section(const FB_AnimationData *data)
{
    for (int i = 0; i < data->sectionCount; i++)
        if (data->sections[i].sustain)
            return false;
    return !data->loop;
}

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

bool fb_paste_frames(Document *document, int sequence, int before, const json_t *copied)
{
    TableEdit edit = fb_open_table_edit(document, sequence, "Paste frames", CHANGES_FRAMES);
    json_t *rows = json_deep_copy(fb_table_rows(copied));
    bool ok = prepare_paste(&edit, copied) && (rows || OUT_OF_MEMORY());
    bool canHold = can_take_held_section(&fb_flat_sequence(document, sequence)->data);
    for (int i = 0; ok && !canHold && i < fb_size_of(rows); i++)
        drop_held_sections(edit.table, fb_item_of(rows, i));
    ok = ok && fb_insert_rows(&edit, before, rows);
    json_decref(rows);
    return fb_finish_table_edit(&edit, ok);
}

bool fb_paste_marks(Document *document, int sequence, int first, const json_t *copied)
{
    if (fb_value_of(copied, "shown"))
        copied = fb_value_of(copied, "shown");
    TableEdit edit = fb_open_table_edit(document, sequence, "Paste boxes and events", CHANGES_DATA);
    bool ok = prepare_paste(&edit, copied) && fb_check_frame_number(first, fb_size_of(edit.rows));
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
