/* Where the logical screen lies on a renderer that the game lends, with its own scale, viewport or logical size. */
#ifndef FB_APP_LENT_VIEW_H
#define FB_APP_LENT_VIEW_H

#include <flipbook/base.h>

typedef struct LentView {
    SDL_FPoint corner; /* from the window's, in logical pixels */
    SDL_FPoint scale;  /* the window's units in one logical pixel. 0: not known */
    bool isOnTexture;  /* which the game may show anywhere, so the rest is not known */
} LentView;

/* As the renderer is now. */
LentView fb_current_view(SDL_Renderer *renderer);

/* From a mouse event's coordinates to the logical screen as it was last `drawn`, or else as it would be drawn now. */
SDL_FPoint fb_mouse_in_view(SDL_Renderer *renderer, LentView drawn, SDL_Point point);

/* Fills the surface, which has the logical size. What the viewport or the target cuts off is black. */
bool fb_read_logical_screen(SDL_Renderer *renderer, SDL_Surface *picture);

#endif
