/* What a scene shows, culled and in the order to paint it. */
#ifndef FB_SCENE_DRAWING_DRAW_LIST_H
#define FB_SCENE_DRAWING_DRAW_LIST_H

#include "Render/painter.h"
#include "Scene/scene.h"

enum { LAYER_SHIFT = 40 };

typedef struct DrawItem {
    PlacedFrame placed; /* with no frame, the object needs more than that */
    Object *object;
    uint64_t order; /* the layer from LAYER_SHIFT up, and below it the height */
} DrawItem;

/* Fills `scene->drawList`. */
bool fb_make_draw_list(FB_Scene *scene, const FB_Painter *painter);

#endif
