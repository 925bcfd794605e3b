/* An image alone: one animation, of the cells of a grid that the caller gives or the gaps show. */
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/picture_importers.h"
#include "Formats/Import/plain_frames.h"
#include "Image/decode.h"
#include "Image/grid.h"
#include "Image/image_header.h"
#include "Image/pixels.h"

static bool is_image(const Import *import)
{
    return fb_looks_like_image(import->bytes, import->size);
}

static bool is_blank(const SDL_Surface *sheet, SDL_Rect rect)
{
    return fb_visible_part(sheet, rect).w == 0;
}

static void warn(const Import *import, const char *message)
{
    fb_add_problem(import->loader->problems, SEVERITY_WARNING, import->file->path, NULL, "%s", message);
}

/* From the header, so that nothing is decoded for a size that will be refused. */
static bool check_frame_size(const Import *import)
{
    SDL_Point size = import->file->frameSize;
    ImageHeader image;
    if (size.x == 0 && size.y == 0)
        return true;
    if (!fb_check_image_header(import->bytes, import->size, &image))
        return false;
    if (size.x < 1 || size.y < 1 || size.x > image.width || size.y > image.height)
        return FAIL("frames of %dx%d do not fit the image, which is %dx%d", size.x, size.y, image.width, image.height);
    return fb_check_import_frames((int64_t)(image.width / size.x) * (image.height / size.y));
}

static bool find_grid(const Import *import, const SDL_Surface *sheet, SheetGrid *grid)
{
    SDL_Point size = import->file->frameSize;
    if (size.x == 0 && size.y == 0) {
        if (!fb_detect_grid(sheet, grid))
            return false;
        if (grid->columns * grid->rows == 1)
            warn(import, "no transparent gaps divide it evenly, so it is one frame. If it has more, give their size");
        return true;
    }
    if (!fb_fit_grid(sheet, size, grid))
        return false;

    SDL_Rect last = fb_grid_cell(grid, grid->columns * grid->rows - 1);
    SDL_Point end = { last.x + last.w, last.y + last.h };
    if (!is_blank(sheet, (SDL_Rect){ end.x, 0, sheet->w - end.x, sheet->h }) ||
        !is_blank(sheet, (SDL_Rect){ 0, end.y, sheet->w, sheet->h - end.y }))
        warn(import, "the frame size does not divide the image, so pixels at its right or bottom are in no frame");
    return true;
}

static bool add_sheet(Import *import, const SheetGrid *grid)
{
    json_t *sheet = fb_import_sheet(import, "sheet", fb_path_name(import->file->path));
    json_t *measures = json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:i}", "frameWidth", grid->cellSize.x, "frameHeight",
                                 grid->cellSize.y, "columns", grid->columns, "rows", grid->rows, "totalFrames",
                                 grid->columns * grid->rows, "spacing", grid->spacing, "margin", grid->margin);
    return json_object_update_new(sheet, measures) == 0 || OUT_OF_MEMORY();
}

/* Blank cells at the end of a row are unused. One among the pictures is a frame of nothing, as in a blink. */
static bool list_used_cells(const SDL_Surface *sheet, const SheetGrid *grid, json_t *cells)
{
    for (int first = 0; first < grid->columns * grid->rows; first += grid->columns) {
        int end = first + grid->columns;
        while (end > first && is_blank(sheet, fb_grid_cell(grid, end - 1)))
            end--;
        for (int cell = first; cell < end; cell++)
            if (!fb_json_append(cells, json_integer(cell)))
                return false;
    }
    return json_array_size(cells) > 0 || fb_json_append(cells, json_integer(0));
}

static bool add_sequence(Import *import, json_t *cells)
{
    json_t *sequence = fb_import_plain_sequence(import, "", "sheet");
    json_int_t count = (json_int_t)json_array_size(cells);
    if (json_integer_value(json_array_get(cells, (size_t)count - 1)) != count - 1)
        return fb_json_set(sequence, "cells", json_incref(cells));
    return fb_json_set(sequence, "startFrame", json_integer(0)) &&
           fb_json_set(sequence, "frameCount", json_integer(count));
}

static bool fill_from_sheet(Import *import)
{
    SDL_Surface *sheet = check_frame_size(import) ? fb_decode_image(import->bytes, import->size) : NULL;
    json_t *cells = json_array();
    SheetGrid grid;
    bool ok = sheet && find_grid(import, sheet, &grid) && fb_check_import_frames((int64_t)grid.columns * grid.rows) &&
              add_sheet(import, &grid) && list_used_cells(sheet, &grid, cells) && add_sequence(import, cells);
    json_decref(cells);
    SDL_FreeSurface(sheet);
    return ok;
}

const Importer fb_sheet_importer = { "sheet image", CONTENT_BINARY, is_image, fill_from_sheet };
