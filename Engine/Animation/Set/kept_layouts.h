/* A source lays out each animation's own frames once, and keeps the result for as long as its images stay. */
#ifndef FB_ANIMATION_SET_KEPT_LAYOUTS_H
#define FB_ANIMATION_SET_KEPT_LAYOUTS_H

#include "Animation/Set/layout.h"

/* For the source's animation at that index. The layout must be as fb_lay_out left it. */
bool fb_keep_layout(Source *source, int index, const Layout *layout);

/* As fb_lay_out, for one of the source's animations that is not made from another. */
bool fb_recall_layout(Source *source, const FB_AnimationData *animation, Layout *layout);

/* For when an image or a definition changes. Each is laid out again when it is next wanted. */
void fb_forget_layouts(Source *source);

#endif
