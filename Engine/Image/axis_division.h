/* One axis of a sheet, cut into equal cells, and how much the pixels speak for that. */
#ifndef FB_IMAGE_AXIS_DIVISION_H
#define FB_IMAGE_AXIS_DIVISION_H

#include "Image/sheet_profile.h"

/* The widest margin or spacing that is looked for. */
enum { MAX_GRID_GAP = 16 };

typedef struct Division {
    int cells, side;
    int margin, spacing;
} Division;

static inline int fb_cell_start(Division division, int cell)
{
    return division.margin + cell * (division.side + division.spacing);
}

/* How many of the cells hold any ink. */
int fb_count_pictures(const Profile *profile, Division division);

/* Whether the margin, the spacing and all past the last cell are without ink. */
bool fb_has_clear_gaps(const Profile *profile, Division division);

/*
 * The logarithm of the odds that the division is right, against leaving the axis whole. It must be one cell, or have
 * two pictures at least.
 */
double fb_score_division(const Profile *profile, Division division);

/* The likeliest that leave a blank strip at the far edge, as on a canvas of a round size. Returns how many. */
int fb_find_short_divisions(const Profile *profile, Division found[2]);

#endif
