#include "Formats/Import/cut_import.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Bank/bank_values.h"
#include "Formats/Import/packed_frame.h"
#include "Formats/Import/plain_frames.h"
#include "Image/color_key.h"

#include <string.h>

enum { MOST_OTHER_SIZES = 3 };

static bool set_cells(json_t *sequence, const int *cells, int count)
{
    if (cells[count - 1] == count - 1)
        return fb_json_set(sequence, "startFrame", json_integer(0)) &&
               fb_json_set(sequence, "frameCount", json_integer(count));
    for (int i = 0; i < count; i++)
        if (!fb_json_append_to(sequence, "cells", json_integer(cells[i])))
            return false;
    return true;
}

/* Each stands in the middle of the bottom edge of a frame that would hold any of them. */
static bool set_pictures(json_t *sequence, const Pictures *pictures)
{
    SDL_Point size = { 0 };
    for (int i = 0; i < pictures->count; i++)
        size = (SDL_Point){ SDL_max(size.x, pictures->items[i].w), SDL_max(size.y, pictures->items[i].h) };

    for (int i = 0; i < pictures->count; i++) {
        SDL_Rect rect = pictures->items[i];
        SDL_Rect placed = { (size.x - rect.w) / 2, size.y - rect.h, rect.w, rect.h };
        json_t *frame = json_object();
        if (!fb_json_append_to(sequence, "frames", frame) || !fb_json_set(frame, "srcRect", fb_json_new_rect(rect)) ||
            !fb_set_frame_trim(frame, placed, size))
            return false;
    }
    return fb_json_set(sequence, "pivot", json_string("bottom"));
}

bool fb_import_cut(Import *import, const SheetCut *cut, const char *sheetId, const char *image, const char *name)
{
    json_t *sheet = fb_import_sheet(import, sheetId, image);
    json_t *sequence = sheet ? fb_import_plain_sequence(import, name, sheetId) : NULL;
    if (!sequence)
        return false;
    if (cut->pictures.count > 0)
        return set_pictures(sequence, &cut->pictures);
    return fb_write_grid(sheet, cut->grid, cut->grid.columns * cut->grid.rows) &&
           set_cells(sequence, cut->cells.items, cut->cells.count);
}

typedef struct SizeList {
    char text[96];
} SizeList;

/* ". They may be 16x32 or 64x32", of the likely sizes other than the one taken; "" if there are none. */
static SizeList list_other_sizes(const SheetCut *cut)
{
    SizeList list = { "" };
    int likely = cut->guesses.count > 0 ? fb_count_likely_grids(&cut->guesses) : 0;
    for (int i = 0, listed = 0; i < likely && listed < MOST_OTHER_SIZES; i++) {
        SDL_Point size = cut->guesses.items[i].grid.cellSize;
        if (fb_same_size(size, cut->grid.cellSize))
            continue;
        size_t length = SDL_strlen(list.text);
        SDL_snprintf(list.text + length, sizeof list.text - length, "%s %dx%d", listed ? " or" : ". They may be",
                     size.x, size.y);
        listed++;
    }
    return list;
}

static void warn_of_one_frame(const Loader *loader, const char *path, const SheetCut *cut)
{
    fb_add_problem(loader->problems, SEVERITY_WARNING, path, NULL,
                   "it is taken as one frame. If it has more, %s%s. If they are in no grid, %s",
                   fb_advise(loader, REMEDY_FRAME_SIZE).text, list_other_sizes(cut).text,
                   fb_advise(loader, REMEDY_CUT_INTO_PICTURES).text);
}

static void warn_of_size(const Loader *loader, const char *path, const SheetCut *cut)
{
    const char *reason = "as a guess";
    if (cut->doubt == DOUBT_NAME_DISAGREES)
        reason = cut->basis == CUT_BY_NAME ? "as its name says, though its pixels do not bear that out"
                                           : "as its pixels suggest, though its name says otherwise";
    SDL_Point size = cut->grid.cellSize;
    fb_add_problem(loader->problems, SEVERITY_WARNING, path, NULL,
                   "it is cut into frames of %dx%d %s%s. To settle it, %s, or for a sheet with no grid %s", size.x,
                   size.y, reason, list_other_sizes(cut).text, fb_advise_frame_size(loader, size).text,
                   fb_advise(loader, REMEDY_CUT_INTO_PICTURES).text);
}

static void warn_of_overlap(const Loader *loader, const char *path, const Pictures *pictures)
{
    int frame = fb_find_overlapping_picture(pictures);
    fb_add_problem(loader->problems, SEVERITY_WARNING, path, NULL,
                   "the picture at %d,%d (frame %d) reaches into the rectangle of another, so each may show a bit of "
                   "the other. Move them apart",
                   pictures->items[frame].x, pictures->items[frame].y, frame);
}

void fb_warn_of_doubt(const Loader *loader, const char *path, const SheetCut *cut)
{
    if (cut->doubt == DOUBT_NONE)
        return;
    if (cut->doubt == DOUBT_OVERLAP)
        warn_of_overlap(loader, path, &cut->pictures);
    else if (cut->doubt == DOUBT_PIXELS_LEFT_OUT)
        fb_add_problem(loader->problems, SEVERITY_WARNING, path, NULL,
                       "the frame size does not divide the image, so pixels at its right or bottom are in no frame");
    else if (fb_same_size(cut->grid.cellSize, cut->imageSize))
        warn_of_one_frame(loader, path, cut);
    else
        warn_of_size(loader, path, cut);
}

void fb_warn_of_background(const Loader *loader, const char *path, const SheetCut *cut)
{
    if (!cut->background)
        return;
    Remedy remedy = { REMEDY_COLOR_KEY, .colorKey = cut->background };
    ColorKeyText key = fb_color_key_text(cut->background);
    fb_add_problem(loader->problems, SEVERITY_WARNING, path, NULL,
                   "it has no transparency, and is drawn on %s, which will show round each frame. To remove that, %s",
                   key.text, fb_word_remedy(loader->wording, remedy).text);
}

static bool file_holds(const Files *files, const char *path, const char *word)
{
    size_t size = 0;
    char *text = fb_file_info(files, path).kind == PATH_FILE ? fb_read_file(files, path, &size) : NULL;
    bool holds = text && strstr(text, word);
    SDL_free(text);
    return holds;
}

bool fb_warn_of_atlas_beside(const Loader *loader, const char *path, const SheetCut *cut)
{
    /* The word tells each from a bank or a level of that name. */
    static const struct {
        const char *extension, *word;
    } KINDS[] = { { "json", "\"sourceSize\"" }, { "xml", "<SubTexture" }, { "atlas", "size:" } };
    if (cut->basis == CUT_AS_ASKED || !fb_has_image_extension(path))
        return true;
    MemoryMark mark = fb_mark_memory();
    for (size_t i = 0; i < SDL_arraysize(KINDS); i++) {
        char *atlas = fb_format("%.*s.%s", (int)(strrchr(path, '.') - path), path, KINDS[i].extension);
        if (atlas && file_holds(loader->files, atlas, KINDS[i].word))
            fb_add_problem(loader->problems, SEVERITY_WARNING, path, NULL,
                           "it is read as a bare sheet, though \"%s\" beside it lists its frames: give that file",
                           fb_path_name(atlas));
        SDL_free(atlas);
    }
    return fb_check_memory(mark);
}
