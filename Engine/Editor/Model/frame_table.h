/*
 * A sequence as a table with a row for each frame, which holds all that belongs to that drawing. Whatever changes the
 * frames spreads the sequence out, works on whole rows, and gathers it again, so nothing can be left behind.
 *
 *     { "rows": [{ "pictures": { FACING: as in `frames` }, "sockets": { FACING: { NAME: point } }, "duration",
 * "motion", "ranges": { ID: its box on this frame, or true }, "was": the frame's number }], "ranges": { ID: { "kind",
 * "name", "json": the event, hurtbox or section } },
 *       "foreign": keys that are the game's own }
 *
 * A picture that is another animation's is { "from", "cell" }. An amendment's rows have no pictures.
 */
#ifndef FB_EDITOR_MODEL_FRAME_TABLE_H
#define FB_EDITOR_MODEL_FRAME_TABLE_H

#include "Editor/Model/editing.h"
#include "Editor/Model/frame_edits.h"
#include "Editor/Model/json_values.h"
#include "Formats/Bank/later_keys.h"

/* `json` is a copy of the sequence, with any facingRows made into variants. It is not whole again until gathered. */
json_t *fb_spread_frames(Document *document, int sequence, json_t *json);
bool fb_gather_frames(Document *document, int sequence, json_t *json, const json_t *table);

static inline json_t *fb_table_rows(const json_t *table)
{
    return json_object_get(table, "rows");
}

/* Whether it has anything on its frames, besides their pictures. */
bool fb_has_frame_data(const json_t *sequence);

/* Whether its frames have another animation's timing and motion, unless it gives its own. */
static inline bool fb_inherits_frame_data(const json_t *sequence)
{
    return fb_is_amendment(sequence) || fb_borrows_frames(sequence);
}

/* The animation whose frames a sequence, variant or picture takes, or NULL. */
static inline const char *fb_origin_of(const json_t *json)
{
    return fb_borrows_frames(json) ? fb_text_of(json, "from") : NULL;
}

/* The sequence at 0, and then its variants. NULL past the last. */
static inline json_t *fb_facing_json(const json_t *sequence, int index)
{
    return index ? fb_item_of(fb_value_of(sequence, "variants"), index - 1) : (json_t *)sequence;
}

/* Of a sequence or variant that has `cells`, or a run of them. */
int fb_cell_at(const json_t *facing, int frame);

/* A row's key for a sequence or variant. */
const char *fb_facing_key(const json_t *facing);

/* Gives a sequence or variant these `frames`, in the shortest way that says them all. */
bool fb_write_frames(json_t *facing, json_t *frames);

/* sheet_frames.c: as a row has them. NULL with an error. */
json_t *fb_new_sheet_pictures(Document *document, SheetFrames frames, bool areCells);

/* new_sequences.c: one that is `from` the other, and plays as that does. Takes the name. */
json_t *fb_new_borrower(json_t *name, const FlatSequence *origin);

/* durations.c */

/* As a row has it: 0 where the sequence leaves it to the animation that it amends or is made from. */
double fb_stored_duration(Document *document, int sequence, const json_t *json, int frame);
bool fb_write_durations(Document *document, int sequence, json_t *json, const json_t *rows);

/* motion_edits.c: takes the list, which has a point for each frame. */
bool fb_write_motion(json_t *json, json_t *points);
json_t *fb_new_motion(SDL_FPoint motion);

/* sheet_edits.c */
bool fb_change_grid(Edit *edit, json_t *sheet, SheetGrid grid);

/* sequence_frames.c */
bool fb_check_sequence_length(int count);

/* frame_ranges.c */

typedef enum RangeKind { RANGE_EVENT, RANGE_HURTBOX, RANGE_SECTION, RANGE_KIND_COUNT } RangeKind;

static inline RangeKind fb_range_kind(const json_t *table, const char *id)
{
    return (RangeKind)fb_count_of(json_object_get(json_object_get(table, "ranges"), id), "kind", 0);
}

FB_Facing fb_range_facing(const json_t *table, const char *id);
bool fb_is_held_section(const json_t *table, const char *id);
bool fb_spread_ranges(json_t *table, const json_t *sequence);

/* A range whose rows are no longer together becomes one for each unbroken run of them. */
bool fb_gather_ranges(json_t *sequence, const json_t *table);

/* For a row that goes between two others, either of which may be NULL. */
bool fb_join_surrounding_ranges(const json_t *table, json_t *row, const json_t *before, const json_t *after);

/* table_edits.c */

typedef struct TableEdit {
    Edit edit;
    int sequence;
    json_t *json;
    json_t *table, *rows; /* NULL, with an error, if it could not begin */
} TableEdit;

/* A linked file's frames can be given other data, but not other pictures or another order. */
typedef enum TableChange { CHANGES_DATA, CHANGES_FRAMES, REPLACES_FRAMES } TableChange;
bool fb_check_table_change(Document *document, int sequence, TableChange change);

TableEdit fb_begin_table_edit(Document *document, int sequence, const char *label, TableChange change);
bool fb_finish_table_edit(TableEdit *edit, bool ok);

/* The two halves of beginning, for changes to the sequence between them. Its JSON is NULL if the first failed. */
TableEdit fb_open_table_edit(Document *document, int sequence, const char *label, TableChange change);
void fb_spread_table_edit(TableEdit *edit);

/* frame_edits.c */

bool fb_check_frame_choice(const json_t *rows, ChosenFrames choice);
bool fb_append_chosen_rows(json_t *list, const json_t *rows, ChosenFrames choice);

/* For new rows, which it changes. */
bool fb_insert_rows(TableEdit *edit, int before, const json_t *rows);

/* frame_points.c: keeps new frames' sockets and boxes as far from the pivot as on the frame that they came from. */
bool fb_carry_from_pivot(Document *document, int sequence, int first, int count, int model);

/* Makes what was drawn from one rectangle of a sheet come from another, with its points and boxes where they were. */
bool fb_follow_picture(Edit *edit, const char *sheetId, SDL_Rect old, SDL_Rect rect);

#endif
