/* Fills an area with a frame in nine slices, whose middle ones are stretched or repeated. */
#ifndef FB_RENDER_SLICED_DRAWING_H
#define FB_RENDER_SLICED_DRAWING_H

#include "Render/painter.h"

#include <flipbook/drawing.h>

typedef struct Slicing {
    SDL_FPoint size; /* to fill; 0 leaves a side as it is */
    FB_Borders borders;
    bool repeats;
} Slicing;

/* Fails if the borders do not fit the frame. Only the copies that could show cost anything. */
bool fb_paint_sliced(FB_Painter *painter, const Frame *frame, const Slicing *slicing, const DrawStyle *style);

#endif
