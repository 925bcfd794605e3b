#include "Scene/Drawing/scene_drawing.h"

#include "Render/sprite_drawing.h"
#include "Scene/Components/particles.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Drawing/camera.h"
#include "Scene/Drawing/draw_list.h"
#include "Scene/Levels/level_drawing.h"

/* A family is rounded as one, or a held thing would shiver in the hand. */
static SDL_FPoint screen_position(const Object *object, SDL_FPoint position, LayerView view)
{
    /* At a zoom with a fraction only edges may be rounded, or tiles would part. The bias keeps theirs off ties. */
    if (view.zoom != fb_round_pixel(view.zoom))
        return fb_add(fb_to_screen(view, position), (SDL_FPoint){ TIE_BIAS, TIE_BIAS });
    SDL_FPoint root = fb_root_of(object)->transform.position;
    return (SDL_FPoint){ view.origin.x + fb_round_pixel(root.x * view.zoom) + (position.x - root.x) * view.zoom,
                         view.origin.y + fb_round_pixel(root.y * view.zoom) + (position.y - root.y) * view.zoom };
}

static void paint_object(FB_Painter *painter, Object *object, LayerView view)
{
    Placement place = fb_picture_placement(object, NULL, object->sprite.flip);
    SpriteDrawing drawing = { .style = { .position = screen_position(object, place.position, view),
                                         .scale = { place.scale.x * view.zoom, place.scale.y * view.zoom },
                                         .rotation = place.rotation,
                                         .color = object->sprite.tint },
                              .size = object->transform.size };
    const Still *still = fb_current_still(object);
    const ObjectExtras *extras = object->extras;
    if (extras) {
        drawing.layers = extras->layers;
        drawing.layerCount = extras->layerCount;
        drawing.style.solid = object->scene->state.time < extras->flashUntil;
        if (drawing.style.solid)
            drawing.style.color =
                (SDL_Color){ extras->flashColor.r, extras->flashColor.g, extras->flashColor.b, object->sprite.tint.a };
    }
    if (still)
        fb_paint_still(painter, &still->frame, &drawing);
    else if (object->builtIns & HAS_ANIMATION)
        fb_paint_playback(painter, fb_shown_playback(object), &drawing);
}

/* A particle fades through the last half of its life. */
static void paint_particles(const FB_Scene *scene, FB_Painter *painter, int layer, LayerView view)
{
    const Particles *particles = fb_scene_particles(scene);
    for (int i = 0; i < particles->live.count; i++) {
        const Particle *particle = &particles->live.items[i];
        if (particle->layer != layer)
            continue;
        SDL_Color color = particle->color;
        color.a = (Uint8)(255 * SDL_min(2 * particle->lifeLeft / particle->lifetime, 1));
        float back = SDL_min(scene->secondsShownEarly, particle->lifetime - particle->lifeLeft);
        SDL_FPoint way = { particle->velocity.x * back, particle->velocity.y * back };
        SDL_FPoint at = fb_to_screen(view, fb_subtract(particle->position, way));
        float side = particle->size * view.zoom;
        fb_paint_rect(painter, (SDL_FRect){ at.x - side / 2, at.y - side / 2, side, side }, color);
    }
}

static void paint_items(const FB_Scene *scene, FB_Painter *painter, int first, int end, LayerView view)
{
    const PlacedFrame *items = scene->drawList.items;
    while (first < end) {
        int plainEnd = first;
        while (plainEnd < end && items[plainEnd].frame)
            plainEnd++;
        if (plainEnd > first)
            fb_paint_frames(painter, items + first, plainEnd - first);
        if (plainEnd < end)
            paint_object(painter, fb_object_of_item(scene, items + plainEnd), view);
        first = plainEnd + 1;
    }
}

static void paint_layers(FB_Scene *scene, FB_Painter *painter, const LayerEnds *layers)
{
    bool hasParticles[LAYER_COUNT] = { false };
    const Particles *particles = fb_scene_particles(scene);
    for (int i = 0; i < particles->live.count; i++)
        hasParticles[particles->live.items[i].layer - LOWEST_LAYER] = true;
    bool hasLevel[LAYER_COUNT] = { false };
    fb_begin_painting_level(scene, painter, hasLevel);

    for (int index = 0; index < LAYER_COUNT; index++) {
        const FB_RenderLayerDef *layer = scene->layers[index];
        int first = index ? layers->ends[index - 1] : 0;
        if (hasLevel[index])
            fb_paint_level(scene, painter, index + LOWEST_LAYER);
        if (!layer && !hasParticles[index] && first == layers->ends[index])
            continue;
        LayerView view = fb_layer_view(scene, layer);
        paint_items(scene, painter, first, layers->ends[index], view);
        if (hasParticles[index])
            paint_particles(scene, painter, index + LOWEST_LAYER, view);
        if (layer && layer->Draw) {
            fb_flush_painter(painter);
            layer->Draw(scene, layer->layer, view.origin);
            fb_begin_painting(painter);
        }
    }
}

bool fb_draw_scene(FB_Scene *scene, FB_Painter *painter)
{
    /* The list points at frames, and a layer's Draw could change the set that they are in. */
    HeldAssets *sets = &scene->drawnSets;
    sets->runs.count = 0;
    sets->ranOutOfMemory = false;
    fb_list_played_sets(scene, sets);
    LayerEnds layers;
    if (sets->ranOutOfMemory || !fb_make_draw_list(scene, painter, &layers))
        return false;
    fb_retain_held(sets, ONCE_A_RUN);
    paint_layers(scene, painter, &layers);
    fb_release_held(sets, ONCE_A_RUN);

    if (scene->def.Draw) {
        fb_flush_painter(painter);
        scene->def.Draw(scene);
        fb_begin_painting(painter);
    }
    return true;
}
