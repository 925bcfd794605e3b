#include "Editor/Model/sheet_edits.h"

#include "Animation/Set/frame.h"
#include "Core/paths.h"
#include "Editor/Model/frame_table.h"
#include "Formats/Compile/compilation.h"

static const json_t *sheet_json(const Document *document, int sheet)
{
    return fb_part_json(document->bank.json, (Part){ PART_SHEET, sheet, 0 });
}

int fb_add_sheet(Document *document, const char *imageFile)
{
    char *absolute = fb_absolute_path(imageFile);
    char *stem =
        absolute && fb_load_found_image(document->store, absolute, (Palette){ 0 }) ? fb_path_stem(absolute) : NULL;
    json_t *sheet = stem ? json_pack("{s:o, s:o}", "id", fb_free_name(document, NULL, PART_SHEET, stem), "path",
                                     fb_path_from_document(document, absolute))
                         : NULL;
    SDL_free(stem);
    SDL_free(absolute);
    Edit edit = fb_begin_edit(document, "Add spritesheet");
    return fb_finish_with_part(&edit, PART_SHEET, 0, sheet);
}

static SDL_Surface *image_of(Document *document, const json_t *sheet)
{
    SDL_Surface *page = fb_find_page(&document->bank, fb_text_of(sheet, "path"));
    if (page)
        return page;
    char *found = fb_find_from_document(document, fb_text_of(sheet, "path"));
    const Image *image = found ? fb_load_found_image(document->store, found, (Palette){ 0 }) : NULL;
    SDL_free(found);
    return image ? image->pixels : NULL;
}

SDL_Surface *fb_sheet_image(Document *document, int sheet)
{
    return image_of(document, sheet_json(document, sheet));
}

static SheetGrid grid_of(Document *document, const json_t *sheet, int *cellCount)
{
    static const SDL_Surface NO_IMAGE;
    JsonAt at = fb_quietly(sheet);
    SheetGrid grid = fb_read_grid(&at, NULL, cellCount);
    if (grid.cellSize.x && grid.cellSize.y && grid.columns && grid.rows)
        return grid;
    const SDL_Surface *image = image_of(document, sheet);
    return fb_read_grid(&at, image ? image : &NO_IMAGE, cellCount);
}

SheetGrid fb_sheet_grid(Document *document, int sheet)
{
    return grid_of(document, sheet_json(document, sheet), &(int){ 0 });
}

int fb_sheet_cell_count(Document *document, int sheet)
{
    int count = 0;
    grid_of(document, sheet_json(document, sheet), &count);
    return count;
}

/* A sequence that runs to the sheet's end would change length with the grid, from under its events and durations. */
static bool pin_lengths(Edit *edit, const char *id)
{
    bool ok = true;
    for (int i = 0; ok && i < fb_size_of(fb_list_json(edit->root, PART_SEQUENCE, 0)); i++) {
        Part part = { PART_SEQUENCE, i, 0 };
        const json_t *sequence = fb_part_json(edit->root, part);
        bool isOpenEnded = id && fb_same_text(fb_text_of(sequence, "spritesheetId"), id) &&
                           !fb_value_of(sequence, "frameCount") && !fb_value_of(sequence, "cells") &&
                           !fb_value_of(sequence, "frames");
        if (isOpenEnded && fb_has_frame_data(sequence)) {
            int length = fb_flat_sequence(edit->document, i)->data.frameCount;
            ok = !length || fb_json_set(fb_edit_part(edit, part), "frameCount", json_integer(length));
        }
    }
    return ok;
}

static bool check_grid(SheetGrid grid)
{
    int least = SDL_min(SDL_min(grid.columns, grid.rows), SDL_min(grid.spacing, grid.margin));
    int most = SDL_max(SDL_max(grid.columns, grid.rows), SDL_max(grid.spacing, grid.margin));
    if (SDL_min(grid.cellSize.x, grid.cellSize.y) < 1 || SDL_max(grid.cellSize.x, grid.cellSize.y) > MAX_IMAGE_SIDE)
        return FAIL("a cell's sides must be from 1 to %d", MAX_IMAGE_SIDE);
    return (least >= 0 && most <= MAX_IMAGE_SIDE) ||
           FAIL("columns, rows, spacing and margin must be from 0 to %d", MAX_IMAGE_SIDE);
}

/* A last row that is not full stays so, for as long as the rows and columns do. */
static bool write_grid(Document *document, json_t *sheet, SheetGrid grid)
{
    int oldCount = 0;
    int count = 0;
    SheetGrid old = grid_of(document, sheet, &oldCount);
    if (!fb_write_grid(sheet, grid, 0))
        return false;
    grid = grid_of(document, sheet, &count);
    return fb_write_grid(sheet, grid, grid.columns == old.columns && grid.rows == old.rows ? oldCount : count);
}

bool fb_change_grid(Edit *edit, json_t *sheet, SheetGrid grid)
{
    json_object_del(sheet, "pictures");
    return check_grid(grid) && pin_lengths(edit, fb_text_of(sheet, "id")) && write_grid(edit->document, sheet, grid);
}

bool fb_set_sheet_grid(Document *document, int sheet, SheetGrid grid)
{
    Part part = { PART_SHEET, sheet, 0 };
    Edit edit = fb_begin_edit(document, "Change grid");
    json_t *json = fb_edit_part(&edit, part);
    return fb_finish_edit(&edit, json && fb_change_grid(&edit, json, grid));
}

SDL_FPoint fb_sheet_hotspot(Document *document, int sheet)
{
    const json_t *json = sheet_json(document, sheet);
    bool hasOwn = fb_value_of(json, "pivot") || fb_value_of(json, "hotspot");
    FB_Pivot pivot = fb_read_pivot(fb_quietly(fb_value_of(hasOwn ? json : document->bank.json, "pivot")));
    if (!fb_is_pivot_set(pivot))
        return fb_read_point(fb_quietly(fb_value_of(json, "hotspot")), (SDL_FPoint){ 0.5F, 0.5F });
    SDL_Point cell = fb_sheet_grid(document, sheet).cellSize;
    return fb_add(fb_anchor_fraction(pivot.anchor),
                  (SDL_FPoint){ pivot.offset.x / (float)cell.x, pivot.offset.y / (float)cell.y });
}

bool fb_set_sheet_hotspot(Document *document, int sheet, SDL_FPoint hotspot)
{
    Edit edit = fb_begin_edit(document, "Move hotspot");
    json_t *json = fb_check_point(hotspot) ? fb_edit_part(&edit, (Part){ PART_SHEET, sheet, 0 }) : NULL;
    json_object_del(json, "pivot");
    return fb_finish_edit(&edit, json && fb_json_set(json, "hotspot", fb_new_tidy_point(hotspot)));
}

int fb_count_sheet_users(const Document *document, int sheet)
{
    return fb_count_users(document->bank.json, fb_text_of(sheet_json(document, sheet), "id"));
}
