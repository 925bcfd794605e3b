/* Images, each loaded once however many use it, and the atlas that their frames are cut into. */
#ifndef FB_ASSETS_IMAGE_STORE_H
#define FB_ASSETS_IMAGE_STORE_H

#include "Assets/watcher.h"
#include "Image/atlas.h"
#include "Image/pixels.h"

typedef struct Palette {
    const FB_ColorSwap *swaps;
    int count;
} Palette;

typedef struct Image {
    int references;
    bool replaced; /* its file has changed, and the store now holds a newer image */
    SDL_Surface *pixels;
    ARRAY(Cutout) cutouts;
    IdMap cutoutNumbers;
} Image;

typedef struct StoredImage {
    Image *image;
    const char *path;
    Palette palette;
    uint64_t stamp;
    char *problem; /* why its latest reload failed */
} StoredImage;

typedef struct ImageStore {
    int references;
    Files files;
    Watcher watcher; /* fb_reload_images has it look at all that it watches */
    Atlas atlas;
    ARRAY(StoredImage) images;
    Names keys;         /* a palette with a name as it was asked for, or with a real path */
    IdMap imageNumbers; /* by key */
    Arena arena;
} ImageStore;

ImageStore *fb_create_image_store(const char *assetRoot, FB_AssetReader reader);
void fb_retain_image_store(ImageStore *store);
void fb_release_image_store(ImageStore *store);

bool fb_check_palette(Palette palette);
bool fb_same_palette(Palette a, Palette b);

/* By a name under the asset root, or by a path that fb_find_file gave. The store keeps the reference. */
Image *fb_load_image(ImageStore *store, const char *name, Palette palette);
Image *fb_load_found_image(ImageStore *store, const char *path, Palette palette);
bool fb_holds_found_image(ImageStore *store, const char *path, Palette palette);

/* Replaces the images whose files have changed, and says if there were any. One that cannot be read stays, with a
 * `problem`. */
bool fb_reload_images(ImageStore *store);

/* The first of those problems; NULL if there is none. */
const char *fb_image_problem(const ImageStore *store);

/* Takes the surface, even if it fails, and recolours it. The caller gets the reference. */
Image *fb_create_image(SDL_Surface *pixels, Palette palette);
void fb_retain_image(Image *image);
void fb_release_image(Image *image);

/* The rectangle must lie within the image. The cutout lasts as long as the image does. */
bool fb_cut_image(ImageStore *store, Image *image, SDL_Rect rect, bool rotated, Cutout *cutout);

#endif
