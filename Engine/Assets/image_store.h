/* What an engine, or a set without one, has loaded: the registry, the watcher, and each image file once. */
#ifndef FB_ASSETS_IMAGE_STORE_H
#define FB_ASSETS_IMAGE_STORE_H

#include "Assets/image.h"
#include "Assets/watcher.h"

/* A file in some colours, through all its reloads. */
typedef struct ImageFile {
    Asset asset;
    Image *image; /* the latest that could be read */

    /* In its own colours. */
    Watch *watch;
    char *problem; /* why its latest reload failed */

    /* In others. */
    struct ImageFile *original; /* a use */
    uint32_t colorKey;
    int swapCount;
    FB_ColorSwap swaps[];
} ImageFile;

typedef struct ImageStore {
    int references;
    Files files;
    Watcher watcher;
    Registry registry;
    ImageAtlas atlas;
} ImageStore;

ImageStore *fb_create_image_store(const char *assetRoot, FB_AssetReader reader);
void fb_retain_image_store(ImageStore *store);
void fb_release_image_store(ImageStore *store);

/* By a name under the asset root, or by a path that fb_find_file gave. Unless retained, it lasts until a collection. */
Image *fb_load_image(ImageStore *store, const char *name, Palette palette);
Image *fb_load_found_image(ImageStore *store, const char *path, Palette palette);
bool fb_holds_found_image(ImageStore *store, const char *path);

/* What has taken the place of an image that was `replaced`. */
static inline Image *fb_latest_image(const Image *image)
{
    return ((const ImageFile *)image->file)->image;
}

/* Goes through the files in their own colours, from a cursor of 0. NULL at the end. */
ImageFile *fb_next_image_file(const ImageStore *store, int *cursor);

/*
 * Replaces the images whose files the watcher has seen change, and says if there were any. One that cannot be read
 * stays, with a `problem`.
 */
bool fb_replace_changed_images(ImageStore *store);

/* The same, after the watcher has looked at all that it watches. */
bool fb_reload_images(ImageStore *store);

/* The first problem of an image that is in use; NULL if there is none. */
const char *fb_image_problem(const ImageStore *store);

/* Gives it a new image of the same pixels, so that the old one's cutouts go with their last user. */
void fb_forget_cutouts(ImageFile *file);

#endif
