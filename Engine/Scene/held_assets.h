/* The references that a scene's state holds. Copying that state copies them, so they must be counted apart. */
#ifndef FB_SCENE_HELD_ASSETS_H
#define FB_SCENE_HELD_ASSETS_H

#include "Animation/Set/compiled_set.h"
#include "Animation/Set/stills.h"

/* The last is any that begins with an Asset, such as a still or a level. */
typedef enum HeldKind { HELD_COMPILED_SET, HELD_SET, HELD_ASSET } HeldKind;

typedef struct HeldAsset {
    void *asset;
    HeldKind kind;
    int count;
} HeldAsset;

/* Empty when zeroed. */
typedef struct HeldAssets {
    ARRAY(HeldAsset) runs;
    bool ranOutOfMemory;
} HeldAssets;

void fb_begin_held_run(HeldAssets *held, HeldKind kind, void *asset);

/* NULL is left out. */
static inline void fb_list_held(HeldAssets *held, HeldKind kind, void *asset)
{
    if (!asset)
        return;
    if (held->runs.count && held->runs.items[held->runs.count - 1].asset == asset)
        held->runs.items[held->runs.count - 1].count++;
    else
        fb_begin_held_run(held, kind, asset);
}

/* As many times as each is held; or, for a list that is itself the holder, once a run. */
typedef enum HeldCount { AS_LISTED, ONCE_A_RUN } HeldCount;

void fb_retain_held(const HeldAssets *held, HeldCount times);
void fb_release_held(const HeldAssets *held, HeldCount times);

#endif
