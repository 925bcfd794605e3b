/* Packs many small pictures into a few large pages, so that a GPU can draw them together. */
#ifndef FB_IMAGE_ATLAS_H
#define FB_IMAGE_ATLAS_H

#include "Core/memory.h"

/* Shared by its cutouts and by the textures made from it. */
typedef struct AtlasPage {
    int references;
    uint32_t revision; /* counts the changes to its pixels */
    int usedHeight;
    SDL_Surface *pixels;
} AtlasPage;

typedef struct Cutout {
    AtlasPage *page;
    SDL_Rect rect;
    SDL_Rect ink; /* the part of `rect` that is not wholly clear */
} Cutout;

/* A part of a page as a GPU names it: its corners as fractions, clockwise from the one drawn at the top left. */
void fb_set_texels(SDL_FPoint texels[4], const AtlasPage *page, SDL_Rect rect, unsigned flip);

/* Rows of rectangles of like height, filled from the left, within a square. */
typedef struct ShelfPacker {
    int side;
    int usedHeight;
    ARRAY(SDL_Rect) shelves;
} ShelfPacker;

typedef enum PackResult { PACKED, PACK_FULL, PACK_FAILED } PackResult;

PackResult fb_pack_rect(ShelfPacker *packer, int width, int height, SDL_Point *at);

/* Zeroed but for `packer.side`, it is empty. */
typedef struct Atlas {
    ShelfPacker packer;
    AtlasPage *openPage;
} Atlas;

/* Copies a part of a surface in, upright. The caller gets a reference to the cutout's page. */
bool fb_add_to_atlas(Atlas *atlas, const SDL_Surface *pixels, SDL_Rect rect, bool rotated, Cutout *cutout);
void fb_free_atlas(Atlas *atlas);

void fb_release_page(AtlasPage *page);

#endif
