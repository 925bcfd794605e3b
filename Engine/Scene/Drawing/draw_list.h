/* What a scene shows, culled and in the order to paint it. */
#ifndef FB_SCENE_DRAWING_DRAW_LIST_H
#define FB_SCENE_DRAWING_DRAW_LIST_H

#include "Render/painter.h"
#include "Scene/scene.h"

/* Where each layer's items end in the list. */
typedef struct LayerEnds {
    int ends[LAYER_COUNT];
} LayerEnds;

/* Fills `scene->drawList`. An item with no frame stands for an object that needs more than a PlacedFrame can say. */
bool fb_make_draw_list(FB_Scene *scene, const FB_Painter *painter, LayerEnds *layers);

/* Such an item holds the object's slot in place of a flip. */
static inline Object *fb_object_of_item(const FB_Scene *scene, const PlacedFrame *item)
{
    return fb_object_at(&scene->objects, item->flip);
}

#endif
