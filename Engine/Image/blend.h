/* Laying one picture over another, with the blend modes of Aseprite and to the same rounding. */
#ifndef FB_IMAGE_BLEND_H
#define FB_IMAGE_BLEND_H

#include <flipbook/base.h>

/* Numbered as in .aseprite files. */
typedef enum BlendMode {
    BLEND_NORMAL,
    BLEND_MULTIPLY,
    BLEND_SCREEN,
    BLEND_OVERLAY,
    BLEND_DARKEN,
    BLEND_LIGHTEN,
    BLEND_COLOR_DODGE,
    BLEND_COLOR_BURN,
    BLEND_HARD_LIGHT,
    BLEND_SOFT_LIGHT,
    BLEND_DIFFERENCE,
    BLEND_EXCLUSION,
    BLEND_HUE,
    BLEND_SATURATION,
    BLEND_COLOR,
    BLEND_LUMINOSITY,
    BLEND_ADDITION,
    BLEND_SUBTRACT,
    BLEND_DIVIDE,
    BLEND_MODE_COUNT
} BlendMode;

typedef struct Blend {
    BlendMode mode;
    int opacity;      /* 0 to 255 */
    bool oldAseprite; /* before 1.3.13, hue and saturation mishandled some colours, and art was drawn to suit */
} Blend;

/* a * b / 255 to the nearest, in the way of 8-bit compositors. `a` may be negative. */
static inline int fb_scale_byte(int a, int b)
{
    /* The bias is a multiple of 65536 that keeps the shifts off negative numbers, and comes out again exactly. */
    int product = a * b + 128 + 65536;
    return ((product + (product >> 8)) >> 8) - 257;
}

/* Both have straight alpha. */
void fb_blend_row(SDL_Color *below, const SDL_Color *above, int count, Blend blend);

#endif
