/* Compiles one animation's frames, events and steps. The names that it gives other animations are the linker's job. */
#ifndef FB_ANIMATION_SET_CLIP_COMPILER_H
#define FB_ANIMATION_SET_CLIP_COMPILER_H

#include "Animation/Set/clip.h"
#include "Animation/Set/recipe_layout.h"

/* The recipe's definition, with the rules that its amendments have changed. */
FB_AnimationData fb_amended_rules(const Recipe *recipe);

/* The caller gets the reference. The set must outlive the clip. */
Clip *fb_compile_clip(FB_AnimationSet *set, RecipeBook *book, FB_AnimationId id);

#endif
