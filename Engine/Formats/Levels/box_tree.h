/*
 * Finds which of a fixed list of boxes touch an area, in the list's order, as drawing needs. Neighbours in the list are
 * paired under a box that holds both, and so on up, so it is quick as far as they lie near each other.
 */
#ifndef FB_FORMATS_LEVELS_BOX_TREE_H
#define FB_FORMATS_LEVELS_BOX_TREE_H

#include "Core/geometry.h"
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

#endif
