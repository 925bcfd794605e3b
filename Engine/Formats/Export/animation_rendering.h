/* Writing an animation as a picture. Each call replaces its file in one move, or leaves it as it was. */
#ifndef FB_FORMATS_EXPORT_ANIMATION_RENDERING_H
#define FB_FORMATS_EXPORT_ANIMATION_RENDERING_H

#include "Formats/Export/frame_canvas.h"
#include "Formats/Export/progress.h"

typedef struct Rendering {
    const CompiledSet *compiled;
    const Clip *clip;
    CanvasStyle style;
    Progress progress;
} Rendering;

/* A GIF that plays as the animation does: its direction, repeats, durations and speed. */
bool fb_render_gif(const Rendering *rendering, const char *path);

/* A PNG of the frames in stored order, in cells of one size. It wraps where it would be too wide for an image. */
bool fb_render_strip(const Rendering *rendering, const char *path);

/* One whole untrimmed frame. As a PNG it is exact. */
bool fb_render_frame(const Rendering *rendering, int frame, bool asGif, const char *path);

#endif
