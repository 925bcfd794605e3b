#include "Formats/Import/sheet_cutting.h"

#include "Core/error.h"
#include "Formats/Import/name_hints.h"
#include "Formats/Import/plain_frames.h"
#include "Image/color_key.h"
#include "Image/pixels.h"

/* A smaller number in a name is more often a count than a size. */
enum { LEAST_NAMED_SIDE = 8 };

/* A name is believed over the pixels, but not in silence when they favour another grid by this much. */
static const double CONTRADICTING_LEAD = 7;

bool fb_check_frame_size(SDL_Point frameSize, SDL_Point imageSize)
{
    if (frameSize.x == 0 && frameSize.y == 0)
        return true;
    if (frameSize.x < 1 || frameSize.y < 1 || frameSize.x > imageSize.x || frameSize.y > imageSize.y)
        return FAIL("frames of %dx%d do not fit the image, which is %dx%d", frameSize.x, frameSize.y, imageSize.x,
                    imageSize.y);
    return fb_check_import_frames((int64_t)(imageSize.x / frameSize.x) * (imageSize.y / frameSize.y));
}

static bool is_blank(const SDL_Surface *sheet, SDL_Rect rect)
{
    return fb_visible_part(sheet, rect).w == 0;
}

static SDL_Point end_of_grid(const SheetGrid *grid)
{
    SDL_Rect last = fb_grid_cell(grid, grid->columns * grid->rows - 1);
    return (SDL_Point){ last.x + last.w + grid->margin, last.y + last.h + grid->margin };
}

static bool leaves_pixels_out(const SDL_Surface *sheet, const SheetGrid *grid)
{
    SDL_Point end = end_of_grid(grid);
    return !is_blank(sheet, (SDL_Rect){ end.x, 0, sheet->w - end.x, sheet->h }) ||
           !is_blank(sheet, (SDL_Rect){ 0, end.y, sheet->w, sheet->h - end.y });
}

/* Blank cells at the end of a row are unused. One among the pictures is a frame of nothing, as in a blink. */
static bool list_used_cells(const SDL_Surface *sheet, SheetCut *cut)
{
    const SheetGrid *grid = &cut->grid;
    int count = grid->columns * grid->rows;
    if (!fb_check_import_frames(count) || !ARRAY_RESERVE(cut->cells, count))
        return false;
    cut->cells.count = 0;
    for (int first = 0; first < count; first += grid->columns) {
        int end = first + grid->columns;
        while (end > first && is_blank(sheet, fb_grid_cell(grid, end - 1)))
            end--;
        for (int cell = first; cell < end; cell++)
            cut->cells.items[cut->cells.count++] = cell;
    }
    if (cut->cells.count == 0)
        cut->cells.items[cut->cells.count++] = 0;
    return true;
}

CutDoubt fb_doubt_of_best_guess(const SheetCut *cut)
{
    bool fillsImage = fb_same_size(end_of_grid(&cut->guesses.items[0].grid), cut->imageSize);
    return fillsImage && fb_is_sure_guess(&cut->guesses) ? DOUBT_NONE : DOUBT_GUESSED;
}

static void take_best_guess(SheetCut *cut)
{
    cut->basis = CUT_BY_PIXELS;
    cut->grid = cut->guesses.items[0].grid;
    cut->doubt = fb_doubt_of_best_guess(cut);
}

/* The cell size that the hint stands for on this image, or zero. */
static SDL_Point size_from_hint(NameHint hint, const SheetCut *cut)
{
    SDL_Point numbers = hint.numbers;
    const SheetGrid *best = &cut->guesses.items[0].grid;
    if (fb_same_size(numbers, (SDL_Point){ best->columns, best->rows }))
        return best->cellSize;
    if (hint.kind == HINT_SIZE) {
        if (fb_same_size(numbers, (SDL_Point){ best->rows, best->columns }))
            return best->cellSize;
        if (SDL_min(numbers.x, numbers.y) >= LEAST_NAMED_SIDE || fb_find_guess(&cut->guesses, numbers))
            return numbers;
    }
    if (cut->imageSize.x % numbers.x == 0 && cut->imageSize.y % numbers.y == 0)
        return (SDL_Point){ cut->imageSize.x / numbers.x, cut->imageSize.y / numbers.y };
    return hint.kind == HINT_SIZE ? numbers : (SDL_Point){ 0 };
}

static bool pixels_contradict(const GridGuesses *guesses, SDL_Point cellSize)
{
    const GridGuess *named = fb_find_guess(guesses, cellSize);
    if (!named)
        return fb_is_sure_guess(guesses);
    return fb_is_sure_guess(guesses) && guesses->items[0].score - named->score > CONTRADICTING_LEAD;
}

