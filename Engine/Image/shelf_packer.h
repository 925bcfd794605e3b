/* Finds room for rectangles within a square, on shelves of like height. Room that is given back is used again. */
#ifndef FB_IMAGE_SHELF_PACKER_H
#define FB_IMAGE_SHELF_PACKER_H

#include "Core/memory.h"

/* Zeroed but for `side`, it is empty. */
typedef struct ShelfPacker {
    int side;
    int usedHeight; /* all below it is free */
    int slotCount;
    ARRAY(SDL_Rect) gaps; /* free parts of shelves. One of the whole width can be cut to any height */
} ShelfPacker;

typedef enum PackResult { PACKED, PACK_FULL, PACK_FAILED } PackResult;

/* The slot has the width asked for, and the height of its shelf. */
PackResult fb_pack_rect(ShelfPacker *packer, int width, int height, SDL_Rect *slot);
void fb_unpack_rect(ShelfPacker *packer, SDL_Rect slot);

/* Leaves it empty. */
void fb_free_packer(ShelfPacker *packer);

#endif
