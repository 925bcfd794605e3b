/* Compiles one animation's frames, events and steps. The names that it gives other animations are left to the compiled
 * set.
 */
#ifndef FB_ANIMATION_SET_CLIP_COMPILER_H
#define FB_ANIMATION_SET_CLIP_COMPILER_H

#include "Animation/Set/compiled_set.h"

/* An animation's latest definition, with the amendments made since. */
typedef struct Recipe {
    const Source *source;
    FB_AnimationData data;
    ARRAY(const FB_AnimationAmendment *) amendments;
    bool nextFromFile, blocksFromFile;
} Recipe;

Clip *fb_compile_clip(CompiledSet *compiled, const Recipe *recipe);

#endif
