/* Draws a whole level into memory, at time 0 and with no parallax, on a clear background. */
#ifndef FB_FORMATS_LEVELS_LEVEL_RENDERING_H
#define FB_FORMATS_LEVELS_LEVEL_RENDERING_H

#include "Formats/Levels/level.h"

/* With `objects`, also those: the pictures of some, and the outlines of the rest. To be freed. */
SDL_Surface *fb_render_level(const Level *level, bool objects, int scale);

#endif
