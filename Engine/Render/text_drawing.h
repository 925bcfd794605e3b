/* Laying out and painting text. Drawing a glyph again allocates nothing. */
#ifndef FB_RENDER_TEXT_DRAWING_H
#define FB_RENDER_TEXT_DRAWING_H

#include "Render/painter.h"

#include <flipbook/text.h>

/* A larger scale is taken for this. */
enum { MAX_TEXT_SCALE = 256 };

/* Both need `def->font`. */
bool fb_paint_text(FB_Painter *painter, const FB_TextDef *def);
SDL_Point fb_measure_text(const FB_TextDef *def);

#endif
