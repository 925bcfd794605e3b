/*
 * A source is what one call or one file gave a set: checked definitions, and the images that they name. A set keeps
 * its sources in order and compiles them together, which is how amendments outlive the reload of a file.
 */
#ifndef FB_ANIMATION_SET_SOURCE_H
#define FB_ANIMATION_SET_SOURCE_H

#include "Assets/image_store.h"

#include <flipbook/animation_set.h>
#include <flipbook/state_graph.h>

/* Limits of one source, and of one animation in it. */
enum { MAX_ANIMATION_FRAMES = 100000, MAX_SOURCE_FRAMES = 1000000, MAX_SOURCE_PIXELS = 1 << 28 };

typedef struct Source Source;

/* Fills an empty source from `source->file`. It runs again, on a fresh source, when a watched file changes. */
typedef bool SourceReader(Source *source);

typedef struct WatchedFile {
    const char *path;
    uint64_t stamp;
} WatchedFile;

struct Source {
    ImageStore *store; /* the set's, like the palette */
    Palette palette;
    Arena arena;

    ARRAY(FB_AnimationData) animations;
    ARRAY(FB_AnimationAmendment) amendments;
    const FB_StateGraphDef *graph;

    int frameCount;
    int64_t pixelCount;
    IdMap countedRects;

    /* For a file. */
    SourceReader *Read;
    bool unloaded; /* it has only the file's name and id, until it is read again */
    FB_AnimationFile file;
    const char *bankId; /* in the arena */
    ARRAY(WatchedFile) watched;
    Names imageNames;
    ARRAY(Image *) images;
};

Source *fb_create_source(ImageStore *store, Palette palette);
void fb_destroy_source(Source *source);

/* These check and copy. Images are loaded, but nothing is cut into the atlas yet. */
bool fb_source_add_animation(Source *source, const FB_AnimationData *animation);
bool fb_source_add_amendment(Source *source, const FB_AnimationAmendment *amendment, int frameCount);
bool fb_source_set_graph(Source *source, const FB_StateGraphDef *graph);

/* Makes `name`, as a sheet or a frame's file, mean this image. The source takes a reference of its own. */
bool fb_source_add_image(Source *source, const char *name, Image *image);

/* One that was added under that name, or else the file of that name under the asset root. */
Image *fb_source_image(const Source *source, const char *name);

/* Call it before reading a found file or listing a folder. Images from the store are watched already. */
bool fb_source_watch(Source *source, const char *path);
bool fb_source_has_changed(const Source *source);

bool fb_check_amendment(const FB_AnimationAmendment *amendment, int frameCount);

/* Puts `animation "run" (run.png): ` before the error. */
void fb_prefix_error_with_animation(const FB_AnimationData *animation);

/* The first image that it names; NULL if there is none. */
const char *fb_first_file(const FB_AnimationData *animation);

#endif
