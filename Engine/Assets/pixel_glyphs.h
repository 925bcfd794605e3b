/* The font that is built into the library, so that text needs no file. */
#ifndef FB_ASSETS_PIXEL_GLYPHS_H
#define FB_ASSETS_PIXEL_GLYPHS_H

#include <flipbook/base.h>

enum { PIXEL_FONT_LINE_HEIGHT = 10, PIXEL_FONT_GAP = 1 };

/* White on clear. A character that it lacks is an empty box. */
SDL_Surface *fb_render_pixel_glyph(uint32_t codePoint);

#endif
