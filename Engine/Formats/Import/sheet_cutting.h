/* Cutting one image into frames, from its pixels, its name and the caller's options. No file is read. */
#ifndef FB_FORMATS_IMPORT_SHEET_CUTTING_H
#define FB_FORMATS_IMPORT_SHEET_CUTTING_H

#include "Image/grid_guess.h"
#include "Image/pictures.h"

#include <flipbook/animation_set.h>

typedef enum CutBasis { CUT_AS_ASKED, CUT_BY_NAME, CUT_BY_PIXELS } CutBasis;

typedef enum CutDoubt {
    DOUBT_NONE,
    DOUBT_GUESSED,         /* another grid is nearly as likely, or none is good */
    DOUBT_NAME_DISAGREES,  /* with the pixels, whichever of them was believed */
    DOUBT_PIXELS_LEFT_OUT, /* by the size that was asked for */
    DOUBT_OVERLAP          /* of two pictures' bounds */
} CutDoubt;

typedef struct SheetCut {
    SDL_Point imageSize;
    CutBasis basis;
    CutDoubt doubt;
    uint32_t background; /* the key of a flat colour that was taken for the gaps, though none was asked for */

    /* The frames are either these cells of the grid, or else these pictures. */
    SheetGrid grid;
    ARRAY(int) cells;
    Pictures pictures;

    GridGuesses guesses; /* none if it was cut as asked */
} SheetCut;

/* Goes by the file's `frameSize`, `cut` and `colorKey`, and the name in its `path`. Free the cut even if it fails. */
bool fb_cut_sheet(const SDL_Surface *image, const FB_AnimationFile *file, SheetCut *cut);

/* Cuts the same image by the first of its guesses, after those have been given more evidence. */
bool fb_cut_by_best_guess(const SDL_Surface *image, uint32_t colorKey, SheetCut *cut);

/* The doubt that there is in cutting by the first of its guesses. */
CutDoubt fb_doubt_of_best_guess(const SheetCut *cut);

void fb_free_sheet_cut(SheetCut *cut);

/* For refusing a size from the image's header, before it is decoded. */
bool fb_check_frame_size(SDL_Point frameSize, SDL_Point imageSize);

static inline int fb_count_cut_frames(const SheetCut *cut)
{
    return cut->cells.count + cut->pictures.count;
}

static inline bool fb_same_size(SDL_Point a, SDL_Point b)
{
    return a.x == b.x && a.y == b.y;
}

#endif
