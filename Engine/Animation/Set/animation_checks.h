/* Checks the parts of an animation's definition that need none of its images. */
#ifndef FB_ANIMATION_SET_ANIMATION_CHECKS_H
#define FB_ANIMATION_SET_ANIMATION_CHECKS_H

#include <flipbook/animation_set.h>

bool fb_check_amount(const char *field, double value);

/* Its name, timing and direction. */
bool fb_check_rules(const FB_AnimationData *animation);

/* All that it lays on its frames. */
bool fb_check_fits_frames(const FB_AnimationData *animation, int frameCount);

#endif
