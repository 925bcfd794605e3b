/* How a sheet is divided into cells. */
#ifndef FB_IMAGE_GRID_H
#define FB_IMAGE_GRID_H

#include <flipbook/base.h>

typedef struct SheetGrid {
    SDL_Point cellSize;
    int columns, rows;
    int spacing; /* between cells */
    int margin;  /* round all the cells */
} SheetGrid;

/* The likeliest of fb_guess_grids, which grid_guess.h has. Fails only for want of memory. */
bool fb_detect_grid(const SDL_Surface *sheet, SheetGrid *grid);

/* The grid of cells of this size, which must fit the image, with the margin and spacing that the gaps show. */
bool fb_fit_grid(const SDL_Surface *sheet, SDL_Point cellSize, SheetGrid *grid);

/* Cells count across and then down. */
static inline SDL_Rect fb_grid_cell(const SheetGrid *grid, int cell)
{
    return (SDL_Rect){ grid->margin + cell % grid->columns * (grid->cellSize.x + grid->spacing),
                       grid->margin + cell / grid->columns * (grid->cellSize.y + grid->spacing), grid->cellSize.x,
                       grid->cellSize.y };
}

#endif
