/* Giving a sequence new drawings, from a sheet or an image. */
#include "Editor/Model/frame_table.h"
#include "Editor/Model/sheet_edits.h"

json_t *fb_new_sheet_pictures(Document *document, SheetFrames frames, bool areCells)
{
    const char *id = fb_sheet_id_for_frames(document, frames.sheet, 0, frames.count);
    json_t *pictures = json_array();
    bool ok = id != NULL;
    for (int i = 0; ok && i < frames.count; i++) {
        int number = frames.numbers[i];
        if (number < 0 || number > (areCells ? MAX_IMAGE_PIXELS : fb_count_sheet_pictures(document, frames.sheet) - 1))
            ok = FAIL("there is no %s %d", areCells ? "cell" : "picture", number);
        else if (areCells)
            ok = fb_json_append(pictures, json_pack("{s:i, s:s}", "cell", number, "spritesheetId", id));
        else
            ok = fb_json_append(pictures, json_pack("{s:o, s:s, s:s}", "srcRect",
                                                    fb_json_new_rect(fb_sheet_picture(document, frames.sheet, number)),
                                                    "spritesheetId", id, "pivot", "bottom"));
    }
    return fb_json_if(ok, pictures);
}

static bool same_value(const json_t *a, const json_t *b, const char *key)
{
    return fb_value_of(a, key) == fb_value_of(b, key) || json_equal(fb_value_of(a, key), fb_value_of(b, key));
}

static bool are_cells_of_one_sheet(const json_t *a, const json_t *b)
{
    return fb_value_of(a, "cell") && fb_value_of(b, "cell") && same_value(a, b, "spritesheetId");
}

static json_t *first_picture(const json_t *row)
{
    return json_object_iter_value(json_object_iter(fb_value_of(row, "pictures")));
}

static int sheet_of(const Document *document, const json_t *picture)
{
    return fb_index_of(document->bank.json, PART_SHEET, fb_text_of(picture, "spritesheetId"));
}

/* Of the row's facings, the one that a new picture is for: that on the same row of the sheet, or else the first. */
static const json_t *picture_in_line(Document *document, const json_t *row, const json_t *picture)
{
    json_t *pictures = fb_value_of(row, "pictures");
    if (json_object_size(pictures) == 1 || !fb_value_of(picture, "cell"))
        return first_picture(row);
    int columns = fb_sheet_grid(document, sheet_of(document, picture)).columns;
    for (void *member = json_object_iter(pictures); member; member = json_object_iter_next(pictures, member)) {
        const json_t *other = json_object_iter_value(member);
        if (are_cells_of_one_sheet(other, picture) &&
            fb_count_of(other, "cell", 0) / columns == fb_count_of(picture, "cell", 0) / columns)
            return other;
    }
    return first_picture(row);
}

/* The cell that lies from `picture` as `old` does from `inLine`, or -1. The first may be of another sheet. */
static int cell_in_same_place(Document *document, const json_t *old, const json_t *inLine, const json_t *picture)
{
    if (!are_cells_of_one_sheet(old, inLine) || !fb_value_of(picture, "cell"))
        return -1;
    int oldColumns = SDL_max(fb_sheet_grid(document, sheet_of(document, old)).columns, 1);
    int from = fb_count_of(inLine, "cell", 0);
    int to = fb_count_of(old, "cell", 0);
    int64_t cell = fb_count_of(picture, "cell", 0) + to % oldColumns - from % oldColumns;
    cell +=
        (int64_t)(to / oldColumns - from / oldColumns) * fb_sheet_grid(document, sheet_of(document, picture)).columns;
    return cell >= 0 && cell < fb_sheet_cell_count(document, sheet_of(document, picture)) ? (int)cell : -1;
}

/* What takes the place of `old`, in a row where `picture` takes that of `inLine`. */
static json_t *new_picture_like(Document *document, const json_t *old, const json_t *inLine, const json_t *picture)
{
    int cell = old == inLine ? fb_count_of(picture, "cell", -1) : cell_in_same_place(document, old, inLine, picture);
    if (old != inLine && cell < 0) {
        fb_set_error("its other facings would get no new drawing: pick cells of a sheet that has them all");
        return NULL;
    }
    json_t *copy = json_deep_copy(are_cells_of_one_sheet(old, picture) ? old : picture);
    bool sharesPivot = fb_value_of(old, "path") && fb_value_of(picture, "path") && fb_value_of(old, "pivot");
    bool ok = !sharesPivot || fb_json_set(copy, "pivot", json_deep_copy(fb_value_of(old, "pivot")));
    return fb_json_if(ok && (cell < 0 || fb_json_set(copy, "cell", json_integer(cell))), copy);
}

