/*
 * Draws cutouts of atlas pages, through one of two back ends. Software/ is our own, for an engine's display that has no
 * GPU. Sdl/ serves every other renderer, and that one too while a game has changed its target, scale or viewport.
 */
#ifndef FB_RENDER_PAINTER_H
#define FB_RENDER_PAINTER_H

#include "Render/Sdl/sdl_painter.h"
#include "Render/Software/screen.h"

#include <flipbook/animator.h>

struct FB_Painter {
    SdlPainter sdl;
    Screen *screen;      /* the display's, if it has one */
    bool paintsOnScreen; /* since fb_begin_painting */
    SDL_FPoint bounds;   /* what lies outside is not drawn */
    SDL_Point pixelBounds;
    Cutout whitePixel;
};

/* So that its first drawing does not wait. What fails here is tried again then. */
void fb_prepare_page(FB_Painter *painter, AtlasPage *page);

/* Chooses the back end and the bounds from the renderer's state. Needed again after anyone else has drawn. */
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
    SDL_Point size = { frame->cutout.ink.w, frame->cutout.ink.h };
    return at.x < bounds.x && at.y < bounds.y && at.x + size.x > 0 && at.y + size.y > 0 && size.x;
}

void fb_paint_frames(FB_Painter *painter, const PlacedFrame *frames, int count);

/* Hands what is painted to SDL. Needed before anyone else draws. */
void fb_flush_painter(FB_Painter *painter);

/* Flushes. False if anything could not be drawn since the last call. */
bool fb_end_painting(FB_Painter *painter);

/* A definition's colour, where zero is white, with an alpha from its transparency. */
SDL_Color fb_tint_of(SDL_Color color, float transparency);

#endif
