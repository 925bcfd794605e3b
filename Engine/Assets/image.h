/* An image, and the cutouts that are drawn from it. */
#ifndef FB_ASSETS_IMAGE_H
#define FB_ASSETS_IMAGE_H

#include "Assets/registry.h"
#include "Image/atlas.h"
#include "Image/pixels.h"

/* How an image's colours change as it loads. */
typedef struct Palette {
    const FB_ColorSwap *swaps;
    int count;
    uint32_t colorKey;
} Palette;

static inline bool fb_changes_colors(Palette palette)
{
    return palette.count || palette.colorKey;
}

bool fb_check_palette(Palette palette);
bool fb_same_palette(Palette a, Palette b);

typedef struct Image {
    Asset asset;
    Asset *file;   /* that it was read from, if any. Each use of the image is a use of that too */
    bool replaced; /* its file has changed, and the store now holds a newer image */
    SDL_Surface *pixels;

    /* A recoloured image shares its original's pixels, and changes the colours of what is cut from them. */
    struct Image *original;
    Palette palette;

    Cutout whole; /* with a page, once it is drawn from its own pixels */
    ARRAY(Cutout) cutouts;
    IdMap cutoutNumbers;
} Image;

/* Takes the surface, even if it fails, and recolours it. The caller gets a use. */
Image *fb_create_image(SDL_Surface *pixels, Palette palette);

/* The palette must outlive the image. The caller gets a use. */
Image *fb_create_recolored_image(Image *original, Palette palette);

void fb_retain_image(Image *image);

/* Takes NULL. */
void fb_release_image(Image *image);

/* Where images are drawn from. */
typedef struct ImageAtlas {
    Atlas pages;

    /*
     * Each image is kept once, and its cutouts are parts of it. Otherwise, as for a game that does its own drawing and
     * may filter, each cutout is a copy with a border.
     */
    bool keepsImagesWhole;
} ImageAtlas;

/* Gives it its `whole`, if it can have one, so that no cutout will need a copy. False if memory ran out. */
bool fb_prepare_image(ImageAtlas *atlas, Image *image);

/* The rectangle must lie within the image. The cutout lasts as long as the image does. */
bool fb_cut_image(ImageAtlas *atlas, Image *image, SDL_Rect rect, bool rotated, Cutout *cutout);

/* The same, but the image keeps no note of it: the caller ends it with fb_remove_from_atlas. */
bool fb_cut_image_once(ImageAtlas *atlas, Image *image, SDL_Rect rect, bool rotated, Cutout *cutout);

#endif
