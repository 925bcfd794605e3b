#include "Scene/Levels/level_drawing.h"

#include "Formats/Levels/level_pictures.h"
#include "Image/blend.h"
#include "Scene/Drawing/camera.h"
#include "Scene/Levels/scene_level.h"

typedef struct Canvas {
    FB_Painter *painter;
    const LevelLayer *layer;
    double x, y; /* of the layer's 0, 0 on the screen */
    double zoom;
} Canvas;

/* Neighbours give their shared edge the same number, so it lands on the same pixel at any zoom. */
static float to_pixel(double origin, double zoom, float coordinate)
{
    return (float)floor(origin + coordinate * zoom + 0.5);
}

static void paint_picture(void *owner, const LevelPicture *picture)
{
    const Canvas *canvas = owner;
    SDL_FRect box = picture->box;
    SDL_FPoint corner = { to_pixel(canvas->x, canvas->zoom, box.x), to_pixel(canvas->y, canvas->zoom, box.y) };
    SDL_FPoint size = { to_pixel(canvas->x, canvas->zoom, box.x + box.w) - corner.x,
                        to_pixel(canvas->y, canvas->zoom, box.y + box.h) - corner.y };
    DrawStyle style = { .position = corner, .color = canvas->layer->color, .additive = canvas->layer->additive };
    style.color.a = (Uint8)fb_scale_byte(style.color.a, picture->alpha);
    unsigned flip = picture->flip;
    SDL_FRect from = { 0, 0, size.x, size.y };

    if (flip & FB_FLIP_DIAGONAL) {
        /* Swapping x and y is a mirroring and a quarter turn, here about the top right corner. */
        style.position.x += size.x;
        style.rotation = 90;
        from = (SDL_FRect){ 0, 0, size.y, size.x };
        flip = (flip & SDL_FLIP_VERTICAL ? SDL_FLIP_HORIZONTAL : 0U) |
               (flip & SDL_FLIP_HORIZONTAL ? 0U : SDL_FLIP_VERTICAL);
    } else if (picture->rotation != 0) {
        style.position = (SDL_FPoint){ to_pixel(canvas->x, canvas->zoom, picture->pivot.x),
                                       to_pixel(canvas->y, canvas->zoom, picture->pivot.y) };
        style.rotation = picture->rotation;
        from.x = corner.x - style.position.x;
        from.y = corner.y - style.position.y;
    }
    style.scale = fb_flip_signs(flip);
    fb_paint(canvas->painter, picture->cutout, fb_place_box(from, style.scale, (SDL_FPoint){ 0, 0 }), &style);
}

static Canvas canvas_for(const FB_Scene *scene, FB_Painter *painter, const LevelLayer *layer)
{
    SDL_FPoint depth = layer->parallaxDepth;
    LayerView view = fb_layer_view(scene, &(FB_RenderLayerDef){ .parallaxDepth = depth });
    SDL_FPoint middle = { (float)scene->world->screenSize.x / 2, (float)scene->world->screenSize.y / 2 };
    SDL_FPoint shift = { (middle.x - layer->parallaxOrigin.x * view.zoom) * depth.x + layer->offset.x * view.zoom,
                         (middle.y - layer->parallaxOrigin.y * view.zoom) * depth.y + layer->offset.y * view.zoom };
    return (Canvas){ painter, layer, (double)view.origin.x + shift.x, (double)view.origin.y + shift.y,
                     (double)view.zoom * (layer->parallaxScale != 0 ? layer->parallaxScale : 1) };
}

static void paint_layer(const FB_Scene *scene, FB_Painter *painter, const LevelLayer *layer)
{
    const SceneLevel *state = fb_scene_level(scene);
    Canvas canvas = canvas_for(scene, painter, layer);
    PictureWalk walk = { .area = { (float)(-canvas.x / canvas.zoom), (float)(-canvas.y / canvas.zoom),
                                   (float)(painter->bounds.x / canvas.zoom), (float)(painter->bounds.y / canvas.zoom) },
                         .milliseconds = scene->state.time / (TICKS_PER_SECOND / 1000),
                         .changes = &state->changes,
                         .skippedObjects = state->loaded->isCharacter,
                         .Draw = paint_picture,
                         .canvas = &canvas };
    fb_walk_pictures(layer, &walk);
}

void fb_begin_painting_level(const FB_Scene *scene, FB_Painter *painter, bool onLayer[LAYER_COUNT])
{
    const LoadedLevel *loaded = fb_scene_level(scene)->loaded;
    if (!loaded)
        return;
    SDL_Color own = scene->def.background;
    if (!own.r && !own.g && !own.b && !own.a)
        fb_paint_rect(painter, (SDL_FRect){ 0, 0, painter->bounds.x, painter->bounds.y },
                      loaded->level.facts.background);
    for (int i = 0; i < loaded->level.layers.count; i++)
        onLayer[loaded->level.layers.items[i].renderLayer - LOWEST_LAYER] = true;
}

void fb_paint_level(const FB_Scene *scene, FB_Painter *painter, int renderLayer)
{
    const LoadedLevel *loaded = fb_scene_level(scene)->loaded;
    for (int i = 0; loaded && i < loaded->level.layers.count; i++) {
        const LevelLayer *layer = &loaded->level.layers.items[i];
        if (layer->renderLayer == renderLayer && !layer->hidden && layer->color.a)
            paint_layer(scene, painter, layer);
    }
}