/* A copy of a row, with another drawing. */
static json_t *new_row_like(Document *document, const json_t *model, const json_t *picture)
{
    json_t *row = json_deep_copy(model);
    json_t *pictures = fb_value_of(model, "pictures");
    const json_t *inLine = picture_in_line(document, model, picture);
    bool ok = true;
    for (void *member = json_object_iter(pictures); ok && member; member = json_object_iter_next(pictures, member)) {
        json_t *like = new_picture_like(document, json_object_iter_value(member), inLine, picture);
        ok = like && fb_json_set(fb_value_of(row, "pictures"), json_object_iter_key(member), like);
    }
    return fb_json_if(ok, row);
}

/* It has its neighbour's sockets, and nothing else. */
static json_t *new_blank_row(Document *document, const json_t *neighbour, const json_t *picture)
{
    json_t *row = new_row_like(document, neighbour, picture);
    if (!row)
        return NULL;
    fb_remove_keys(row, FB_LIST("was", "duration", "motion"));
    json_object_clear(fb_value_of(row, "ranges"));
    return row;
}

static bool check_frames_are_own(const Document *document, int sequence)
{
    const char *origin = fb_origin_of(fb_sequence_json(document, sequence));
    return !origin ||
           FAIL("its frames are those of \"%s\": give that one new drawings, and copy or join it again", origin);
}

static bool insert_blank_rows(Document *document, int sequence, int before, int model, const json_t *pictures)
{
    TableEdit edit = fb_begin_table_edit(document, sequence, "Insert frames", CHANGES_FRAMES);
    json_t *rows = json_array();
    bool ok = edit.rows && check_frames_are_own(document, sequence);
    for (int i = 0; ok && i < fb_size_of(pictures); i++) {
        json_t *row = new_blank_row(document, fb_item_of(edit.rows, model), fb_item_of(pictures, i));
        ok = row && fb_json_append(rows, row);
    }
    ok = ok && fb_insert_rows(&edit, before, rows);
    json_decref(rows);
    return fb_finish_table_edit(&edit, ok);
}

/* Takes the pictures. NULL fails with the error as it is. Their pivots are only known once they are in the sequence. */
static bool insert_pictures(Document *document, int sequence, int before, json_t *pictures)
{
    if (!pictures)
        return false;
    int count = fb_size_of(pictures);
    before = SDL_clamp(before, 0, fb_sequence_length(document, sequence));
    fb_begin_gesture(document);
    bool ok = insert_blank_rows(document, sequence, before, SDL_max(before - 1, 0), pictures);
    if (ok && !fb_flat_sequence(document, sequence)->broken &&
        !fb_carry_from_pivot(document, sequence, before, count, before ? before - 1 : count)) {
        fb_undo(document);
        ok = false;
    }
    fb_end_gesture(document);
    json_decref(pictures);
    return ok;
}

bool fb_insert_frames(Document *document, int sequence, int before, SheetFrames frames)
{
    return insert_pictures(document, sequence, before,
                           fb_new_sheet_pictures(document, frames, !fb_has_pictures(document, frames.sheet)));
}

bool fb_insert_image(Document *document, int sequence, int before, const char *file)
{
    if (!fb_load_found_image(document->store, file, (Palette){ 0 }))
        return false;
    return insert_pictures(document, sequence, before,
                           json_pack("[{s:o}]", "path", fb_path_from_document(document, file)));
}

static char *new_drawing_key(const json_t *picture)
{
    const json_t *rect = fb_value_of(picture, "srcRect");
    const char *id = fb_text_of(picture, "spritesheetId");
    return fb_format("%d %d %d %s", fb_count_of(picture, "cell", -1), fb_count_of(rect, "x", -1),
                     fb_count_of(rect, "y", -1), id ? id : "");
}

