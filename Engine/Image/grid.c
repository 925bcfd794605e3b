#include "Image/grid.h"

#include "Image/axis_division.h"

#include <float.h>

static const double DRIFT_TOLERANCE = 1e-6;

/* Of the lines with ink in a cell that has some, from the cell's start. */
static double middle_of_picture(const Profile *profile, int start, int side)
{
    int first = start;
    int end = start + side;
    while (fb_ink_between(profile, first, first + 1) == 0)
        first++;
    while (fb_ink_between(profile, end - 1, end) == 0)
        end--;
    return (first + end) / 2.0 - start;
}

/* How far the pictures wander within their cells, as a variance. There must be one. */
static double measure_drift(const Profile *profile, Division division)
{
    double sum = 0;
    double sumOfSquares = 0;
    for (int cell = 0; cell < division.cells; cell++) {
        int start = fb_cell_start(division, cell);
        if (fb_ink_between(profile, start, start + division.side) == 0)
            continue;
        double middle = middle_of_picture(profile, start, division.side);
        sum += middle;
        sumOfSquares += middle * middle;
    }
    int pictures = fb_count_pictures(profile, division);
    return sumOfSquares / pictures - sum * sum / pictures / pictures;
}

/* Counts the cells. Only a plain grid may stop short of the far edge. */
static bool fit_division(const Profile *profile, Division *division)
{
    division->cells =
        (profile->length - 2 * division->margin + division->spacing) / (division->side + division->spacing);
    int end = fb_cell_start(*division, division->cells) - division->spacing;
    bool fills = end + division->margin == profile->length || (division->margin == 0 && division->spacing == 0);
    return division->cells >= 1 && fills && fb_has_clear_gaps(profile, *division) &&
           fb_count_pictures(profile, *division) > 0;
}

bool fb_fit_grid(const SDL_Surface *sheet, SDL_Point cellSize, SheetGrid *grid)
{
    *grid = (SheetGrid){ .cellSize = cellSize, .columns = sheet->w / cellSize.x, .rows = sheet->h / cellSize.y };
    if (sheet->w % cellSize.x == 0 && sheet->h % cellSize.y == 0)
        return true;
    SheetProfile profile;
    if (!fb_profile_sheet(sheet, &profile))
        return false;

    double leastDrift = DBL_MAX;
    for (int margin = 0; margin <= MAX_GRID_GAP; margin++) {
        for (int spacing = 0; spacing <= MAX_GRID_GAP; spacing++) {
            Division across = { .side = cellSize.x, .margin = margin, .spacing = spacing };
            Division down = { .side = cellSize.y, .margin = margin, .spacing = spacing };
            if (!fit_division(&profile.columns, &across) || !fit_division(&profile.rows, &down))
                continue;
            double drift = measure_drift(&profile.columns, across) + measure_drift(&profile.rows, down);
            if (drift < leastDrift - DRIFT_TOLERANCE) {
                *grid = (SheetGrid){ cellSize, across.cells, down.cells, spacing, margin };
                leastDrift = drift;
            }
        }
    }
    fb_free_sheet_profile(&profile);
    return true;
}
