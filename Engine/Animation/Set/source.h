/*
 * A source is what one call or one file gave a set: checked definitions, and the images that they name. A set keeps
 * its sources in order and compiles them together, which is how amendments outlive the reload of a file.
 */
#ifndef FB_ANIMATION_SET_SOURCE_H
#define FB_ANIMATION_SET_SOURCE_H

#include "Animation/Set/animation_checks.h"
#include "Assets/image_store.h"

#include <flipbook/animation_set.h>
#include <flipbook/state_graph.h>

/* Limits of one source, and of one animation in it. */
enum { MAX_ANIMATION_FRAMES = 100000, MAX_SOURCE_FRAMES = 1000000, MAX_SOURCE_PIXELS = 1 << 28 };

typedef struct Source Source;

/* Fills an empty source from `source->file`. It runs again, on a fresh source, when a watched file changes. */
typedef bool SourceReader(Source *source);

/* Sums up those of a folder's entries that a reader cares about. */
typedef bool FolderDigester(const char *path, uint64_t *digest);

typedef struct WatchedFile {
    Watch *watch;

    /* For a folder, whose stamp also changes when a file in it is saved by renaming. */
    FolderDigester *Digest;
    uint64_t digest;
} WatchedFile;

struct Source {
    ImageStore *store; /* the set's, like the palette */
    Palette palette;
    Arena arena;

    ARRAY(FB_AnimationData) animations;
    Names animationNames;
    IdMap animationsByName;           /* the index, plus one */
    ARRAY(struct KeptLayout) layouts; /* see kept_layouts.h */
    Arena layoutArena;
    const FB_StateGraphDef *graph;
    const FB_AnimationAmendment *amendment; /* a source that has one has nothing else */

    int position;  /* among the set's sources. A later one's definitions win */
    uint64_t rank; /* a higher one's default and graph win. It rises when a later call is folded into the source */

    Names imageNames;
    ARRAY(Image *) images;
    ARRAY(const char *) imagePaths; /* where a file's reader found each; NULL if its name says so, or it was drawn */

    int frameCount;
    int64_t pixelCount;
    IdMap countedRects;

    /* For a file. */
    SourceReader *Read;
    bool unloaded; /* it has only the file's name and id, until it is read again */
    FB_AnimationFile file;
    const char *bankId; /* in the arena */
    ARRAY(WatchedFile) watched;
    bool fitsAnyImageSize; /* no size of an image has been written into its definitions */
};

static inline Palette fb_palette_of_set(const FB_AnimationSetDef *def)
{
    return (Palette){ def->colorSwaps, def->colorSwapCount, def->colorKey };
}

Source *fb_create_source(ImageStore *store, Palette palette);
void fb_destroy_source(Source *source);

/* These check and copy. Images are loaded, but nothing is cut into the atlas yet. */
bool fb_source_add_animation(Source *source, const FB_AnimationData *animation);
bool fb_source_set_graph(Source *source, const FB_StateGraphDef *graph);

/* It must have been checked. */
bool fb_source_set_amendment(Source *source, const FB_AnimationAmendment *amendment);

/* It is not read yet. */
bool fb_source_set_file(Source *source, const FB_AnimationFile *file, SourceReader *Read);

/* Makes `name`, as a sheet or a frame's file, mean this image. The source takes a reference of its own. */
bool fb_source_add_image(Source *source, const char *name, Image *image, const char *path);

/* One that was added under that name, or else the file of that name under the asset root, which it then holds. */
Image *fb_source_image(Source *source, const char *name);

/* Afterwards the source is of no use until its images are renewed. */
void fb_source_release_images(Source *source);

/* Loads those that were released or replaced. After a failure, a file's source can still be read again instead. */
bool fb_source_renew_images(Source *source);

/* Call these before reading a found file or listing a folder. Images from the store are watched already. */
bool fb_source_watch(Source *source, const char *path);
bool fb_source_watch_folder(Source *source, const char *path, FolderDigester *Digest);

/* As far as the store's watcher has seen. */
bool fb_source_has_changed(const Source *source);

/* Leaves only the animations whose place in `kept` is true. */
void fb_source_keep_animations(Source *source, const bool *kept);

/* The latest of that name, or NULL. */
const FB_AnimationData *fb_find_in_source(const Source *source, const char *name);

/* What the animation is `from`, for 0, or else the variant before that index. NULL: it has frames of its own. */
static inline const char *fb_origin_name(const FB_AnimationData *animation, int index)
{
    return index ? animation->variants[index - 1].from : animation->from;
}

/* Its frames, and so whether the rest fits them, are then only known among its set's recipes. */
bool fb_is_made_from_another(const FB_AnimationData *animation);

/* Puts `animation "run" (run.png): ` before the error. */
void fb_prefix_error_with_animation(const FB_AnimationData *animation);

/* The first image that it names; NULL if there is none. */
const char *fb_first_file(const FB_AnimationData *animation);

#endif
