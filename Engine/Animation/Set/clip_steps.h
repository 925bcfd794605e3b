/* Gives a clip its route, and writes the route's forward moves into the step table for those who need no more. */
#ifndef FB_ANIMATION_SET_CLIP_STEPS_H
#define FB_ANIMATION_SET_CLIP_STEPS_H

#include "Animation/Set/clip.h"

/* The clip must have its frame count and its events. */
bool fb_compile_steps(StepTable *table, const FB_AnimationData *data, const Layout *layout, Clip *clip);

#endif
