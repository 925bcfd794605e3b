/* Rearranging the rows of a frame table. */
#include "Editor/Model/frame_table.h"

bool fb_check_frame_choice(const json_t *rows, ChosenFrames choice)
{
    if (!rows)
        return false;
    for (int i = 0; i < choice.count; i++)
        if (!fb_check_frame_number(choice.frames[i], fb_size_of(rows)))
            return false;
    return choice.count > 0 || FAIL("no frames are selected");
}

bool fb_append_chosen_rows(json_t *list, const json_t *rows, ChosenFrames choice)
{
    for (int i = 0; i < choice.count; i++)
        if (!fb_json_append(list, json_incref(fb_item_of(rows, choice.frames[i]))))
            return false;
    return true;
}

enum { NOWHERE = -1 };

/* Puts the chosen rows before another, and either keeps them where they were too, or does not. */
static bool rearrange(Document *document, ChosenFrames choice, const char *label, int before, bool keeps)
{
    TableEdit edit = fb_begin_table_edit(document, choice.sequence, label, CHANGES_FRAMES);
    json_t *rows = json_array();
    bool ok = fb_check_frame_choice(edit.rows, choice);
    for (int frame = 0, next = 0; ok && frame <= fb_size_of(edit.rows); frame++) {
        bool isChosen = next < choice.count && choice.frames[next] == frame;
        next += isChosen;
        if (frame == before)
            ok = fb_append_chosen_rows(rows, edit.rows, choice);
        if (ok && frame < fb_size_of(edit.rows) && (keeps || !isChosen))
            ok = fb_json_append(rows, json_incref(fb_item_of(edit.rows, frame)));
    }
    ok = ok && fb_json_set(edit.table, "rows", json_incref(rows));
    edit.rows = fb_table_rows(edit.table);
    json_decref(rows);
    return fb_finish_table_edit(&edit, ok);
}

bool fb_move_frames(Document *document, ChosenFrames choice, int before)
{
    int length = fb_sequence_length(document, choice.sequence);
    return rearrange(document, choice, "Move frames", SDL_clamp(before, 0, length), false);
}

bool fb_duplicate_frames(Document *document, ChosenFrames choice)
{
    return rearrange(document, choice, "Duplicate frames", choice.count ? choice.frames[choice.count - 1] + 1 : 0,
                     true);
}

bool fb_delete_frames(Document *document, ChosenFrames choice)
{
    return rearrange(document, choice, "Delete frames", NOWHERE, false);
}

bool fb_reverse_frames(Document *document, ChosenFrames choice)
{
    TableEdit edit = fb_begin_table_edit(document, choice.sequence, "Reverse frames", CHANGES_FRAMES);
    json_t *chosen = json_array();
    bool ok = fb_check_frame_choice(edit.rows, choice) && fb_append_chosen_rows(chosen, edit.rows, choice);
    for (int i = 0; ok && i < choice.count; i++)
        ok = fb_set_item(edit.rows, choice.frames[i], json_incref(fb_item_of(chosen, choice.count - 1 - i)));
    json_decref(chosen);
    return fb_finish_table_edit(&edit, ok);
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
