/* FB_Move: sweeps a box along its path to the first solid, and then along that solid with what is left of the move. */
#include "Scene/Collision/broad_phase.h"

#include <float.h>

enum { X, Y, AXES };

/* A box as two spans, so that the same code serves both axes. */
typedef struct Spans {
    double low[AXES], high[AXES];
} Spans;

typedef struct Impact {
    double time; /* as a part of the move */
    int axis;
    double gap;    /* to the solid along that axis, signed like the move */
    bool atCorner; /* both axes meet at once, as at the seam between two floor tiles */
} Impact;

static Spans spans_of(SDL_FRect box)
{
    return (Spans){ { box.x, box.y }, { box.x + box.w, box.y + box.h } };
}

/* Rounding can leave a box this far inside a solid that it only touches. */
static double skin(const Spans *box, int axis)
{
    return 4 * FLT_EPSILON * fmax(fmax(fabs(box->low[axis]), fabs(box->high[axis])), 64);
}

typedef struct Intrusion {
    int axis;      /* on which it is least deep */
    double depth;  /* not positive if they do not overlap */
    double inward; /* its sign is the way further in */
} Intrusion;

static Intrusion measure_intrusion(const Spans *box, const Spans *solid)
{
    double depth[AXES];
    for (int axis = X; axis < AXES; axis++)
        depth[axis] = fmin(box->high[axis] - solid->low[axis], solid->high[axis] - box->low[axis]);
    int axis = depth[X] < depth[Y] ? X : Y;
    return (Intrusion){ axis, depth[axis], solid->low[axis] + solid->high[axis] - box->low[axis] - box->high[axis] };
}

static bool meet(const Spans *box, const Spans *solid, const double move[AXES], Impact *impact)
{
    double entry[AXES];
    double gap[AXES] = { 0, 0 };
    double exit = INFINITY;
    for (int axis = X; axis < AXES; axis++) {
        double before = solid->low[axis] - box->high[axis];
        double after = box->low[axis] - solid->high[axis];
        bool apart = fmax(before, after) >= -skin(box, axis);
        if (apart && (before > after ? move[axis] <= 0 : move[axis] >= 0))
            return false;
        if (apart)
            gap[axis] = before > after ? fmax(before, 0) : -fmax(after, 0);
        entry[axis] = apart ? gap[axis] / move[axis] : -1;
        if (move[axis] != 0)
            exit = fmin(exit, (move[axis] > 0 ? -after : before) / move[axis]);
    }
    if (entry[X] < 0 && entry[Y] < 0) {
        Intrusion intrusion = measure_intrusion(box, solid);
        *impact = (Impact){ .axis = intrusion.axis };
        return move[intrusion.axis] * intrusion.inward > 0;
    }
    int axis = entry[X] > entry[Y] ? X : Y;
    *impact = (Impact){ entry[axis], axis, gap[axis], entry[X] == entry[Y] };
    return impact->time < 1 && impact->time < exit;
}

/* Keeps in the scene's `found` only what can stop the object. */
static void keep_solids(const Object *object)
{
    ObjectList *found = &object->scene->found;
    int kept = 0;
    for (int i = 0; i < found->count; i++) {
        const Object *other = found->items[i];
        SDL_FRect box = fb_collider_box(other);
        if (!other->collider.trigger && box.w > 0 && box.h > 0 && fb_root_of(other) != fb_root_of(object))
            found->items[kept++] = found->items[i];
    }
    found->count = kept;
}

/* Without the part that has sunk a little way into a solid, or that part would catch on the side of the next tile. */
static Spans free_part(Spans box, const ObjectList *solids)
{
    for (int i = 0; i < solids->count; i++) {
        Spans solid = spans_of(fb_collider_box(solids->items[i]));
        Intrusion sunk = measure_intrusion(&box, &solid);
        if (sunk.depth <= 0 || sunk.depth >= (box.high[sunk.axis] - box.low[sunk.axis]) / 2)
            continue;
        if (sunk.inward > 0)
            box.high[sunk.axis] = solid.low[sunk.axis];
        else
            box.low[sunk.axis] = solid.high[sunk.axis];
    }
    return box;
}

static bool find_first_impact(Object *object, SDL_FRect box, const double move[AXES], Impact *first, SDL_FRect *wall)
{
    SDL_FRect path = { box.x + (float)fmin(move[X], 0), box.y + (float)fmin(move[Y], 0), box.w + (float)fabs(move[X]),
                       box.h + (float)fabs(move[Y]) };
    FB_Scene *scene = object->scene;
    fb_query_grid(scene, path, object->collider.mask);
    keep_solids(object);

    Spans own = free_part(spans_of(box), &scene->found);
    bool any = false;
    for (int i = 0; i < scene->found.count; i++) {
        SDL_FRect otherBox = fb_collider_box(scene->found.items[i]);
        Spans solid = spans_of(otherBox);
        Impact impact;
        if (meet(&own, &solid, move, &impact) &&
            (!any || impact.time < first->time || (impact.time == first->time && first->atCorner))) {
            *first = impact;
            *wall = otherBox;
            any = true;
        }
    }
    return any;
}

/* So that stopping at a solid is never reported as entering it. */
static void back_out_of_rounding(Object *object, SDL_FRect wall, int axis, double heading)
{
    SDL_FRect box = fb_collider_box(object);
    Spans own = spans_of(box);
    Spans solid = spans_of(wall);
    double depth = heading > 0 ? own.high[axis] - solid.low[axis] : solid.high[axis] - own.low[axis];
    if (depth <= 0 || depth > skin(&own, axis))
        return;
    float back = (float)copysign(depth + skin(&own, axis) / 4, -heading);
    fb_translate(object, axis == X ? (SDL_FPoint){ back, 0 } : (SDL_FPoint){ 0, back });
}

static FB_Sides sweep(Object *object, double move[AXES])
{
    static const FB_Sides SIDES[AXES][2] = { { FB_SIDE_LEFT, FB_SIDE_RIGHT }, { FB_SIDE_TOP, FB_SIDE_BOTTOM } };
    FB_Sides blocked = 0;
    while (move[X] != 0 || move[Y] != 0) {
        Impact impact = { 0 };
        SDL_FRect wall = { 0 };
        if (!find_first_impact(object, fb_collider_box(object), move, &impact, &wall)) {
            fb_translate(object, (SDL_FPoint){ (float)move[X], (float)move[Y] });
            break;
        }
        int along = impact.axis == X ? Y : X;
        double travelled[AXES];
        travelled[impact.axis] = impact.gap;
        travelled[along] = move[along] * impact.time;
        fb_translate(object, (SDL_FPoint){ (float)travelled[X], (float)travelled[Y] });
        back_out_of_rounding(object, wall, impact.axis, move[impact.axis]);

        blocked |= SIDES[impact.axis][move[impact.axis] > 0];
        move[impact.axis] = 0;
        move[along] -= travelled[along];
    }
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
    if ((mover->builtIns & HAS_COLLISION) && !mover->collider.trigger)
        return sweep(mover, (double[AXES]){ dx, dy });
    fb_translate(mover, (SDL_FPoint){ dx, dy });
    return 0;
}
