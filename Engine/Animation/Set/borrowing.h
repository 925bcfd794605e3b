/* Lays out frames that an animation takes from another, with what those frames carry. */
#ifndef FB_ANIMATION_SET_BORROWING_H
#define FB_ANIMATION_SET_BORROWING_H

#include "Animation/Set/layout.h"

/* One of the origin's facings, as one of the layout's. */
typedef struct Borrowing {
    const Layout *origin;
    int variant;      /* of the origin */
    FB_Facing facing; /* that it is taken as */
    bool takesAll;    /* the origin's other facings are taken too, each as itself */
    bool keepsEvents, keepsTiming;
} Borrowing;

/* Adds the frames that `animation` chooses, and fills in `variant`. */
bool fb_borrow_frames(const FB_AnimationData *animation, const Borrowing *borrowing, Layout *layout,
                      LayoutVariant *variant);

/* The variant that is drawn for that facing, or else the first. */
int fb_variant_to_borrow(const Layout *origin, FB_Facing facing);

#endif
