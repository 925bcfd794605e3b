#include "Scene/Collision/crossings.h"

#include "Scene/Collision/contacts.h"
#include "Scene/Collision/nearby_solids.h"

void fb_note_path(Object *object, const Spans *from)
{
    SceneCollision *collision = fb_scene_collision(object->scene);
    if (!fb_is_swept(object))
        return;
    SweptPath path = { fb_ref_to(object), fb_bounds_of_spans(*from), fb_bounds_of(fb_collider_box(object)) };
    if (path.from.left == path.to.left && path.from.top == path.to.top)
        return;
    if (!ARRAY_PUSH(collision->paths, path))
        object->scene->ranOutOfMemory = true;
}

static void measure(const SweptPath *path, double move[AXES])
{
    move[X] = (double)path->to.left - path->from.left;
    move[Y] = (double)path->to.top - path->from.top;
}

static SDL_FRect area_of(const SweptPath *path)
{
    double move[AXES];
    measure(path, move);
    return fb_box_of_spans(fb_swept_spans(fb_spans_of(path->from), move));
}

/* When two that move at the same time first overlap, as a part of their moves. Negative if they never do. */
static double meeting_time(const SweptPath *path, const SweptPath *other)
{
    double move[AXES];
    double otherMove[AXES];
    measure(path, move);
    measure(other, otherMove);
    move[X] -= otherMove[X];
    move[Y] -= otherMove[Y];
    Spans box = fb_spans_of(path->from);
    SolidList solids = { &(Solid){ .bounds = other->from }, 1, true };
    if (fb_find_enclosing_solid(&box, solids))
        return 0;
    Impact impact;
    if (!fb_find_first_impact(&box, move, solids, &impact))
        return -1;
    bool endsTouching = (1 - impact.time) * fabs(move[impact.face]) <= fb_skin(&box, impact.face);
    return endsTouching ? -1 : impact.time;
}

static bool was_in_contact(const SceneCollision *collision, uint32_t a, uint32_t b)
{
    if (SDL_max(a, b) >= (uint32_t)collision->reported.count)
        return false;
    return fb_bounds_overlap(&collision->reported.items[a].bounds, &collision->reported.items[b].bounds);
}

/* Who should hear of it. Ordinary contacts tell of an overlap at either end, and what stops a mover is not entered. */
static uint32_t noticing_of(const Object *mover, const Object *other)
{
    const Proxy *a = fb_proxy_of(mover);
    const Proxy *b = fb_proxy_of(other);
    bool stopsMover = b->solid && (a->mask & b->layers) && (a->solid || fb_body_traits(mover));
    if (mover == other || !a->group || stopsMover || fb_bounds_overlap(&a->bounds, &b->bounds) ||
        was_in_contact(fb_scene_collision(mover->scene), mover->collider.proxy, other->collider.proxy))
        return 0;
    return (fb_proxy_interest(a) & b->layers ? A_NOTICES_B : 0U) |
           (fb_proxy_interest(b) & a->layers ? B_NOTICES_A : 0U);
}

/* The sorter gets the other's slot, by when they met. */
static void test_pair(const Object *mover, const SweptPath *path, const Object *other, const SweptPath *otherPath)
{
    double time = noticing_of(mover, other) ? meeting_time(path, otherPath) : -1;
    Sorter *order = &fb_scene_collision(mover->scene)->changeOrder;
    if (time >= 0 && !fb_add_to_sorter(order, (uint64_t)(time * 0x1p32), other->slot))
        mover->scene->ranOutOfMemory = true;
}

/* A swarm of bullets that ignore each other need not be searched. */
static uint32_t layers_of_partners(const BroadPhase *broadPhase, const Proxy *proxy)
{
    uint32_t layers = fb_proxy_interest(proxy);
    for (int i = 1; i <= broadPhase->lastGroup; i++)
        if (broadPhase->groups[i].count && (broadPhase->groups[i].interest & proxy->layers))
            layers |= broadPhase->groups[i].layers;
    return layers;
}

