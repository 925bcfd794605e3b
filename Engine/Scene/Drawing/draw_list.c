#include "Scene/Drawing/draw_list.h"

#include "Render/sprite_drawing.h"
#include "Scene/Components/sprite_component.h"
#include "Scene/Components/transform.h"
#include "Scene/Drawing/camera.h"

#include <string.h>

/* An item is sorted by its layer, its height, and how many sockets deep it is held. */
enum { LAYER_SHIFT = 40, HEIGHT_SHIFT = 8 };

/* The list has room for at least this many more items when a run of objects begins. */
enum { RUN_ROOM = 64 };

/* A large crowd does not fit the cache, so each object is asked for this many before its turn. */
enum { LOOK_AHEAD = 12, CACHE_LINE = 64 };

static inline void prefetch_object(const Object *object)
{
    for (size_t offset = 0; offset < offsetof(Object, collider); offset += CACHE_LINE)
        PREFETCH((const char *)object + offset);
}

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
    return extras->family.parent || extras->layerCount || extras->reshaped || extras->drawOffset.x != 0 ||
           extras->drawOffset.y != 0 || object->scene->state.time < extras->flashUntil;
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
static bool is_surely_off_screen(Object *object, LayerView view, SDL_Point bounds)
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
    return at.x < -reach || at.y < -reach || at.x > (float)bounds.x + reach || at.y > (float)bounds.y + reach;
}

/* Far enough from the limits of an int that the sums in fb_place_frame stay within them. */
enum { PIXEL_RANGE = 1 << 24 };

/* What is the same for all the objects of a layer. */
typedef struct LayerPass {
    int layer;
    bool sortsByY;
    LayerView view;
    float plainRange; /* an object that is no nearer than this to 0, 0 takes the general path */
    SDL_Point origin; /* less PIXEL_RANGE */
    SDL_Point bounds;
} LayerPass;

static LayerPass begin_layer(const FB_Scene *scene, const FB_Painter *painter, int layer)
{
    const FB_RenderLayerDef *def = scene->layers[layer - LOWEST_LAYER];
    LayerPass pass = { layer, def && def->sortByY, fb_layer_view(scene, def), .bounds = painter->pixelBounds };
    SDL_FPoint origin = pass.view.origin;
    if (pass.view.zoom == 1 && fabsf(origin.x) + fabsf(origin.y) < (float)PIXEL_RANGE) {
        pass.plainRange = (float)PIXEL_RANGE;
        pass.origin = (SDL_Point){ (int)origin.x - PIXEL_RANGE, (int)origin.y - PIXEL_RANGE };
    }
    return pass;
}

/* False if it would not show. */
static inline bool prepare_item(Object *object, const LayerPass *pass, PlacedFrame *item)
{
    SDL_FPoint position = object->transform.position;
    unsigned flip = 0;
    const Frame *frame = fabsf(position.x) + fabsf(position.y) < pass->plainRange ? plain_frame(object, &flip) : NULL;
    item->frame = frame;
    if (!frame) {
        item->flip = object->slot;
        return !is_surely_off_screen(object, pass->view, pass->bounds);
    }

    /* With PIXEL_RANGE added they are positive, and truncating them is rounding. */
    SDL_Point pivot = { (int)(position.x + (PIXEL_RANGE + 0.5)) + pass->origin.x,
                        (int)(position.y + (PIXEL_RANGE + 0.5)) + pass->origin.y };
    item->color = object->sprite.tint;
    return fb_place_frame(item, frame, flip, pivot, pass->bounds);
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

/*
 * Lists objects from `next` on, as far as they are on one layer and there is room, with their keys in the sorter.
 * Returns where it stopped.
 */
static int collect_run(FB_Scene *scene, const LayerPass *pass, int next)
{
    const ObjectRef *refs = scene->lists[LIST_ALL].refs.items;
    int last = scene->lists[LIST_ALL].refs.count - 1;
    const ObjectTable objects = scene->objects;
    int count = scene->drawList.count;
    int end = SDL_min(last + 1, next + SDL_min(scene->drawList.capacity, scene->sorter.capacity) - count);
    PlacedFrame *item = scene->drawList.items + count;
    SortItem *keys = scene->sorter.items;
    uint64_t layerKey = (uint64_t)(pass->layer - LOWEST_LAYER) << LAYER_SHIFT;

    for (; next < end; next++) {
        prefetch_object(fb_object_at(&objects, refs[SDL_min(next + LOOK_AHEAD, last)].slot));
        Object *object = fb_alive(&objects, refs[next]);
        if (!is_shown(object))
            continue;
        if (object->sprite.layer != pass->layer)
            break;
        if (!prepare_item(object, pass, item))
            continue;
        keys[count] = (SortItem){ layerKey | (pass->sortsByY ? height_order(object) : 0), (uint32_t)count };
        count++;
        item++;
    }
    scene->drawList.count = count;
    return next;
}

/* In the order that the objects were made. Counts each layer's items in `layers`. */
static bool collect(FB_Scene *scene, const FB_Painter *painter, LayerEnds *layers, bool *inOrder)
{
    const ObjectList *all = &scene->lists[LIST_ALL];
    int highestLayer = LOWEST_LAYER;
    scene->drawList.count = 0;
    for (int next = 0; next < all->refs.count;) {
        int first = scene->drawList.count;
        if (!ARRAY_RESERVE(scene->drawList, first + RUN_ROOM) || !fb_grow_sorter(&scene->sorter, first + RUN_ROOM))
            return false;
        const Object *object = fb_object_at(&scene->objects, all->refs.items[next].slot);
        LayerPass pass = begin_layer(scene, painter, object->sprite.layer);
        next = collect_run(scene, &pass, next);
        if (scene->drawList.count == first)
            continue;
        layers->ends[pass.layer - LOWEST_LAYER] += scene->drawList.count - first;
        *inOrder &= pass.layer >= highestLayer && !pass.sortsByY;
        highestLayer = pass.layer;
    }
    scene->sorter.count = scene->drawList.count;
    return true;
}

/* Equals stay in the order they were made. */
static bool sort_draw_list(FB_Scene *scene)
{
    int count = scene->drawList.count;
    if (!ARRAY_RESERVE(scene->sortRoom, scene->drawList.capacity))
        return false;
    fb_sort(&scene->sorter);
    const SortItem *order = scene->sorter.items;
    PlacedFrame *unsorted = scene->drawList.items;
    PlacedFrame *sorted = scene->sortRoom.items;
    for (int i = 0; i < count; i++)
        sorted[i] = unsorted[order[i].value];

    int capacity = scene->drawList.capacity;
    scene->drawList.items = sorted;
    scene->drawList.capacity = scene->sortRoom.capacity;
    scene->sortRoom.items = unsorted;
    scene->sortRoom.capacity = capacity;
    return true;
}

bool fb_make_draw_list(FB_Scene *scene, const FB_Painter *painter, LayerEnds *layers)
{
    bool inOrder = true;
    *layers = (LayerEnds){ 0 };
    if (!collect(scene, painter, layers, &inOrder))
        return false;
    for (int i = 1; i < LAYER_COUNT; i++)
        layers->ends[i] += layers->ends[i - 1];
    return inOrder || sort_draw_list(scene);
}
