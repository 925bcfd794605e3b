/* Draws a scene: culls, sorts, and paints layer by layer. It changes nothing that the game can see. */
#ifndef FB_SCENE_SCENE_DRAWING_H
#define FB_SCENE_SCENE_DRAWING_H

#include "Render/painter.h"
#include "Scene/scene.h"

typedef struct DrawItem {
    Imprint imprint; /* with no frame, the object needs more than that */
    Object *object;
    uint64_t order; /* the layer, then the height within it */
} DrawItem;

bool fb_draw_scene(FB_Scene *scene, FB_Painter *painter);

#endif