/* One that is swept and has moved is met on its own path. Any other is met where the step has left it. */
static void find_crossed(const Object *mover, const SweptPath *path)
{
    FB_Scene *scene = mover->scene;
    SceneCollision *collision = fb_scene_collision(scene);
    const Proxy *proxy = fb_proxy_of(mover);
    SDL_FRect area = area_of(path);
    collision->changeOrder.count = 0;

    fb_find_colliders(scene, area, layers_of_partners(&collision->broadPhase, proxy));
    for (int i = 0; i < scene->sorter.count; i++) {
        const Object *other = fb_object_at(&scene->objects, scene->sorter.items[i].value);
        const ColliderTraits *traits = fb_collider_traits(other);
        Bounds bounds = fb_proxy_of(other)->bounds;
        if (!traits || !traits->hasPath)
            test_pair(mover, path, other, &(SweptPath){ .from = bounds, .to = bounds });
    }

    /* Each of two looks for those that it listens for. */
    const Sorter *paths = fb_search_box_index(&collision->pathIndex, area, fb_proxy_interest(proxy));
    for (int i = 0; i < paths->count; i++) {
        uint32_t place = paths->items[i].value;
        const Object *other = collision->pathIndex.boxes.items[place].owner;
        if (other->birth > mover->birth || !(noticing_of(mover, other) & B_NOTICES_A))
            test_pair(mover, path, other, &collision->paths.items[place]);
    }
    fb_sort(&collision->changeOrder);
}

static bool is_listed(const SceneCollision *collision, int first, const Object *other)
{
    for (int i = first; i < collision->crossings.count; i++)
        if (fb_refers_to(collision->crossings.items[i].other, other))
            return true;
    return false;
}

/* Keeps the paths of those that still have a collider, and indexes them. */
static void index_paths(FB_Scene *scene, Sorter *byAge)
{
    SceneCollision *collision = fb_scene_collision(scene);
    int kept = 0;
    for (int i = 0; i < collision->paths.count; i++) {
        SweptPath path = collision->paths.items[i];
        const Object *mover = fb_alive(&scene->objects, path.mover);
        if (!mover || !fb_is_swept(mover))
            continue;
        fb_add_to_box_index(&collision->pathIndex, (IndexedBox){ mover, { .box = area_of(&path) } },
                            fb_proxy_of(mover)->layers);
        if (collision->pathIndex.boxes.count == kept)
            break;
        scene->ranOutOfMemory |= !fb_add_to_sorter(byAge, mover->birth, (uint32_t)kept);
        fb_collider_traits(mover)->hasPath = true;
        collision->paths.items[kept++] = path;
    }
    fb_sort(byAge);
}

/* By the age of the mover, and then along its way. */
static void list_crossings(FB_Scene *scene)
{
    SceneCollision *collision = fb_scene_collision(scene);
    BoxIndex *index = &collision->pathIndex;
    Sorter *byAge = &collision->pathOrder;
    byAge->count = 0;
    index_paths(scene, byAge);
    int first = 0;
    for (int i = 0; i < byAge->count; i++) {
        uint32_t place = byAge->items[i].value;
        const Object *mover = index->boxes.items[place].owner;
        if (i > 0 && byAge->items[i - 1].key != mover->birth)
            first = collision->crossings.count;
        find_crossed(mover, &collision->paths.items[place]);
        for (int j = 0; j < collision->changeOrder.count; j++) {
            const Object *other = fb_object_at(&scene->objects, collision->changeOrder.items[j].value);
            Crossing crossing = { fb_ref_to(mover), fb_ref_to(other), noticing_of(mover, other) };
            if (!is_listed(collision, first, other) && !ARRAY_PUSH(collision->crossings, crossing))
                scene->ranOutOfMemory = true;
        }
    }
    for (int i = 0; i < index->boxes.count; i++)
        fb_collider_traits(index->boxes.items[i].owner)->hasPath = false;
    scene->ranOutOfMemory |= !fb_empty_box_index(index);
}

static void tell_both(FB_Scene *scene, Crossing crossing, MessageKind kind)
{
    if (crossing.noticing & A_NOTICES_B)
        fb_tell_of_contact(scene, crossing.mover, crossing.other, kind);
    if (crossing.noticing & B_NOTICES_A)
        fb_tell_of_contact(scene, crossing.other, crossing.mover, kind);
}

void fb_report_crossings(FB_Scene *scene)
{
    SceneCollision *collision = fb_scene_collision(scene);
    if (!collision->paths.count)
        return;
    collision->crossings.count = 0;
    if (fb_current_broad_phase(scene)->listsChanges)
        list_crossings(scene);
    collision->paths.count = 0;

    /* A bullet that its first target destroys does not reach the second. */
    for (int i = 0; i < collision->crossings.count; i++) {
        Crossing crossing = collision->crossings.items[i];
        if (!fb_alive(&scene->objects, crossing.mover) || !fb_alive(&scene->objects, crossing.other))
            continue;
        tell_both(scene, crossing, MESSAGE_ENTER);
        tell_both(scene, crossing, MESSAGE_EXIT);
    }
}
