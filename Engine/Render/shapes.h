/* What the painter hands to its back ends. */
#ifndef FB_RENDER_SHAPES_H
#define FB_RENDER_SHAPES_H

#include "Animation/Set/frame.h"

#define WHITE ((SDL_Color){ 255, 255, 255, 255 })

/* Where and how to draw. */
typedef struct DrawStyle {
    SDL_FPoint position; /* of the pivot, in screen pixels */
    SDL_FPoint scale;    /* a negative one mirrors */
    float rotation;
    SDL_Color color;
    bool additive;
    bool solid; /* the shape alone, in `color` */
    bool abuts; /* it is one of several pieces, which must leave no gaps between them when they are turned */
} DrawStyle;

/* A cutout that is stretched over `to`, and then turned about `pivot`. */
typedef struct Quad {
    const Cutout *cutout;
    SDL_FRect to; /* in whole pixels, with no side as long as MAX_COORDINATE */
    SDL_FPoint pivot;
    const DrawStyle *style;
} Quad;

/* The usual case, which needs no arithmetic: a frame that is upright and at its own size. */
typedef struct PlacedFrame {
    const Frame *frame;
    SDL_Point at; /* of its ink's top-left corner, on the screen */
    SDL_Color color;
    unsigned flip;
} PlacedFrame;

static inline bool fb_is_stretched(const Quad *quad)
{
    return quad->to.w != (float)quad->cutout->rect.w || quad->to.h != (float)quad->cutout->rect.h;
}

/* For one in whole pixels, which an int can hold. */
static inline SDL_Rect fb_whole_rect(SDL_FRect rect)
{
    return (SDL_Rect){ (int)rect.x, (int)rect.y, (int)rect.w, (int)rect.h };
}

#endif
