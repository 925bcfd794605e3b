/* Packs many small pictures into a few large pages, so that a GPU can draw them together. A large one is a page. */
#ifndef FB_IMAGE_ATLAS_H
#define FB_IMAGE_ATLAS_H

#include "Image/pixels.h"
#include "Image/shelf_packer.h"

enum { REMEMBERED_CHANGES = 16 };

typedef struct AtlasPage {
    SDL_Surface *pixels; /* NULL once its last cutout has gone, and only textures of it are left */
    uint32_t revision;   /* counts the changes to its pixels */
    bool shared;         /* among pictures, or else it is one large picture */
    int holders;         /* texture caches, which the struct outlives its pixels for */
    struct Atlas *atlas; /* NULL once that is gone */
    ShelfPacker packer;
    SDL_Rect changes[REMEMBERED_CHANGES]; /* the latest, by the revision that each began from */
} AtlasPage;

typedef struct Cutout {
    AtlasPage *page;
    SDL_Rect rect;
    SDL_Rect ink;    /* nothing in `rect` is visible outside it */
    AlphaKind alpha; /* of the ink */
    int shelfHeight;
    bool bare; /* it is a part of another cutout, so other pixels may touch its edges */
} Cutout;

/* Zeroed but for `side`, it is empty. */
typedef struct Atlas {
    int side;
    ARRAY(AtlasPage *) sharedPages;
    ARRAY(AtlasPage *) largePages;
} Atlas;

/*
 * Copies a part of a surface in, upright, with its edges repeated round it. A whole surface that is too large to share
 * a page is not copied, so it must not change afterwards.
 */
bool fb_add_to_atlas(Atlas *atlas, SDL_Surface *pixels, SDL_Rect rect, bool rotated, Cutout *cutout);

/* Gives back the room of what was added, once. A cutout with no page, or a bare one, has none. */
void fb_remove_from_atlas(const Cutout *cutout);

/* `rect` is from the cutout's corner. The part lasts as long as the whole does. */
Cutout fb_part_of_cutout(const Cutout *whole, SDL_Rect rect);

/* Narrows its ink to what is visible, and notes the kind of alpha there. */
void fb_find_ink(Cutout *cutout);

/* Pages that still have cutouts live on. */
void fb_free_atlas(Atlas *atlas);
size_t fb_atlas_bytes(const Atlas *atlas);

void fb_hold_page(AtlasPage *page);
void fb_release_page(AtlasPage *page);

/* A bare cutout is sampled this many texels further in, so that a pixel exactly on its edge is not a neighbour's. */
static inline float fb_texel_inset(const Cutout *cutout)
{
    return cutout->bare ? 1.0F / 128 : 0;
}

/* A part of a cutout as a GPU names it: its corners as fractions, clockwise from the one drawn at the top left. */
void fb_set_texels(SDL_FPoint texels[4], const Cutout *cutout, SDL_Rect rect, unsigned flip);

#endif
