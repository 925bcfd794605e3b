/* From a layer's coordinates to the screen's. */
#ifndef FB_SCENE_DRAWING_CAMERA_H
#define FB_SCENE_DRAWING_CAMERA_H

#include "Scene/scene.h"

typedef struct LayerView {
    SDL_FPoint origin; /* of 0, 0 on the screen: whole pixels, so that sprites do not shiver against each other */
    float zoom;
} LayerView;

/* `layer` may be NULL, for one that follows the camera. */
LayerView fb_layer_view(const FB_Scene *scene, const FB_RenderLayerDef *layer);

static inline SDL_FPoint fb_to_screen(LayerView view, SDL_FPoint point)
{
    return (SDL_FPoint){ view.origin.x + point.x * view.zoom, view.origin.y + point.y * view.zoom };
}

#endif
