/* Draws an animation's frames into memory, one at a time, exactly and with their pivots on one spot. */
#ifndef FB_FORMATS_EXPORT_FRAME_CANVAS_H
#define FB_FORMATS_EXPORT_FRAME_CANVAS_H

#include "Animation/Set/compiled_set.h"

typedef struct CanvasStyle {
    int scale; /* 0: 1 */
    bool flip; /* left to right */
    FB_Facing facing;
    bool boxes; /* mark the hitboxes, sockets and pivot */
} CanvasStyle;

typedef struct FrameCanvas {
    const Clip *clip;
    CanvasStyle style;
    SDL_Rect bounds; /* what the picture shows, from the pivot, before scaling and flipping */
    SDL_Surface *picture;
} FrameCanvas;

/* Just large enough for each of those frames, untrimmed, and for its marks. The caller frees `picture`. */
bool fb_create_frame_canvas(const Clip *clip, int firstFrame, int frameCount, CanvasStyle style, FrameCanvas *canvas);

/* Replaces the picture. */
void fb_draw_on_canvas(const FrameCanvas *canvas, int frame);

#endif
