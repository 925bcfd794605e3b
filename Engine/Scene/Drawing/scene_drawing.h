/* Paints a scene, layer by layer. It changes nothing that the game can see. */
#ifndef FB_SCENE_DRAWING_SCENE_DRAWING_H
#define FB_SCENE_DRAWING_SCENE_DRAWING_H

#include "Render/painter.h"
#include "Scene/scene.h"

bool fb_draw_scene(FB_Scene *scene, FB_Painter *painter);

#endif
