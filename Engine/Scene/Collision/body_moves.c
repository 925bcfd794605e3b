#include "Scene/Collision/body_moves.h"

#include "Scene/Collision/crossings.h"
#include "Scene/Collision/escape.h"
#include "Scene/Collision/movement.h"
#include "Scene/Collision/walking.h"
#include "Scene/Objects/handles.h"

/* How far dropping through takes a body at once. Less would do, but for rounding. */
#define DROP_DEPTH 0.25

/* One that is put down by the middle of its feet has a corner in the slope. It stands up, as from a low step. */
static bool stand_up(Walker *walker)
{
    Mover *mover = &walker->mover;
    const Spans *box = &mover->box;
    double limit = walker->stepHeight;
    SolidList solids = fb_solids_in(mover, *box);
    for (int i = 0; i < solids.count; i++) {
        const Solid *solid = &solids.items[i];
        if (solid->kind == SOLID_FLOOR && fb_find_enclosing_solid(box, (SolidList){ solid, 1, true }))
            limit =
                fmax(limit, fmin(fabs(fb_gradient(solid)) * (box->high[X] - box->low[X]), box->high[Y] - box->low[Y]));
    }
    if (limit == 0)
        return false;
    double rise = fb_distance_to_clear(box, Y, -limit, (SolidSource){ fb_find_solids, &mover->filter });
    mover->hasListed = false;
    if (rise > limit)
        return false;
    fb_shift_spans(&mover->box, (double[AXES]){ 0, -rise }, 1);
    return true;
}

/* A crushed body passes through the platform that it is in: the nearest way out might be through the wall. */
static FB_MoveResult move_body(Object *body, double dx, double dy)
{
    ColliderTraits *traits = fb_body_traits(body);
    if (dy < 0)
        traits->droppingThrough = (ObjectRef){ 0 };
    Walker walker = fb_start_walker(body);
    const Spans start = walker.mover.box;
    double left[AXES] = { dx, dy };
    bool isSunk = fb_find_enclosing_solid(&start, fb_solids_in(&walker.mover, start)) != NULL;
    traits->pinned = isSunk && (traits->pinned || traits->crushed);
    if (isSunk && !traits->pinned && !stand_up(&walker)) {
        walker.result.blocked = fb_work_free(body, &walker.mover.box, left);
        walker.mover.hasListed = false;
    }
    fb_walk_or_fly(&walker, left[X], left[Y]);

    FB_MoveResult *result = &walker.result;
    Meeting ground;
    if (dy >= 0 && fb_land(&walker, 0, &ground)) {
        result->onGround = true;
        result->ground = ground.report;
        result->blocked |= dy > 0 ? FB_SIDE_BOTTOM : 0;
        traits->droppingThrough = (ObjectRef){ 0 };
    }
    result->onGround |= (result->blocked & FB_SIDE_BOTTOM) != 0;
    fb_place_mover(&walker.mover);
    fb_note_path(body, &start);
    return *result;
}

static Object *find_body(FB_GameObject handle)
{
    Object *object = fb_living_object(handle, HAS_COLLISION);
    if (!object || fb_body_traits(object))
        return object;
    fb_set_error("its collider is not a body: set .body in its FB_CollisionDef");
    fb_complain_about(object);
    return NULL;
}

FB_MoveResult FB_MoveBody(FB_GameObject body, float dx, float dy)
{
    Object *object = find_body(body);
    if (!object || !fb_check_move(object, dx, dy))
        return (FB_MoveResult){ 0 };
    FB_MoveResult result = move_body(object, dx, dy);
    ColliderTraits *traits = fb_body_traits(object);
    result.crushed = traits->crushed || traits->pinned;
    traits->crushed = false;
    return result;
}

void fb_move_by_frames(Object *object, SDL_FPoint distance)
{
    if (object->life != LIFE_ALIVE || !fb_body_traits(object))
        FB_Move(fb_handle_of(object), distance.x, distance.y);
    else if (fb_check_move(object, distance.x, distance.y))
        move_body(object, distance.x, distance.y);
}

bool FB_DropThrough(FB_GameObject body)
{
    Object *object = find_body(body);
    if (!object)
        return false;
    Walker walker = fb_start_walker(object);
    Meeting ground;
    if (!fb_land(&walker, 0, &ground))
        return false;

    Mover mover = fb_start_mover(object);
    mover.filter.withoutOneWays = true;
    Meeting solid;
    if (fb_advance(&mover, (double[AXES]){ 0, DROP_DEPTH + 2 * fb_ground_reach(&mover.box) }, &solid))
        return false;
    fb_place_mover(&mover);

    /* A platform that is going down could get below his feet again. */
    const Object *platform = fb_peek_object(ground.report.object);
    fb_body_traits(object)->droppingThrough = platform ? fb_ref_to(platform) : (ObjectRef){ 0 };
    return true;
}
