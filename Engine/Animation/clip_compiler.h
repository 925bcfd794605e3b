/* Compiles one animation's frames, events and steps. The names that it gives other animations are left to the snapshot.
 */
#ifndef FB_ANIMATION_CLIP_COMPILER_H
#define FB_ANIMATION_CLIP_COMPILER_H

#include "Animation/snapshot.h"

/* An animation's latest definition, with the amendments made since. */
typedef struct Recipe {
    const Source *source;
    FB_AnimationData data;
    ARRAY(const FB_AnimationAmendment *) amendments;
    bool nextFromFile, blocksFromFile;
} Recipe;

Clip *fb_compile_clip(Snapshot *snapshot, const Recipe *recipe);

#endif
