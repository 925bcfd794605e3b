#include "Scene/scene_drawing.h"

#include "Animation/graph_player.h"
#include "Render/figure.h"
#include "Scene/camera.h"
#include "Scene/effects.h"
#include "Scene/sprite_component.h"
#include "Scene/transform.h"

#include <string.h>

enum { LAYER_SHIFT = 40, HEIGHT_SHIFT = 8, ORDER_BYTES = 6 };

static const float TIE_BIAS = 0.0137F;

static bool is_shown(const Object *object)
{
    return object && (object->builtIns & HAS_SPRITE) && !object->sprite.hidden;
}

static bool is_untransformed(const Transform *transform)
{
    /* As bits, which is quicker; the general path gives the same picture for a -0. */
    static const Transform PLAIN = { .scale = { 1, 1 } };
    size_t start = offsetof(Transform, scale);
    return memcmp((const char *)transform + start, (const char *)&PLAIN + start, sizeof PLAIN - start) == 0;
}

static bool has_trimmings(const Object *object)
{
    const ObjectExtras *extras = object->extras;
    return extras->parent || extras->layerCount || extras->drawOffset.x != 0 || extras->drawOffset.y != 0 ||
           object->scene->time < extras->flashUntil;
}

/* Its one frame, if it is drawn alone, upright and at its own size. `flip` takes on the facing's. */
static inline const Frame *plain_frame(const Object *object, unsigned *flip)
{
    const Playback *playback = &object->animation.playback;
    if (!is_untransformed(&object->transform) || (object->extras && has_trimmings(object)))
        return NULL;
    const Clip *clip = playback->head.clip;
    if (!clip || playback->covered) {
        const Still *still = fb_current_still(object);
        return still ? &still->frame : NULL;
    }
    const AnimationPool *pool = object->animation.pool;
    if (playback->snapshot != pool->snapshot ||
        (playback->extras && (fb_is_blending(playback) || fb_state_blends(playback))))
        return NULL;
    return fb_faced_frame(clip, fb_step_frame(clip, pool->cursors[object->animation.slot] & STEP_NUMBER),
                          playback->facing, flip);
}

/* A quick test for scaled and turned crowds. The painter culls what passes it, exactly. */
static bool is_surely_off_screen(Object *object, View view, SDL_FPoint bounds)
{
    if (object->extras || fb_is_blending(&object->animation.playback))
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

/* Far enough from the limits of an int that the sums in fb_place_imprint stay within them. */
static const double IMPRINT_RANGE = 1 << 24;

/* False if it would not show. */
static inline bool prepare_item(const FB_Painter *painter, Object *object, View view, DrawItem *item)
{
    /* With IMPRINT_RANGE added they are positive, and truncating them is rounding. */
    double x = (double)object->transform.position.x + ((double)view.origin.x + IMPRINT_RANGE + 0.5);
    double y = (double)object->transform.position.y + ((double)view.origin.y + IMPRINT_RANGE + 0.5);
    unsigned flip = object->sprite.flip;
    bool inRange = fabs(x - IMPRINT_RANGE) + fabs(y - IMPRINT_RANGE) < IMPRINT_RANGE;
    const Frame *frame = inRange && view.zoom == 1 ? plain_frame(object, &flip) : NULL;
    item->object = object;
    item->imprint.frame = frame;
    item->imprint.color = object->sprite.tint;
    if (!frame)
        return !is_surely_off_screen(object, view, painter->bounds);
    return fb_place_imprint(&item->imprint, frame, flip,
                            (SDL_Point){ (int)x - (int)IMPRINT_RANGE, (int)y - (int)IMPRINT_RANGE },
                            painter->pixelBounds);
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

static bool collect(FB_Scene *scene, const FB_Painter *painter, bool *inOrder)
{
    const Roster all = scene->rosters[ROSTER_ALL];
    int layerIndex = -1;
    View view = { .zoom = 1 };
    bool sortsByY = false;
    uint64_t latest = 0;
    int count = scene->drawList.count = 0;

    for (int i = 0; i < all.count; i++) {
        Object *object = fb_alive(scene, all.items[i]);
        if (!is_shown(object))
            continue;
        if (object->sprite.layer - LOWEST_LAYER != layerIndex) {
            layerIndex = object->sprite.layer - LOWEST_LAYER;
            view = fb_layer_view(scene, scene->layers[layerIndex]);
            sortsByY = scene->layers[layerIndex] && scene->layers[layerIndex]->sortByY;
        }
        if (!ARRAY_RESERVE(scene->drawList, count + 1))
            return false;
        DrawItem *item = &scene->drawList.items[count];
        if (!prepare_item(painter, object, view, item))
            continue;
        item->order = (uint64_t)layerIndex << LAYER_SHIFT | (sortsByY ? height_order(object) : 0);
        if (item->order < latest)
            *inOrder = false;
        latest = item->order;
        count++;
    }
    scene->drawList.count = count;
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
    /* At a zoom with a fraction only edges may be rounded, or tiles would part. The bias keeps theirs off ties. */
    if (view.zoom != fb_round_pixel(view.zoom))
        return fb_add(fb_to_screen(view, position), (SDL_FPoint){ TIE_BIAS, TIE_BIAS });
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

/* Returns the first item of a later layer. */
static const DrawItem *paint_layer(FB_Painter *painter, const DrawItem *item, const DrawItem *end, int layerIndex,
                                   View view)
{
    uint64_t nextLayer = (uint64_t)(layerIndex + 1) << LAYER_SHIFT;
    while (item < end && item->order < nextLayer) {
        const DrawItem *first = item;
        while (item < end && item->order < nextLayer && item->imprint.frame)
            item++;
        if (item > first)
            fb_paint_imprints(painter, &first->imprint, (int)(item - first), sizeof *item);
        else
            paint_object(painter, item++->object, view);
    }
    return item;
}

static void paint_layers(FB_Scene *scene, FB_Painter *painter)
{
    bool hasParticles[LAYER_COUNT] = { false };
    for (int i = 0; i < scene->particles.count; i++)
        hasParticles[scene->particles.items[i].layer - LOWEST_LAYER] = true;

    const DrawItem *next = scene->drawList.items;
    const DrawItem *end = next + scene->drawList.count;
    for (int index = 0; index < LAYER_COUNT; index++) {
        const FB_LayerDef *layer = scene->layers[index];
        View view = fb_layer_view(scene, layer);
        next = paint_layer(painter, next, end, index, view);
        if (hasParticles[index])
            paint_particles(scene, painter, index + LOWEST_LAYER, view);
        if (layer && layer->Draw) {
            fb_flush_painter(painter);
            layer->Draw(scene, view.origin);
        }
    }
    fb_flush_painter(painter);
}

bool fb_draw_scene(FB_Scene *scene, FB_Painter *painter)
{
    bool inOrder = true;
    int setCount = scene->pools.count;
    if (!ARRAY_RESERVE(scene->drawList, 1) || !ARRAY_RESERVE(scene->drawnSnapshots, setCount) ||
        !collect(scene, painter, &inOrder) || (!inOrder && !sort_draw_list(scene)))
        return false;

    /* The list points at frames, and a layer's Draw could change the set that they are in. */
    for (int i = 0; i < setCount; i++)
        scene->drawnSnapshots.items[i] = fb_retain_snapshot(scene->pools.items[i]->snapshot);
    paint_layers(scene, painter);
    for (int i = 0; i < setCount; i++)
        fb_release_snapshot(scene->drawnSnapshots.items[i]);

    if (scene->def.Draw)
        scene->def.Draw(scene);
    return true;
}
