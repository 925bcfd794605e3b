/* Guessing a sheet's grid from its pixels, and saying how sure the guess is. */
#ifndef FB_IMAGE_GRID_GUESS_H
#define FB_IMAGE_GRID_GUESS_H

#include "Image/grid.h"

enum { MAX_GRID_GUESSES = 12 };

typedef struct GridGuess {
    SheetGrid grid;
    double score; /* a logarithm of odds: only the differences mean anything */
} GridGuess;

/* The likeliest first. There is always one, if only the whole image as one cell. */
typedef struct GridGuesses {
    GridGuess items[MAX_GRID_GUESSES];
    int count;
    bool fromDetail; /* the image is opaque, so its detail stood in for its shapes, which is weaker evidence */
} GridGuesses;

/* Every grid has all the ink in its cells. Fails only for want of memory. */
bool fb_guess_grids(const SDL_Surface *sheet, GridGuesses *guesses);

/* How many, from the first on, are likely enough to be worth a mention. */
int fb_count_likely_grids(const GridGuesses *guesses);

/* Whether the first has no rival, and is good in itself. */
bool fb_is_sure_guess(const GridGuesses *guesses);

/* NULL if none has cells of that size. */
const GridGuess *fb_find_guess(const GridGuesses *guesses, SDL_Point cellSize);

/* Adds evidence from elsewhere to the guess of that size, if there is one, and keeps the order right. */
void fb_favor_cell_size(GridGuesses *guesses, SDL_Point cellSize, double score);

#endif
