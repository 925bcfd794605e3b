/* The software back end. It draws straight from the atlas pages, so it has no textures, and it never allocates. */
#ifndef FB_RENDER_SOFTWARE_SCREEN_PAINTING_H
#define FB_RENDER_SOFTWARE_SCREEN_PAINTING_H

#include "Render/Software/screen.h"
#include "Render/shapes.h"

/* Each needs the screen to have been taken. */
void fb_paint_frames_on_screen(Screen *screen, const PlacedFrame *frames, int count);
void fb_paint_quad_on_screen(Screen *screen, const Quad *quad);
void fb_fill_on_screen(Screen *screen, SDL_Rect rect, SDL_Color color);

#endif