/* For each picture, the first row with that drawing that no earlier one has taken, or null. Those leave `rows`. */
static json_t *take_matching_rows(json_t *rows, const json_t *pictures)
{
    json_t *byDrawing = json_object();
    json_t *matches = json_array();
    bool ok = true;
    for (int i = fb_size_of(rows) - 1; ok && i >= 0; i--) {
        char *key = new_drawing_key(first_picture(fb_item_of(rows, i)));
        ok = key && fb_json_append_to(byDrawing, key, json_integer(i));
        SDL_free(key);
    }
    for (int i = 0; ok && i < fb_size_of(pictures); i++) {
        char *key = new_drawing_key(fb_item_of(pictures, i));
        json_t *waiting = key ? fb_value_of(byDrawing, key) : NULL;
        int row = (int)fb_number_in(fb_item_of(waiting, fb_size_of(waiting) - 1), -1);
        json_array_remove(waiting, json_array_size(waiting) - 1);
        ok = key && fb_json_append(matches, row < 0 ? json_null() : json_incref(fb_item_of(rows, row)));
        if (ok && row >= 0)
            ok = fb_set_item(rows, row, json_null());
        SDL_free(key);
    }
    json_decref(byDrawing);
    return fb_json_if(ok, matches);
}

static bool replace_rows(TableEdit *edit, const json_t *pictures)
{
    Document *document = edit->edit.document;
    json_t *old = json_copy(edit->rows);
    json_t *matches = old ? take_matching_rows(edit->rows, pictures) : NULL;
    bool ok = matches != NULL;
    for (int i = 0; ok && i < fb_size_of(matches); i++) {
        if (!json_is_null(fb_item_of(matches, i)) || !json_is_object(fb_item_of(edit->rows, i)))
            continue;
        json_t *row = new_row_like(document, fb_item_of(old, i), fb_item_of(pictures, i));
        ok = row && fb_set_item(matches, i, row);
    }
    for (int i = 0, next = 0; ok && i < fb_size_of(matches); i++) {
        if (!json_is_null(fb_item_of(matches, i)))
            continue;
        while (next <= i || json_is_null(fb_item_of(matches, next)))
            next++;
        const json_t *earlier = fb_item_of(matches, i - 1);
        json_t *row = new_blank_row(document, earlier ? earlier : fb_item_of(old, 0), fb_item_of(pictures, i));
        ok = row && fb_set_item(matches, i, row) &&
             fb_join_surrounding_ranges(edit->table, row, earlier, fb_item_of(matches, next));
    }
    json_decref(old);
    ok = fb_json_if(ok, matches) && fb_json_set(edit->table, "rows", matches);
    edit->rows = fb_table_rows(edit->table);
    return ok;
}

/* Where the old frames are not known, nothing can be matched with them. */
static bool start_afresh(Document *document, int sequence, const json_t *pictures)
{
    Edit edit = fb_begin_edit(document, "Change frames");
    json_t *json = fb_edit_sequence(&edit, sequence);
    if (fb_origin_of(json))
        fb_remove_keys(json, FB_LIST("from", "keepEvents"));
    fb_remove_keys(json, fb_cell_keys);
    return fb_finish_edit(&edit, json && fb_json_set(json, "frames", json_deep_copy(pictures)));
}

/* Takes the pictures. NULL fails with the error as it is. */
static bool replace_pictures(Document *document, int sequence, json_t *pictures)
{
    if (!pictures)
        return false;
    bool ok = false;
    if (fb_sequence_length(document, sequence)) {
        TableEdit edit = fb_begin_table_edit(document, sequence, "Change frames", REPLACES_FRAMES);
        ok = edit.rows && check_frames_are_own(document, sequence) && replace_rows(&edit, pictures);
        ok = fb_finish_table_edit(&edit, ok);
    } else {
        ok = start_afresh(document, sequence, pictures);
    }
    json_decref(pictures);
    return ok;
}

bool fb_replace_frames(Document *document, int sequence, SheetFrames frames)
{
    return replace_pictures(document, sequence,
                            fb_new_sheet_pictures(document, frames, !fb_has_pictures(document, frames.sheet)));
}

bool fb_set_sequence_cells(Document *document, int sequence, int sheet, const int *cells, int cellCount)
{
    return replace_pictures(document, sequence,
                            fb_new_sheet_pictures(document, (SheetFrames){ sheet, cells, cellCount }, true));
}

bool fb_set_sequence_range(Document *document, int sequence, int sheet, int startFrame, int frameCount)
{
    int *cells = fb_sheet_id_for_frames(document, sheet, startFrame, frameCount)
                     ? fb_allocate((size_t)frameCount, sizeof *cells)
                     : NULL;
    for (int i = 0; cells && i < frameCount; i++)
        cells[i] = startFrame + i;
    bool ok = cells && fb_set_sequence_cells(document, sequence, sheet, cells, frameCount);
    SDL_free(cells);
    return ok;
}
