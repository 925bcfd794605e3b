/*
 * The pixels that the software back end paints on, taking turns with SDL's software renderer. Headless, both draw in
 * the same memory. In a window SDL draws on a target texture, whose memory it does not show, so the part that we paint
 * on is read from there first and written back afterwards.
 */
#ifndef FB_RENDER_SOFTWARE_SCREEN_H
#define FB_RENDER_SOFTWARE_SCREEN_H

#include "Render/Software/blit.h"

typedef struct Screen {
    SDL_Surface *memory;
    Blitter *blitter;

    /* The display sets these. */
    SDL_Renderer *renderer;
    bool isShared;       /* the renderer draws in `memory` */
    SDL_Texture *target; /* or else on this */

    SDL_Rect clip;
    SDL_Rect ready;  /* the part of `memory` that holds the picture */
    int spent;       /* on moving that about in this turn, in pixels */
    bool isClearing; /* the rows below `ready` are still to be filled with `background` */
    uint32_t background;
    int status; /* SDL's first failure */
} Screen;

/* Gives it its memory, for the caller to free. */
bool fb_open_screen(Screen *screen, SDL_Point size);

/* Our turn. False if the game has aimed the renderer elsewhere, scaled it or moved its viewport: then SDL must draw. */
bool fb_take_screen(Screen *screen);

/* SDL's turn. Returns a status, as SDL does. */
int fb_hand_over_screen(Screen *screen);

/* All of it, whatever the clip. A row is filled when it is first painted on, so that it is still in the cache then. */
void fb_clear_screen(Screen *screen, SDL_Color color);

void fb_extend_ready_part(Screen *screen, SDL_Rect area);

/* The corner of an area that is about to be painted on, which is within the clip and not empty. */
static inline uint32_t *fb_reach_screen(Screen *screen, SDL_Rect area)
{
    SDL_Rect ready = screen->ready;
    if (area.y + area.h > ready.y + ready.h || area.y < ready.y || area.x < ready.x ||
        area.x + area.w > ready.x + ready.w)
        fb_extend_ready_part(screen, area);
    return (uint32_t *)screen->memory->pixels + (ptrdiff_t)area.y * (screen->memory->pitch / 4) + area.x;
}

static inline uint32_t fb_argb_of(SDL_Color color)
{
    return (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
}

#endif
