#include "Scene/Collision/nearby_solids.h"

#include "Scene/Levels/scene_level.h"

bool fb_can_push(const Object *pusher, const Object *object)
{
    const ColliderTraits *traits = fb_body_traits(object);
    if (!traits || traits->pushing || fb_refers_to(traits->droppingThrough, pusher))
        return false;
    const Proxy *proxy = fb_proxy_of(pusher);
    return proxy->solid && (proxy->layers & fb_proxy_of(object)->mask) && fb_root_of(pusher) != fb_root_of(object);
}

static bool is_left_out(const SolidFilter *filter, const Solid *solid, const Object *owner)
{
    if (owner == filter->ignored || owner == filter->droppedThrough || (solid->oneWay && filter->withoutOneWays))
        return true;
    return filter->withoutPushable && fb_can_push(filter->self, owner);
}

/* Returns whether any of those that stay is one-way. */
static bool add_details(const SolidFilter *filter, SceneCollision *collision)
{
    bool anyOneWay = false;
    int kept = 0;
    for (int i = 0; i < collision->solids.count; i++) {
        Solid solid = collision->solids.items[i];
        const ColliderTraits *traits = fb_proxy_traits(collision, solid.source);
        solid.oneWay = traits && traits->oneWay;
        if (filter->detailed) {
            uint32_t slot = collision->broadPhase.proxies.items[solid.source].owner;
            const Object *owner = fb_object_at(&filter->scene->objects, slot);
            if (is_left_out(filter, &solid, owner))
                continue;
            solid.rank = (uint32_t)owner->birth;
        }
        anyOneWay |= solid.oneWay;
        collision->solids.items[kept++] = solid;
    }
    collision->solids.count = kept;
    return anyOneWay;
}

static void add_objects(const SolidFilter *filter, SceneCollision *collision)
{
    const BroadPhase *broadPhase = &collision->broadPhase;
    const Object *self = filter->self;
    const Object *root = self && (fb_has_parent(self) || fb_first_child(self)) ? fb_root_of(self) : NULL;
    uint32_t slot = self ? self->slot : NO_OWNER;
    int count = 0;
    for (int i = 0; i < broadPhase->found.count; i++) {
        uint32_t number = broadPhase->found.items[i];
        const Proxy *proxy = &broadPhase->proxies.items[number];
        bool isKin =
            root ? fb_root_of(fb_object_at(&filter->scene->objects, proxy->owner)) == root : proxy->owner == slot;
        collision->solids.items[count] = (Solid){ .bounds = proxy->bounds, .source = number };
        count += !isKin;
    }
    collision->solids.count = count;
}

static bool continues_up(const TileSolids *tiles, const TileSolid *slope)
{
    bool risesRight = slope->rightY < slope->leftY;
    Spans spans = fb_spans_of(slope->bounds);
    for (int i = 0; i < tiles->count; i++) {
        const TileSolid *next = &tiles->items[i];
        if (!next->oneWay || next->kind != SOLID_FLOOR || (next->rightY < next->leftY) != risesRight)
            continue;
        float apartX = risesRight ? next->bounds.left - slope->bounds.right : next->bounds.right - slope->bounds.left;
        float apartY = risesRight ? next->leftY - slope->rightY : next->rightY - slope->leftY;
        if (fabsf(apartX) <= fb_skin(&spans, X) && fabsf(apartY) <= fb_skin(&spans, Y))
            return true;
    }
    return false;
}

/* Returns whether any of them is more than a plain box. */
static bool add_tiles(const SolidFilter *filter, SceneCollision *collision)
{
    bool shaped = false;
    for (int i = 0; i < collision->tiles.count; i++) {
        const TileSolid *tile = &collision->tiles.items[i];
        if (tile->oneWay && filter->withoutOneWays)
            continue;
        shaped |= tile->oneWay || tile->kind != SOLID_BOX;
        collision->solids.items[collision->solids.count++] =
            (Solid){ .bounds = tile->bounds,
                     .leftY = tile->leftY,
                     .rightY = tile->rightY,
                     .source = (uint32_t)i,
                     .rank = (uint32_t)(collision->tiles.count - i), /* the upper layer first */
                     .kind = (uint8_t)tile->kind,
                     .oneWay = tile->oneWay,
                     .isTile = true,
                     .continuesUp =
                         tile->oneWay && tile->kind == SOLID_FLOOR && continues_up(&collision->tiles, tile) };
    }
    return shaped;
}

static bool list_tiles(const SolidFilter *filter, Bounds area, TileSolids *tiles)
{
    tiles->count = 0;
    return !fb_scene_level(filter->scene)->loaded || fb_list_tile_solids(filter->scene, area, filter->mask, tiles);
}

SolidList fb_find_solids(void *solidFilter, Spans area)
{
    const SolidFilter *filter = solidFilter;
    FB_Scene *scene = filter->scene;
    SceneCollision *collision = fb_scene_collision(scene);
    BroadPhase *broadPhase = fb_current_broad_phase(scene);
    Bounds bounds = fb_bounds_of_spans(fb_grown_spans(area, fb_skin(&area, X), fb_skin(&area, Y)));
    fb_find_proxies(broadPhase, bounds, filter->mask, !filter->withTriggers);
    if (!list_tiles(filter, bounds, &collision->tiles) ||
        !ARRAY_RESERVE(collision->solids, broadPhase->found.count + collision->tiles.count)) {
        scene->ranOutOfMemory = true;
        return (SolidList){ 0 };
    }
    add_objects(filter, collision);
    bool shaped = filter->detailed;
    if (filter->detailed || collision->traits.count)
        shaped |= add_details(filter, collision);
    shaped |= add_tiles(filter, collision);
    return (SolidList){ collision->solids.items, collision->solids.count, shaped };
}
