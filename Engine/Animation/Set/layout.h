/* Works out where an animation's frames lie in their images, however its definition chose to say so. */
#ifndef FB_ANIMATION_SET_LAYOUT_H
#define FB_ANIMATION_SET_LAYOUT_H

#include "Animation/Set/frame.h"
#include "Animation/Set/source.h"

enum { FACING_COUNT = FB_FACING_UP_RIGHT + 1 };

typedef struct LayoutVariant {
    FB_Facing facing;
    const FB_Socket *sockets;
    int socketCount;
} LayoutVariant;

typedef struct Layout {
    ARRAY(FramePlan) frames; /* one variant's after another's; the first's have the durations */
    int frameCount;          /* of each variant */
    LayoutVariant variants[FACING_COUNT];
    int variantCount;
} Layout;

/* The layout starts zeroed, and is to be freed even after a failure. */
bool fb_lay_out(Source *source, const FB_AnimationData *animation, Layout *layout);
void fb_free_layout(Layout *layout);

#endif
