#include "Scene/scene_drawing.h"

#include "Render/figure.h"
#include "Scene/camera.h"
#include "Scene/effects.h"
#include "Scene/sprite_component.h"
#include "Scene/transform.h"

#include <string.h>

enum { LAYER_SHIFT = 40, HEIGHT_SHIFT = 8, ORDER_BYTES = 6 };

static bool is_shown(const Object *object)
{
    return object && (object->builtIns & HAS_SPRITE) && !object->sprite.hidden;
}

/* A quick test for the plain objects that crowds are made of. The painter culls the others, exactly. */
static bool is_surely_off_screen(Object *object, View view, SDL_FPoint bounds)
{
    if (object->extras || object->animation.playback.extras)
        return false;
    unsigned flip = 0;
    const Frame *frame = fb_current_frame(object, &flip);
    if (!frame)
        return true;
    const Transform *transform = &object->transform;
    SDL_FPoint scale = fb_multiply(transform->scale, fb_stretch(frame, transform->size));
    float reach = (fabsf(scale.x) * (fabsf(frame->pivot.x) + frame->size.x) +
                   fabsf(scale.y) * (fabsf(frame->pivot.y) + frame->size.y)) *
                  view.zoom;
    SDL_FPoint at = fb_to_screen(view, transform->position);
    return at.x < -reach || at.y < -reach || at.x > bounds.x + reach || at.y > bounds.y + reach;
}

/* What is held in a socket sorts with its holder, just in front. */
static uint64_t height_order(const Object *object)
{
    uint64_t depth = 0;
    for (; object->extras && object->extras->socket; depth++)
        object = object->extras->parent;

    /* A float's bits sort as integers do once the negative ones are turned over. Adding zero makes -0 into 0. */
    float y = fb_world_placement(object).position.y + 0.0F;
    uint32_t bits = 0;
    memcpy(&bits, &y, sizeof bits);
    return (uint64_t)(bits >> 31 ? ~bits : bits | 1U << 31) << HEIGHT_SHIFT | depth;
}

static bool collect(FB_Scene *scene, SDL_FPoint bounds, bool *inOrder)
{
    const Roster *all = &scene->rosters[ROSTER_ALL];
    int layerIndex = -1;
    View view = { .zoom = 1 };
    uint64_t latest = 0;
    scene->drawList.count = 0;

    for (int i = 0; i < all->count; i++) {
        Object *object = fb_alive(scene, all->items[i]);
        if (!is_shown(object))
            continue;
        if (object->sprite.layer - LOWEST_LAYER != layerIndex) {
            layerIndex = object->sprite.layer - LOWEST_LAYER;
            view = fb_layer_view(scene, scene->layers[layerIndex]);
        }
        if (is_surely_off_screen(object, view, bounds))
            continue;
        const FB_LayerDef *layer = scene->layers[layerIndex];
        uint64_t order = (uint64_t)layerIndex << LAYER_SHIFT | (layer && layer->sortByY ? height_order(object) : 0);
        *inOrder &= order >= latest;
        latest = order;
        if (!ARRAY_PUSH(scene->drawList, (DrawItem){ order, object }))
            return false;
    }
    return true;
}

/* A radix sort, which is stable, so that equals stay in the order they were made, and which allocates nothing. */
static bool sort_draw_list(FB_Scene *scene)
{
    int count = scene->drawList.count;
    if (!ARRAY_RESERVE(scene->sortRoom, count))
        return false;
    DrawItem *from = scene->drawList.items;
    DrawItem *to = scene->sortRoom.items;
    for (int shift = 0; shift < 8 * ORDER_BYTES; shift += 8) {
        int starts[257] = { 0 };
        for (int i = 0; i < count; i++)
            starts[(from[i].order >> shift & 0xFF) + 1]++;
        if (starts[(from[0].order >> shift & 0xFF) + 1] == count)
            continue;
        for (int digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (int i = 0; i < count; i++)
            to[starts[from[i].order >> shift & 0xFF]++] = from[i];
        DrawItem *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != scene->drawList.items)
        memcpy(scene->drawList.items, from, (size_t)count * sizeof *from);
    return true;
}

/* A family is rounded as one, or a held thing would shiver in the hand. */
static SDL_FPoint screen_position(const Object *object, SDL_FPoint position, View view)
{
    SDL_FPoint root = fb_root_of(object)->transform.position;
    return (SDL_FPoint){ view.origin.x + fb_round_pixel(root.x * view.zoom) + (position.x - root.x) * view.zoom,
                         view.origin.y + fb_round_pixel(root.y * view.zoom) + (position.y - root.y) * view.zoom };
}

static void paint_object(FB_Painter *painter, Object *object, View view)
{
    Placement place = fb_picture_placement(object, NULL, object->sprite.flip);
    Figure figure = { .stroke = { .position = screen_position(object, place.position, view),
                                  .scale = { place.scale.x * view.zoom, place.scale.y * view.zoom },
                                  .rotation = place.rotation,
                                  .color = object->sprite.tint },
                      .size = object->transform.size };
    const ObjectExtras *extras = object->extras;
    if (extras) {
        figure.layers = extras->layers;
        figure.layerCount = extras->layerCount;
        figure.stroke.solid = object->scene->time < extras->flashUntil;
        if (figure.stroke.solid)
            figure.stroke.color =
                (SDL_Color){ extras->flashColor.r, extras->flashColor.g, extras->flashColor.b, object->sprite.tint.a };
    }
    const Still *still = fb_current_still(object);
    if (still)
        fb_paint_still(painter, &still->frame, &figure);
    else if (object->builtIns & HAS_ANIMATION)
        fb_paint_playback(painter, fb_peek_playback(object), &figure);
}

/* A particle fades through the last half of its life. */
static void paint_particles(const FB_Scene *scene, FB_Painter *painter, int layer, View view)
{
    for (const Particle *particle = scene->particles.items; particle < scene->particles.items + scene->particles.count;
         particle++) {
        if (particle->layer != layer)
            continue;
        SDL_Color color = particle->color;
        color.a = (Uint8)(255 * SDL_min(2 * particle->lifeLeft / particle->lifetime, 1));
        SDL_FPoint at = fb_to_screen(view, particle->position);
        float side = particle->size * view.zoom;
        fb_paint_rect(painter, (SDL_FRect){ at.x - side / 2, at.y - side / 2, side, side }, color);
    }
}

bool fb_draw_scene(FB_Scene *scene, FB_Painter *painter)
{
    bool inOrder = true;
    if (!collect(scene, painter->bounds, &inOrder) || (!inOrder && !sort_draw_list(scene)))
        return false;
    bool hasParticles[LAYER_COUNT] = { false };
    for (int i = 0; i < scene->particles.count; i++)
        hasParticles[scene->particles.items[i].layer - LOWEST_LAYER] = true;

    int next = 0;
    for (int index = 0; index < LAYER_COUNT; index++) {
        const FB_LayerDef *layer = scene->layers[index];
        View view = fb_layer_view(scene, layer);
        for (; next < scene->drawList.count && scene->drawList.items[next].order >> LAYER_SHIFT == (uint64_t)index;
             next++)
            paint_object(painter, scene->drawList.items[next].object, view);
        if (hasParticles[index])
            paint_particles(scene, painter, index + LOWEST_LAYER, view);
        if (layer && layer->Draw) {
            fb_flush_painter(painter);
            layer->Draw(scene, view.origin);
        }
    }
    fb_flush_painter(painter);
    if (scene->def.Draw)
        scene->def.Draw(scene);
    return true;
}
