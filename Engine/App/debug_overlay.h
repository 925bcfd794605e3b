/* What is drawn over a game for its makers: the debug overlay, and the notice of a file that would not reload. */
#ifndef FB_APP_DEBUG_OVERLAY_H
#define FB_APP_DEBUG_OVERLAY_H

#include <flipbook/base.h>

typedef struct DebugOverlay {
    bool onKeys; /* F1 and F2 are the overlay's */
    bool shown;
    FB_GameObject chosen;
} DebugOverlay;

void fb_steer_overlay(FB_Engine *engine, const SDL_Event *event);

/* `area` is where the logical screen lies on the renderer. */
void fb_draw_overlay(FB_Engine *engine, SDL_FRect area);
void fb_draw_notice(FB_Engine *engine, SDL_FRect area, const char *message);

#endif
