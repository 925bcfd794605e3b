/*
 * Draws cutouts of atlas pages in the way that suits the renderer. A GPU gets batches of triangles. The software
 * renderer gets plain copies from pages that are already flipped, because its triangles and flips are slow and inexact.
 */
#ifndef FB_RENDER_PAINTER_H
#define FB_RENDER_PAINTER_H

#include "Core/geometry.h"
#include "Render/textures.h"

#include <flipbook/animator.h>

enum { BATCH_QUADS = 2048 };

#define WHITE ((SDL_Color){ 255, 255, 255, 255 })

/* Where and how to draw. */
typedef struct Stroke {
    SDL_FPoint position; /* of the pivot, in screen pixels */
    SDL_FPoint scale;    /* a negative one mirrors */
    float rotation;
    SDL_Color color;
    bool additive;
    bool solid; /* the shape alone, in `color` */
} Stroke;

typedef struct Batch {
    PageTexture *texture;
    int quadCount;
    SDL_FPoint corners[BATCH_QUADS][4];
    SDL_FPoint texels[BATCH_QUADS][4];
    SDL_Color colors[BATCH_QUADS][4];
    uint16_t indices[BATCH_QUADS][6];
} Batch;

struct FB_Painter {
    TextureCache textures;
    Batch *batch;      /* NULL on the software renderer */
    SDL_FPoint bounds; /* what lies outside is not drawn */
    Cutout whitePixel;
    bool failed;
};

/* Takes the bounds from the renderer's viewport. */
void fb_begin_painting(FB_Painter *painter);

/* `box` is where the cutout lies from the pivot, before the stroke scales and turns it. */
void fb_paint(FB_Painter *painter, const Cutout *cutout, SDL_FRect box, const Stroke *stroke);
void fb_paint_rect(FB_Painter *painter, SDL_FRect rect, SDL_Color color);

/* Hands what is batched to SDL. Needed before anyone else draws. */
void fb_flush_painter(FB_Painter *painter);

/* Flushes. False if anything could not be drawn since the last call. */
bool fb_end_painting(FB_Painter *painter);

/* A definition's colour, where zero is white, with an alpha from its transparency. */
SDL_Color fb_tint_of(SDL_Color color, float transparency);

#endif
