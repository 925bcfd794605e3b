/*
 * Finds which of a fixed list of boxes touch an area, in the list's order, as drawing needs. Neighbours in the list are
 * paired under a box that holds both, and so on up, so it is quick as far as they lie near each other.
 */
#ifndef FB_FORMATS_LEVELS_BOX_TREE_H
#define FB_FORMATS_LEVELS_BOX_TREE_H

#include "Core/memory.h"

/* Empty when zeroed. */
typedef struct BoxTree {
    SDL_FRect *nodes; /* from 1, with the children of n at 2n and 2n + 1. A negative width is no box */
    int firstLeaf;
} BoxTree;

typedef SDL_FRect BoxGetter(const void *owner, int index);

bool fb_build_box_tree(BoxTree *tree, int count, BoxGetter *GetBox, const void *owner);
void fb_free_box_tree(BoxTree *tree);

/* The first from that index on which touches the area; -1 if there is none. */
int fb_next_box_in(const BoxTree *tree, SDL_FRect area, int from);

/* Unlike overlapping, this counts edges, and boxes of no size. */
static inline bool fb_boxes_touch(SDL_FRect a, SDL_FRect b)
{
    return a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h;
}

SDL_FRect fb_box_round_both(SDL_FRect a, SDL_FRect b);

/* There is at least one. */
SDL_FRect fb_box_round_points(const SDL_FPoint *points, int count);

/* Clockwise from the top left, turned about the pivot. */
void fb_turned_corners(SDL_FRect box, SDL_FPoint pivot, float degrees, SDL_FPoint corners[4]);

#endif
