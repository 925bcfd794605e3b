#include "Scene/Drawing/camera.h"

/* Points of the screen are divided by the zoom, and must stay finite. */
static const float SMALLEST_ZOOM = 1 / MAX_COORDINATE;

LayerView fb_layer_view(const FB_Scene *scene, const FB_RenderLayerDef *layer)
{
    if (layer && layer->screenSpace)
        return (LayerView){ .zoom = 1 };
    FB_Camera camera = scene->state.camera;
    SDL_FPoint scroll =
        layer ? (SDL_FPoint){ 1 - layer->parallaxDepth.x, 1 - layer->parallaxDepth.y } : (SDL_FPoint){ 1, 1 };
    return (LayerView){ { -fb_round_pixel(camera.position.x * scroll.x * camera.zoom),
                          -fb_round_pixel(camera.position.y * scroll.y * camera.zoom) },
                        camera.zoom };
}

bool FB_SetCamera(FB_Scene *scene, FB_Camera camera)
{
    if (!scene)
        return false;
    if (!fb_is_point(camera.position) || !fb_is_coordinate(camera.zoom) || camera.zoom < 0) {
        fb_set_error("the camera needs a finite position, and a finite zoom that is not negative");
        return fb_complain(scene->world);
    }
    if (camera.zoom != 0 && camera.zoom < SMALLEST_ZOOM) {
        fb_set_error("a zoom of %g is too small: the least is %g", camera.zoom, SMALLEST_ZOOM);
        return fb_complain(scene->world);
    }
    scene->state.camera = (FB_Camera){ camera.position, camera.zoom != 0 ? camera.zoom : 1 };
    return true;
}

FB_Camera FB_GetCamera(FB_Scene *scene)
{
    return scene ? scene->state.camera : (FB_Camera){ .zoom = 1 };
}

bool FB_CenterCamera(FB_Scene *scene, SDL_FPoint point)
{
    if (!scene)
        return false;
    float zoom = scene->state.camera.zoom;
    SDL_Point middle = { scene->world->screenSize.x / 2, scene->world->screenSize.y / 2 };
    return FB_SetCamera(scene,
                        (FB_Camera){ { point.x - (float)middle.x / zoom, point.y - (float)middle.y / zoom }, zoom });
}

SDL_FPoint FB_ScreenToWorld(FB_Scene *scene, SDL_FPoint point)
{
    LayerView view = scene ? fb_layer_view(scene, NULL) : (LayerView){ .zoom = 1 };
    return (SDL_FPoint){ (point.x - view.origin.x) / view.zoom, (point.y - view.origin.y) / view.zoom };
}

SDL_FPoint FB_WorldToScreen(FB_Scene *scene, SDL_FPoint point)
{
    return scene ? fb_to_screen(fb_layer_view(scene, NULL), point) : point;
}
