/* FB_Move: sweeps a box along its path to the first solid, and then along that solid with what is left of the move. */
#include "Scene/Collision/movement.h"

#include "Scene/Collision/crossings.h"
#include "Scene/Collision/escape.h"
#include "Scene/Collision/mover.h"
#include "Scene/Objects/handles.h"

enum { MAX_RETREATS = 8, MAX_DEFLECTIONS = 16 };

/* How far rounding has taken the box into a solid that it was clear of along that axis. */
static double overshoot(const Spans *start, const Spans *box, int axis, SolidList solids)
{
    double deepest = 0;
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_of(solids.items[i].bounds);
        double depth = fb_depth_in(box, &solid, axis);
        if (depth > deepest && depth <= fb_skin(box, axis) && fb_depth_in(start, &solid, axis) <= 0 &&
            fb_depth_in(box, &solid, axis == X ? Y : X) > 0)
            deepest = depth;
    }
    return deepest;
}

/* Stopping at a solid is never entering it. Nor does it go back past its start, where another may be as near. */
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
        *box = fb_collider_spans(object);
        const double over[AXES] = { overshoot(&start, box, X, solids), overshoot(&start, box, Y, solids) };
        if (over[X] == 0 && over[Y] == 0)
            return;
        for (int axis = X; axis < AXES; axis++)
            left[axis] = copysign(fmax(fabs(left[axis]) - ldexp(over[axis], retreats), 0), left[axis]);
    }
}

FB_Sides fb_work_free(Object *object, Spans *box, double move[AXES])
{
    SolidFilter filter = fb_filter_for(object);
    FB_Sides blocked = 0;
    for (int axis = X; axis < AXES && fb_find_enclosing_solid(box, fb_find_solids(&filter, *box)); axis++) {
        if (move[axis] == 0)
            continue;
        Passage passage = fb_move_while_sunk(box, axis, move[axis], (SolidSource){ fb_find_solids, &filter });
        double distance[AXES] = { 0, 0 };
        distance[axis] = passage.distance;
        travel(object, box, distance, fb_find_solids(&filter, fb_swept_spans(*box, distance)));
        blocked |= passage.blocked ? fb_side_toward(axis, move[axis]) : 0;
        move[axis] = passage.blocked ? 0 : move[axis] - passage.distance;
    }
    return blocked;
}

/* A slope turns the move, so that it may meet a face again, and leave the area that it set out to cross. */
static FB_Sides slide_among_shapes(Object *object, double move[AXES])
{
    const double wanted[AXES] = { move[X], move[Y] };
    Mover mover = fb_start_mover(object);
    FB_Sides blocked = 0;
    Meeting met;
    for (int i = 0; i < MAX_DEFLECTIONS && fb_advance(&mover, move, &met); i++) {
        double into = move[X] * met.normal[X] + move[Y] * met.normal[Y];
        for (int axis = X; axis < AXES; axis++) {
            if (wanted[axis] * met.normal[axis] < 0)
                blocked |= fb_side_toward(axis, wanted[axis]);
            move[axis] = (move[axis] - into * met.normal[axis]) * (1 - met.time);
        }
        if (move[X] * wanted[X] + move[Y] * wanted[Y] <= 0)
            break;
    }
    fb_place_mover(&mover);
    return blocked;
}

static FB_Sides sweep(Object *object, double move[AXES])
{
    SolidFilter filter = fb_filter_for(object);
    FB_Sides blocked = 0;
    Spans box = fb_collider_spans(object);
    SolidList solids = fb_find_solids(&filter, fb_swept_spans(box, move));
    if (fb_find_enclosing_solid(&box, solids)) {
        blocked = fb_work_free(object, &box, move);
        solids = fb_find_solids(&filter, fb_swept_spans(box, move));
    }
    if (solids.shaped)
        return blocked | slide_among_shapes(object, move);
    for (Impact impact; (move[X] != 0 || move[Y] != 0) && fb_find_first_impact(&box, move, solids, &impact);) {
        int along = impact.face == X ? Y : X;
        double distance[AXES];
        distance[impact.face] = impact.gap;
        distance[along] = move[along] * impact.time;
        travel(object, &box, distance, solids);

        blocked |= fb_side_toward(impact.face, move[impact.face]);
        move[impact.face] = 0;
        move[along] -= distance[along];
    }
    travel(object, &box, move, solids);
    return blocked;
}

bool fb_check_move(const Object *object, float dx, float dy)
{
    if (fb_is_point((SDL_FPoint){ dx, dy }))
        return true;
    fb_set_error("a move must be finite");
    fb_complain_about(object);
    return false;
}

static FB_Sides move_object(Object *object, float dx, float dy)
{
    if ((object->builtIns & HAS_COLLISION) && fb_proxy_of(object)->solid)
        return sweep(object, (double[AXES]){ dx, dy });
    fb_set_position(object, fb_position_after(object, (SDL_FPoint){ dx, dy }));
    return 0;
}

FB_Sides FB_Move(FB_GameObject object, float dx, float dy)
{
    Object *mover = fb_living_object(object, 0);
    if (!mover || !fb_check_move(mover, dx, dy) || (dx == 0 && dy == 0))
        return 0;
    if (!fb_is_swept(mover))
        return move_object(mover, dx, dy);
    Spans from = fb_collider_spans(mover);
    FB_Sides blocked = move_object(mover, dx, dy);
    fb_note_path(mover, &from);
    return blocked;
}
