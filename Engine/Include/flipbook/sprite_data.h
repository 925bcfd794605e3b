/* Describing a picture: where its pixels are, the point it stands on, and the points that other things hang from. */
#ifndef FLIPBOOK_SPRITE_DATA_H
#define FLIPBOOK_SPRITE_DATA_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef enum FB_Anchor {
    FB_ANCHOR_DEFAULT, /* the centre; for a frame or a variant, its animation's pivot */
    FB_ANCHOR_TOP_LEFT,
    FB_ANCHOR_TOP,
    FB_ANCHOR_TOP_RIGHT,
    FB_ANCHOR_LEFT,
    FB_ANCHOR_CENTER,
    FB_ANCHOR_RIGHT,
    FB_ANCHOR_BOTTOM_LEFT,
    FB_ANCHOR_BOTTOM,
    FB_ANCHOR_BOTTOM_RIGHT
} FB_Anchor;

/* The point of an untrimmed frame that sits at the object's position, and that it flips, scales and turns about. */
typedef struct FB_Pivot {
    FB_Anchor anchor;
    SDL_FPoint offset; /* from the anchor */
} FB_Pivot;

/* A named point that moves with the frames: a hand, a muzzle. */
typedef struct FB_Socket {
    const char *name;
    const SDL_FPoint *points; /* one a frame, from the untrimmed frame's top-left corner; the last serves the rest */
    int pointCount;
} FB_Socket;

/* Replaces one exact colour as an image loads, for team kits. Both are 0xRRGGBB; alpha is kept. */
typedef struct FB_ColorSwap {
    uint32_t from, to;
} FB_ColorSwap;

/*
 * A `colorKey` is the one colour of an image that becomes transparent as it loads, before any swap: 0xRRGGBB, or one
 * of these. 0 is no key.
 */
enum {
    FB_COLOR_KEY_BLACK = 0x1000000,
    FB_COLOR_KEY_CORNER = 0x2000000 /* that of each image's top-left pixel, unless that is transparent */
};

/* A still picture. Its image is loaded once, however many use it. */
typedef struct FB_SpriteData {
    const char *file; /* under the asset root */
    SDL_Rect srcRect; /* zero: the whole image */
    FB_Pivot pivot;
    const FB_Socket *sockets;
    int socketCount;
    const FB_ColorSwap *colorSwaps;
    int colorSwapCount;
    uint32_t colorKey;
} FB_SpriteData;

FB_END_DECLARATIONS

#endif
