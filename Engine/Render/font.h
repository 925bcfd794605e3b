/* Text. Each glyph is rendered once, into an atlas, so drawing it again allocates nothing. */
#ifndef FB_RENDER_FONT_H
#define FB_RENDER_FONT_H

#include "Core/files.h"
#include "Render/painter.h"

#include <flipbook/text.h>

/* With no path, the built-in font. */
FB_Font *fb_open_font(const Files *files, const char *path, int size);
void fb_close_font(FB_Font *font);

/* Both need `def->font`. */
bool fb_paint_text(FB_Painter *painter, const FB_TextDef *def);
SDL_Point fb_measure_text(const FB_TextDef *def);

#endif
