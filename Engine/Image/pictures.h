/* Finding the separate pictures on a sheet that was packed by hand, with no grid. */
#ifndef FB_IMAGE_PICTURES_H
#define FB_IMAGE_PICTURES_H

#include "Core/memory.h"

typedef ARRAY(SDL_Rect) Pictures;

/*
 * Fills an empty list with the bounds of each, in rows from the top and then from the left. A speck, such as a spark,
 * is part of the picture that it is near.
 */
bool fb_find_pictures(const SDL_Surface *sheet, Pictures *pictures);

/* Where the bounds of interlocking pictures overlap, each shows a bit of the other. The first such one, or -1. */
int fb_find_overlapping_picture(const Pictures *pictures);

#endif
