/* The arithmetic of a sheet's grid, for animations in code, for banks and for the editor alike. */
#ifndef FB_IMAGE_GRID_ARITHMETIC_H
#define FB_IMAGE_GRID_ARITHMETIC_H

#include "Image/grid.h"

/* An image's width or its height. */
typedef struct GridAxis {
    int length;
    int spacing, margin;
} GridAxis;

/* The side of each of that many cells, rounded down. False if pixels are left over, or there is no room. */
static inline bool fb_divide_axis(GridAxis axis, int count, int *cellSide)
{
    int room = axis.length - 2 * axis.margin + axis.spacing;
    *cellSide = room / count - axis.spacing;
    return *cellSide > 0 && room % count == 0;
}

/* How many cells fit, if there is no margin on the far side. */
static inline int fb_cells_to_edge(GridAxis axis, int cellSide)
{
    return (axis.length - axis.margin + axis.spacing) / (cellSide + axis.spacing);
}

/* Many tools leave out the margin on the far side, so it only counts where it could be taken for another cell. */
static inline int fb_cells_within_margin(GridAxis axis, int cellSide)
{
    if (axis.margin >= cellSide + axis.spacing)
        axis.length -= axis.margin;
    return fb_cells_to_edge(axis, cellSide);
}

/* Whether fb_grid_cell gives a rectangle within the image. Any cell may be asked about. */
static inline bool fb_grid_cell_fits(const SheetGrid *grid, int cell, const SDL_Surface *image)
{
    return cell % grid->columns <
               fb_cells_to_edge((GridAxis){ image->w, grid->spacing, grid->margin }, grid->cellSize.x) &&
           cell / grid->columns <
               fb_cells_to_edge((GridAxis){ image->h, grid->spacing, grid->margin }, grid->cellSize.y);
}

#endif
