/* A picture that is ready to draw: an animation's frame, or a still sprite. */
#ifndef FB_ANIMATION_SET_FRAME_H
#define FB_ANIMATION_SET_FRAME_H

#include "Assets/image_store.h"
#include "Core/geometry.h"

#include <flipbook/animation_set.h>

/* A frame's ink, worked out for the usual way to draw it: upright and at its own size. */
typedef struct FrameQuad {
    SDL_FPoint texels[4][4]; /* by flip: the corners as fractions of the page, clockwise from the top left */
    SDL_FPoint corners[4];   /* likewise, from the first */
    SDL_Point offsets[4];    /* by flip: of that corner from the pivot */
} FrameQuad;

typedef struct Frame {
    FrameQuad quad;
    Cutout cutout;
    SDL_FPoint size;   /* untrimmed */
    SDL_FPoint pivot;  /* from the untrimmed frame's top-left corner */
    SDL_FPoint offset; /* of the cutout's top-left corner, from the pivot */
    const FB_Socket *sockets;
    int socketCount;
    int number; /* within its animation */
} Frame;

/* A frame whose place in its image has been worked out and checked, but which is not yet in the atlas. */
typedef struct FramePlan {
    Image *image;
    FB_FrameData data; /* with srcRect and size filled in */
} FramePlan;

bool fb_plan_frame(Image *image, FB_FrameData data, FramePlan *plan);

/* Leaves the sockets and the number to the caller. */
bool fb_cut_frame(ImageStore *store, const FramePlan *plan, Frame *frame);

/* Works out the rest of that for a frame that has its cutout. */
void fb_shape_frame(Frame *frame, const FB_FrameData *data);

/* Of a box that is given from the untrimmed frame's top-left corner. */
static inline SDL_FRect fb_box_from_pivot(const Frame *frame, SDL_FRect box)
{
    return (SDL_FRect){ box.x - frame->pivot.x, box.y - frame->pivot.y, box.w, box.h };
}

/* The scale that brings the frame to a size, of which a 0 leaves that side as it is. */
static inline SDL_FPoint fb_stretch(const Frame *frame, SDL_FPoint size)
{
    return (SDL_FPoint){ size.x != 0 ? size.x / frame->size.x : 1, size.y != 0 ? size.y / frame->size.y : 1 };
}

/* Where the pixels are, from the pivot. */
static inline SDL_FRect fb_cutout_box(const Frame *frame)
{
    return (SDL_FRect){ frame->offset.x, frame->offset.y, (float)frame->cutout.rect.w, (float)frame->cutout.rect.h };
}

bool fb_check_pivot(FB_Pivot pivot);
bool fb_check_motion(const SDL_FPoint *motion, int count, int frameCount);
bool fb_check_sockets(const FB_Socket *sockets, int count, int frameCount);

static inline bool fb_is_pivot_set(FB_Pivot pivot)
{
    return pivot.anchor != FB_ANCHOR_DEFAULT || pivot.offset.x != 0 || pivot.offset.y != 0;
}

/* A pivot that names no anchor is measured from the one that it takes the place of. */
static inline FB_Pivot fb_pivot_over(FB_Pivot own, FB_Pivot inherited)
{
    return own.anchor != FB_ANCHOR_DEFAULT ? own : (FB_Pivot){ inherited.anchor, fb_add(inherited.offset, own.offset) };
}

/* From 0, 0 at the top left to 1, 1 at the bottom right. */
SDL_FPoint fb_anchor_fraction(FB_Anchor anchor);

/* From the pivot, unflipped. False, with no error set, if the frame has no such socket. */
bool fb_find_socket(const Frame *frame, const char *name, SDL_FPoint *offset);

/* As above, with an error that suggests a name. `frame` and `name` may be NULL. */
bool fb_require_socket(const Frame *frame, const char *name, SDL_FPoint *offset);

#endif
