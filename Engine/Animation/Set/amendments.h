/* Amendments: checking them, and laying them over an animation or over each other. */
#ifndef FB_ANIMATION_SET_AMENDMENTS_H
#define FB_ANIMATION_SET_AMENDMENTS_H

#include "Core/memory.h"

#include <flipbook/animation_set.h>

bool fb_check_amendment(const FB_AnimationAmendment *amendment, int frameCount);

/* One amendment that does what the two do in turn. It points into both, and into the arena. */
FB_AnimationAmendment fb_merge_amendments(Arena *arena, FB_AnimationAmendment first, const FB_AnimationAmendment *then);

/* Both lists in one, where a later socket replaces an earlier one of its name. The copy is shallow. */
const FB_Socket *fb_merge_sockets(Arena *arena, const FB_Socket *first, int *count, const FB_Socket *then,
                                  int thenCount);

/* Likewise. Those that replace a name take its place in the list, since the order says which a hit names. */
const FB_Hurtbox *fb_merge_hurtboxes(Arena *arena, const FB_Hurtbox *first, int *count, const FB_Hurtbox *then,
                                     int thenCount);

/* All but what lies on the frames, which is for the layout. */
void fb_amend_rules(FB_AnimationData *animation, const FB_AnimationAmendment *amendment);

#endif
