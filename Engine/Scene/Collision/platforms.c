/*
 * FB_MovePlatform. The platform goes the whole way first. Then each body that it has met is pushed out ahead of it, and
 * each that stood on it is carried. A solid body that is moved so does the same to others in its turn.
 */
#include "Scene/Collision/platforms.h"

#include "Scene/Collision/crossings.h"
#include "Scene/Collision/movement.h"
#include "Scene/Collision/walking.h"
#include "Scene/Objects/handles.h"

/* A longer row of bodies than this does not give way. */
enum { MAX_PUSH_DEPTH = 64 };

/* What a platform, or a body that it has moved, has just done. */
typedef struct Push {
    Object *pusher;
    Solid before;
    Spans after;
    double move[AXES];
    int depth;
    bool *anyCrushed;
} Push;

static void move_passengers(Object *pusher, const Spans *before, int depth, bool *anyCrushed);

static Walker start_passenger(const Push *push, Object *body)
{
    Walker walker = fb_start_walker(body);
    walker.mover.filter.ignored = push->pusher;
    return walker;
}

static void finish_move(const Push *push, Walker *walker)
{
    Object *body = walker->mover.object;
    Spans before = fb_collider_spans(body);
    fb_place_mover(&walker->mover);
    fb_note_path(body, &before);
    if (push->depth < MAX_PUSH_DEPTH)
        move_passengers(body, &before, push->depth + 1, push->anyCrushed);
}

/* Whether FB_MoveBody would have given the pusher as its ground. */
static bool was_riding(const Push *push, Object *body)
{
    Mover mover = start_passenger(push, body).mover;
    const double down[AXES] = { 0, fb_ground_reach(&mover.box) };
    Solid grounds[2] = { push->before };
    Impact impact;
    if (!fb_find_first_impact(&mover.box, down, (SolidList){ grounds, 1, true }, &impact))
        return false;
    Meeting other;
    if (!fb_look_ahead(&mover, down, &other))
        return true;
    grounds[1] = other.solid;
    return fb_find_first_impact(&mover.box, down, (SolidList){ grounds, 2, true }, &impact) && impact.solid == grounds;
}

/* On top of the stack, and the foremost first, so that none is carried into one that has yet to be. */
static void list_passengers(const Push *push)
{
    FB_Scene *scene = push->pusher->scene;
    SceneCollision *collision = fb_scene_collision(scene);
    Spans area = fb_swept_spans(fb_spans_of(push->before.bounds), push->move);
    double reach = 2 * fb_ground_reach(&area);
    fb_find_colliders(scene, fb_box_of_spans(fb_grown_spans(area, reach, reach)), ALL_LAYERS);
    Sorter *order = &scene->sorter;
    int kept = 0;
    for (int i = 0; i < order->count; i++) {
        const Object *object = fb_object_at(&scene->objects, order->items[i].value);
        if (!fb_can_push(push->pusher, object))
            continue;
        double lead = fb_collider_spans(object).low[X] - area.low[X];
        double place = (push->move[X] > 0 ? -lead : lead) * 256 + 0x1p50;
        order->items[kept++] = (SortItem){ (uint64_t)SDL_clamp(place, 0, 0x1p51), object->slot };
    }
    order->count = kept;
    fb_sort(order);
    for (int i = 0; i < order->count; i++) {
        Object *body = fb_object_at(&scene->objects, order->items[i].value);
        if (!ARRAY_PUSH(collision->passengers, (Passenger){ body, was_riding(push, body) }))
            scene->ranOutOfMemory = true;
    }
}

/* How far the body has yet to go along the axis, to be ahead of the pusher. Signed like the push. */
static double shortfall(const Push *push, const Spans *box, int axis)
{
    if (push->move[axis] > 0)
        return fmax(0, push->after.high[axis] - box->low[axis]);
    return fmin(0, push->after.low[axis] - box->high[axis]);
}

/* False if something held it back. */
static bool push_ahead(const Push *push, Object *body, int axis)
{
    Walker walker = start_passenger(push, body);
    double distance = shortfall(push, &walker.mover.box, axis);
    walker.mover.filter.withoutPushable = push->depth < MAX_PUSH_DEPTH;
    walker.mover.filter.withoutOneWays = axis == Y;
    if (axis == X)
        fb_walk_or_fly(&walker, distance, 0);
    else
        fb_fly(&walker, 0, distance);
    const Spans box = walker.mover.box;
    finish_move(push, &walker);
    int across = axis == X ? Y : X;
    return fabs(shortfall(push, &box, axis)) <= fb_skin(&box, axis) ||
           fb_depth_in(&box, &push->after, across) <= fb_skin(&box, across);
}