/* In place of the best guess, if it fits the image. */
static bool believe_name(const SDL_Surface *sheet, NameHint hint, SheetCut *cut)
{
    SDL_Point size = size_from_hint(hint, cut);
    if (fb_same_size(size, cut->grid.cellSize)) {
        cut->basis = CUT_BY_NAME;
        cut->doubt = DOUBT_NONE;
        return true;
    }
    /* The size of the whole image may be no more than that. */
    bool isImageSize = fb_same_size(size, cut->imageSize);
    bool overruled = isImageSize && cut->doubt == DOUBT_NONE;
    cut->doubt = DOUBT_NAME_DISAGREES;
    if (overruled || size.x < 1 || size.x > sheet->w || size.y > sheet->h)
        return true;

    SheetGrid grid;
    if (!fb_fit_grid(sheet, size, &grid))
        return false;
    if (leaves_pixels_out(sheet, &grid))
        return true;
    cut->grid = grid;
    cut->basis = CUT_BY_NAME;
    bool fillsImage = fb_same_size(end_of_grid(&grid), cut->imageSize);
    if (fillsImage && !isImageSize && !pixels_contradict(&cut->guesses, size))
        cut->doubt = DOUBT_NONE;
    return true;
}

static bool find_grid(const SDL_Surface *sheet, const FB_AnimationFile *file, SheetCut *cut)
{
    if (file->frameSize.x) {
        if (!fb_fit_grid(sheet, file->frameSize, &cut->grid))
            return false;
        cut->doubt = leaves_pixels_out(sheet, &cut->grid) ? DOUBT_PIXELS_LEFT_OUT : DOUBT_NONE;
        return true;
    }
    if (!fb_guess_grids(sheet, &cut->guesses))
        return false;
    take_best_guess(cut);
    NameHint hint = fb_read_name_hint(file->path);
    return hint.kind == HINT_NONE || believe_name(sheet, hint, cut);
}

static bool cut_into_pictures(const SDL_Surface *sheet, SheetCut *cut)
{
    if (!fb_find_pictures(sheet, &cut->pictures))
        return false;
    if (cut->pictures.count == 0)
        return FAIL("it has no pictures to cut out: every pixel is transparent");
    cut->doubt = fb_find_overlapping_picture(&cut->pictures) >= 0 ? DOUBT_OVERLAP : DOUBT_NONE;
    return fb_check_import_frames(cut->pictures.count);
}

/* NULL in `copy` if the image serves as it is. */
static bool copy_if_keyed(const SDL_Surface *image, uint32_t key, SDL_Surface **copy)
{
    *copy = NULL;
    if (!key)
        return true;
    *copy = fb_crop_surface(image, (SDL_Rect){ 0, 0, image->w, image->h }, false);
    if (*copy)
        fb_apply_color_key(*copy, key);
    return *copy != NULL;
}

static bool cut_keyed_sheet(const SDL_Surface *sheet, const FB_AnimationFile *file, SheetCut *cut)
{
    if (file->cut == FB_CUT_PICTURES)
        return cut_into_pictures(sheet, cut);
    return find_grid(sheet, file, cut) && list_used_cells(sheet, cut);
}

bool fb_cut_sheet(const SDL_Surface *image, const FB_AnimationFile *file, SheetCut *cut)
{
    SDL_Point size = { image->w, image->h };
    *cut = (SheetCut){ .imageSize = size, .grid = { .cellSize = size, .columns = 1, .rows = 1 } };
    if (file->cut == FB_CUT_NONE)
        return list_used_cells(image, cut);
    if (!fb_check_frame_size(file->frameSize, size))
        return false;

    /* With a size, opaque cells are all frames, whatever their colour. */
    if (!file->colorKey && !file->frameSize.x)
        cut->background = fb_find_background(image);
    SDL_Surface *keyed = NULL;
    if (!copy_if_keyed(image, file->colorKey ? file->colorKey : cut->background, &keyed))
        return false;
    bool ok = cut_keyed_sheet(keyed ? keyed : image, file, cut);
    SDL_FreeSurface(keyed);
    return ok;
}

bool fb_cut_by_best_guess(const SDL_Surface *image, uint32_t colorKey, SheetCut *cut)
{
    if (!fb_same_size(cut->imageSize, (SDL_Point){ image->w, image->h }))
        return FAIL("it changed while it was being read");
    SDL_Surface *keyed = NULL;
    if (!copy_if_keyed(image, colorKey ? colorKey : cut->background, &keyed))
        return false;
    take_best_guess(cut);
    bool ok = list_used_cells(keyed ? keyed : image, cut);
    SDL_FreeSurface(keyed);
    return ok;
}

void fb_free_sheet_cut(SheetCut *cut)
{
    ARRAY_FREE(cut->cells);
    ARRAY_FREE(cut->pictures);
}
