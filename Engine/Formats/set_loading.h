/* Making a set from its definition. It lives here, above Animation, because a definition can name a file. */
#ifndef FB_FORMATS_SET_LOADING_H
#define FB_FORMATS_SET_LOADING_H

#include "Animation/Set/set.h"

/* Loads the file, runs CreateAnimations, and if there was either, checks the result. */
FB_AnimationSet *fb_build_set(ImageStore *store, const FB_AnimationSetDef *def);

#endif
