/*
 * Draws cutouts of atlas pages in the way that suits the renderer. A GPU gets batches of triangles. The software
 * renderer gets plain copies from pages that are already flipped, because its triangles and flips are slow and inexact.
 */
#ifndef FB_RENDER_PAINTER_H
#define FB_RENDER_PAINTER_H

#include "Animation/Set/frame.h"
#include "Render/textures.h"

#include <flipbook/animator.h>

enum { BATCH_QUADS = 256 }; /* small enough to stay in the first cache until SDL has read it */

#define WHITE ((SDL_Color){ 255, 255, 255, 255 })

/* Where and how to draw. */
typedef struct DrawStyle {
    SDL_FPoint position; /* of the pivot, in screen pixels */
    SDL_FPoint scale;    /* a negative one mirrors */
    float rotation;
    SDL_Color color;
    bool additive;
    bool solid; /* the shape alone, in `color` */
} DrawStyle;

/* The usual case, which needs no arithmetic: a frame that is upright and at its own size. */
typedef struct PlacedFrame {
    const Frame *frame;
    SDL_Point at; /* of its ink's top-left corner, on the screen */
    SDL_Color color;
    unsigned flip;
} PlacedFrame;

typedef struct Batch {
    PageTexture *texture;
    int quadCount;
    SDL_FPoint corners[BATCH_QUADS][4];
    SDL_FPoint texels[BATCH_QUADS][4];
    SDL_Color colors[BATCH_QUADS][4];
    int32_t indices[BATCH_QUADS][6];
} Batch;

struct FB_Painter {
    TextureCache textures;
    Batch *batch;      /* NULL on the software renderer */
    SDL_FPoint bounds; /* what lies outside is not drawn */
    SDL_Point pixelBounds;
    int longestTextureSide;
    Cutout whitePixel;
    bool failed;
};

/* Takes the bounds from the renderer's viewport. */
void fb_begin_painting(FB_Painter *painter);

/* `box` is where the cutout lies from the pivot, before the style scales and turns it. */
void fb_paint(FB_Painter *painter, const Cutout *cutout, SDL_FRect box, const DrawStyle *style);
void fb_paint_rect(FB_Painter *painter, SDL_FRect rect, SDL_Color color);

/* False if nothing of it would show. */
static inline bool fb_place_frame(PlacedFrame *placed, const Frame *frame, unsigned flip, SDL_Point pivot,
                                  SDL_Point bounds)
{
    SDL_Point at = { pivot.x + frame->quad.offsets[flip].x, pivot.y + frame->quad.offsets[flip].y };
    placed->at = at;
    placed->flip = flip;
    return at.x < bounds.x && at.y < bounds.y && at.x > -frame->cutout.ink.w && at.y > -frame->cutout.ink.h &&
           frame->cutout.ink.w;
}

/* They lie `stride` bytes apart. */
void fb_paint_frames(FB_Painter *painter, const PlacedFrame *frames, int count, size_t stride);

/* Hands what is batched to SDL. Needed before anyone else draws. */
void fb_flush_painter(FB_Painter *painter);

/* Flushes. False if anything could not be drawn since the last call. */
bool fb_end_painting(FB_Painter *painter);

/* A definition's colour, where zero is white, with an alpha from its transparency. */
SDL_Color fb_tint_of(SDL_Color color, float transparency);

#endif
