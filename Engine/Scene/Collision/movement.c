/* FB_Move: sweeps a box along its path to the first solid, and then along that solid with what is left of the move. */
#include "Scene/Collision/collision_component.h"
#include "Scene/Collision/escape.h"
#include "Scene/Components/transform.h"
#include "Scene/Objects/handles.h"

enum { MAX_RETREATS = 8 };

static Spans spans_of(const Object *object)
{
    return fb_spans_of(fb_bounds_of(fb_collider_box(object)));
}

/* Those that can stop the mover. */
static SolidList find_solids(void *mover, Spans area)
{
    const Object *object = mover;
    FB_Scene *scene = object->scene;
    SceneCollision *collision = fb_scene_collision(scene);
    BroadPhase *broadPhase = fb_current_broad_phase(scene);
    double marginX = fb_skin(&area, X);
    double marginY = fb_skin(&area, Y);
    Bounds bounds = { (float)(area.low[X] - marginX), (float)(area.low[Y] - marginY), (float)(area.high[X] + marginX),
                      (float)(area.high[Y] + marginY) };
    fb_find_proxies(broadPhase, bounds, fb_proxy_of(object)->mask, true);
    if (!ARRAY_RESERVE(collision->solids, broadPhase->found.count)) {
        scene->ranOutOfMemory = true;
        return (SolidList){ 0 };
    }
    const Object *root = fb_has_parent(object) || fb_first_child(object) ? fb_root_of(object) : NULL;
    int count = 0;
    for (int i = 0; i < broadPhase->found.count; i++) {
        const Proxy *proxy = &broadPhase->proxies.items[broadPhase->found.items[i]];
        bool isKin =
            root ? fb_root_of(fb_object_at(&scene->objects, proxy->owner)) == root : proxy->owner == object->slot;
        collision->solids.items[count] = proxy->bounds;
        count += !isKin;
    }
    return (SolidList){ collision->solids.items, count };
}

static SolidList find_solids_on_path(Object *object, Spans box, const double move[AXES])
{
    for (int axis = X; axis < AXES; axis++)
        (move[axis] > 0 ? box.high : box.low)[axis] += move[axis];
    return find_solids(object, box);
}

static bool is_sunk(const Spans *box, SolidList solids)
{
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_of(solids.items[i]);
        if (fb_is_sunk_in(box, &solid))
            return true;
    }
    return false;
}

/* How far rounding has taken the box into a solid that it was clear of along that axis. */
static double overshoot(const Spans *start, const Spans *box, int axis, SolidList solids)
{
    double deepest = 0;
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_of(solids.items[i]);
        double depth = fb_depth_in(box, &solid, axis);
        if (depth > deepest && depth <= fb_skin(box, axis) && fb_depth_in(start, &solid, axis) <= 0 &&
            fb_depth_in(box, &solid, axis == X ? Y : X) > 0)
            deepest = depth;
    }
    return deepest;
}

/* Stopping at a solid is never entering it. Nor does it go back past its start, where another solid may be just as
 * near. */
static void travel(Object *object, Spans *box, const double distance[AXES], SolidList solids)
{
    if (distance[X] == 0 && distance[Y] == 0)
        return;
    const Spans start = *box;
    const SDL_FPoint origin = object->transform.position;
    double left[AXES] = { distance[X], distance[Y] };
    for (int retreats = 0; retreats <= MAX_RETREATS; retreats++) {
        if (retreats)
            fb_set_position(object, origin);
        fb_set_position(object, fb_position_after(object, (SDL_FPoint){ (float)left[X], (float)left[Y] }));
        *box = spans_of(object);
        const double over[AXES] = { overshoot(&start, box, X, solids), overshoot(&start, box, Y, solids) };
        if (over[X] == 0 && over[Y] == 0)
            return;
        for (int axis = X; axis < AXES; axis++)
            left[axis] = copysign(fmax(fabs(left[axis]) - ldexp(over[axis], retreats), 0), left[axis]);
    }
}

static FB_Sides side_toward(int axis, double move)
{
    static const FB_Sides SIDES[AXES][2] = { { FB_SIDE_LEFT, FB_SIDE_RIGHT }, { FB_SIDE_TOP, FB_SIDE_BOTTOM } };
    return SIDES[axis][move > 0];
}

/* An axis at a time, until it is clear of the solids that it is in. What is left of the move stays in `move`. */
static FB_Sides work_free(Object *object, Spans *box, double move[AXES])
{
    FB_Sides blocked = 0;
    for (int axis = X; axis < AXES && is_sunk(box, find_solids(object, *box)); axis++) {
        if (move[axis] == 0)
            continue;
        Passage passage = fb_move_while_sunk(box, axis, move[axis], (SolidSource){ find_solids, object });
        double distance[AXES] = { 0, 0 };
        distance[axis] = passage.distance;
        travel(object, box, distance, find_solids_on_path(object, *box, distance));
        blocked |= passage.blocked ? side_toward(axis, move[axis]) : 0;
        move[axis] = passage.blocked ? 0 : move[axis] - passage.distance;
    }
    return blocked;
}

static FB_Sides sweep(Object *object, double move[AXES])
{
    FB_Sides blocked = 0;
    Spans box = spans_of(object);
    SolidList solids = find_solids_on_path(object, box, move);
    if (is_sunk(&box, solids)) {
        blocked = work_free(object, &box, move);
        solids = find_solids_on_path(object, box, move);
    }
    for (Impact impact; (move[X] != 0 || move[Y] != 0) && fb_find_first_impact(&box, move, solids, &impact);) {
        int along = impact.axis == X ? Y : X;
        double distance[AXES];
        distance[impact.axis] = impact.gap;
        distance[along] = move[along] * impact.time;
        travel(object, &box, distance, solids);

        blocked |= side_toward(impact.axis, move[impact.axis]);
        move[impact.axis] = 0;
        move[along] -= distance[along];
    }
    travel(object, &box, move, solids);
    return blocked;
}

FB_Sides FB_Move(FB_GameObject object, float dx, float dy)
{
    Object *mover = fb_living_object(object, 0);
    if (!mover)
        return 0;
    if (!fb_is_point((SDL_FPoint){ dx, dy })) {
        fb_set_error("a move must be finite");
        fb_complain_about(mover);
        return 0;
    }
    if (dx == 0 && dy == 0)
        return 0;
    if ((mover->builtIns & HAS_COLLISION) && fb_proxy_of(mover)->solid)
        return sweep(mover, (double[AXES]){ dx, dy });
    fb_set_position(mover, fb_position_after(mover, (SDL_FPoint){ dx, dy }));
    return 0;
}
