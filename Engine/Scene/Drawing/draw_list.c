#include "Scene/Drawing/draw_list.h"

#include "Render/sprite_drawing.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Drawing/camera.h"

#include <string.h>

enum { HEIGHT_SHIFT = 8, ORDER_BYTES = 6 };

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

static bool needs_full_drawing(const Object *object)
{
    const ObjectExtras *extras = object->extras;
    return extras->family.parent || extras->layerCount || extras->drawOffset.x != 0 || extras->drawOffset.y != 0 ||
           object->scene->state.time < extras->flashUntil;
}

/* Its one frame, if it is drawn alone, upright and at its own size. `flip` is as fb_current_frame gives it. */
static inline const Frame *plain_frame(const Object *object, unsigned *flip)
{
    if (!is_untransformed(&object->transform) || (object->extras && needs_full_drawing(object)))
        return NULL;
    if (fb_shows_animation(object) && (!fb_plays_listed_set(object) || fb_is_object_blending(object)))
        return NULL;
    return fb_current_frame(object, flip);
}

/* A quick test for scaled and turned crowds. The painter culls what passes it, exactly. */
static bool is_surely_off_screen(Object *object, LayerView view, SDL_FPoint bounds)
{
    if (object->extras || fb_is_object_blending(object))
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

/* Far enough from the limits of an int that the sums in fb_place_frame stay within them. */
static const double PIXEL_RANGE = 1 << 24;

/* False if it would not show. */
static inline bool prepare_item(const FB_Painter *painter, Object *object, LayerView view, DrawItem *item)
{
    /* With PIXEL_RANGE added they are positive, and truncating them is rounding. */
    double x = (double)object->transform.position.x + ((double)view.origin.x + PIXEL_RANGE + 0.5);
    double y = (double)object->transform.position.y + ((double)view.origin.y + PIXEL_RANGE + 0.5);
    unsigned flip = object->sprite.flip;
    bool inRange = fabs(x - PIXEL_RANGE) + fabs(y - PIXEL_RANGE) < PIXEL_RANGE;
    const Frame *frame = inRange && view.zoom == 1 ? plain_frame(object, &flip) : NULL;
    item->object = object;
    item->placed.frame = frame;
    item->placed.color = object->sprite.tint;
    if (!frame)
        return !is_surely_off_screen(object, view, painter->bounds);
    return fb_place_frame(&item->placed, frame, flip,
                          (SDL_Point){ (int)x - (int)PIXEL_RANGE, (int)y - (int)PIXEL_RANGE }, painter->pixelBounds);
}

/* What is held in a socket sorts with its holder, just in front. */
static uint64_t height_order(const Object *object)
{
    uint64_t depth = 0;
    for (; object->extras && object->extras->family.socket; depth++)
        object = fb_parent_of(object);

    /* A float's bits sort as integers do once the negative ones are turned over. Adding zero makes -0 into 0. */
    float y = fb_world_placement(object).position.y + 0.0F;
    uint32_t bits = 0;
    memcpy(&bits, &y, sizeof bits);
    return (uint64_t)(bits >> 31 ? ~bits : bits | 1U << 31) << HEIGHT_SHIFT | depth;
}

static bool collect(FB_Scene *scene, const FB_Painter *painter, bool *inOrder)
{
    const ObjectList all = scene->lists[LIST_ALL];
    int layerIndex = -1;
    LayerView view = { .zoom = 1 };
    bool sortsByY = false;
    uint64_t latest = 0;
    int count = scene->drawList.count = 0;

    for (int i = 0; i < all.refs.count; i++) {
        Object *object = fb_alive(&scene->objects, all.refs.items[i]);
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

bool fb_make_draw_list(FB_Scene *scene, const FB_Painter *painter)
{
    bool inOrder = true;
    return ARRAY_RESERVE(scene->drawList, 1) && collect(scene, painter, &inOrder) && (inOrder || sort_draw_list(scene));
}