/* What is in its way only scrapes it off. */
static void carry(const Push *push, Object *body, double dx, double dy)
{
    Walker walker = fb_start_walker(body);
    fb_fly(&walker, dx, dy);
    finish_move(push, &walker);
}

/* One who stands on two platforms that go together is taken along once. */
static void carry_sideways(const Push *push, Object *body, double dx)
{
    ColliderTraits *traits = fb_body_traits(body);
    uint32_t step = body->scene->state.stepCount;
    bool wasCarried = traits->carriedInStep == step && !fb_refers_to(traits->carrier, push->pusher);
    double already = wasCarried && traits->carriedBy * dx > 0 ? traits->carriedBy : 0;
    if (fabs(dx) <= fabs(already))
        return;
    traits->carrier = fb_ref_to(push->pusher);
    traits->carriedInStep = step;
    traits->carriedBy = (float)dx;
    carry(push, body, dx - already, 0);
}

/* False if it could not be pushed clear. */
static bool move_passenger(const Push *push, Passenger passenger)
{
    Object *body = passenger.body;
    Spans box = fb_collider_spans(body);
    const double *move = push->move;
    if (passenger.rides && move[Y] >= 0) {
        carry_sideways(push, body, move[X]);
        if (move[Y] > 0)
            carry(push, body, 0, move[Y] + fb_ground_reach(&box));
        return true;
    }
    Impact impact = { .face = Y };
    const double toward[AXES] = { -move[X], -move[Y] };
    SolidList pusher = { &push->before, 1, push->before.oneWay };
    if (!passenger.rides && !fb_find_first_impact(&box, toward, pusher, &impact))
        return true;
    bool isClear = push_ahead(push, body, impact.face);
    if (isClear && impact.face == Y && move[Y] < 0)
        carry_sideways(push, body, move[X] * (1 - impact.time));
    return isClear;
}

static void crush(const Push *push, const Object *object)
{
    ColliderTraits *traits = fb_body_traits(object);
    if (!traits)
        return;
    traits->crushed = true;
    *push->anyCrushed = true;
}

static void move_passengers(Object *pusher, const Spans *before, int depth, bool *anyCrushed)
{
    if (!fb_proxy_of(pusher)->solid)
        return;
    ColliderTraits *traits = fb_collider_traits(pusher);
    Push push = { .pusher = pusher,
                  .before = { .bounds = fb_bounds_of_spans(*before),
                              .rank = (uint32_t)pusher->birth,
                              .oneWay = traits && traits->oneWay },
                  .after = fb_collider_spans(pusher),
                  .depth = depth,
                  .anyCrushed = anyCrushed };
    for (int axis = X; axis < AXES; axis++)
        push.move[axis] = push.after.low[axis] - before->low[axis];
    if (push.move[X] == 0 && push.move[Y] == 0)
        return;

    SceneCollision *collision = fb_scene_collision(pusher->scene);
    int first = collision->passengers.count;
    if (traits)
        traits->pushing = true;
    list_passengers(&push);
    bool isJammed = false;
    for (int i = first; i < collision->passengers.count; i++) {
        Passenger passenger = collision->passengers.items[i];
        bool isClear = move_passenger(&push, passenger);
        Spans box = fb_collider_spans(passenger.body);
        if (push.before.oneWay || (isClear && !fb_is_sunk_in(&box, &push.after)))
            continue;
        crush(&push, passenger.body);
        isJammed |= fb_proxy_of(passenger.body)->solid;
    }
    if (isJammed)
        crush(&push, pusher);
    collision->passengers.count = first;
    if (traits)
        traits->pushing = false;
}

bool fb_move_platform_to(Object *platform, SDL_FPoint position, bool *anyCrushed)
{
    Spans before = fb_collider_spans(platform);
    if (!fb_set_position(platform, position))
        return false;
    fb_note_path(platform, &before);

    /* A body has traits, so a scene with none is spared the search. */
    if (fb_scene_collision(platform->scene)->traits.count)
        move_passengers(platform, &before, 0, anyCrushed);
    return true;
}

bool FB_MovePlatform(FB_GameObject platform, float dx, float dy, bool *crushedAny)
{
    Object *object = fb_living_object(platform, HAS_COLLISION);
    bool crushed = false;
    bool ok = object && fb_check_move(object, dx, dy) &&
              fb_move_platform_to(object, fb_position_after(object, (SDL_FPoint){ dx, dy }), &crushed);
    if (crushedAny)
        *crushedAny = crushed;
    return ok;
}
