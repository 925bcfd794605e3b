/* Paints what the camera sees of a scene's level. With no level, these return at once. */
#ifndef FB_SCENE_LEVELS_LEVEL_DRAWING_H
#define FB_SCENE_LEVELS_LEVEL_DRAWING_H

#include "Render/painter.h"
#include "Scene/scene.h"

/* Paints its background, and marks the render layers that it has something on. */
void fb_begin_painting_level(const FB_Scene *scene, FB_Painter *painter, bool onLayer[LAYER_COUNT]);

/* What lies beneath that render layer's sprites. */
void fb_paint_level(const FB_Scene *scene, FB_Painter *painter, int renderLayer);

#endif
