/*
 * A sunk box is stood in for by a free one: the part of it that sticks out, or else itself at its nearest way out. The
 * sides that were given up for that are blocked, and along the others it goes as far as the stand-in can.
 */
#include "Scene/Collision/escape.h"

/* The way of an axis and a sign is 2 * axis, plus 1 for the positive. */
enum { WAYS = 4 };

typedef struct StandIn {
    Spans box;
    double depth; /* all that was given up, or INFINITY if there is no such stand-in */
    bool blocked[WAYS];
} StandIn;

static int way_of(int axis, double move)
{
    return 2 * axis + (move > 0);
}

static Spans shifted(Spans box, int way, double distance)
{
    box.low[way / 2] += way % 2 ? distance : -distance;
    box.high[way / 2] += way % 2 ? distance : -distance;
    return box;
}

static double distance_past(const Spans *box, int way, const Solid *solid)
{
    int axis = way / 2;
    Spans spans = fb_spans_of(solid->bounds);
    double past = way % 2 ? spans.high[axis] - box->low[axis] : box->high[axis] - spans.low[axis];
    if (solid->kind == SOLID_BOX)
        return past;
    double direction[AXES] = { 0, 0 };
    direction[axis] = way % 2 ? 1 : -1;
    double closing = fb_slope_closing(solid, direction);
    return closing < 0 ? fmin(past, fb_slope_gap(box, solid) / closing) : past;
}

/* Goes on past the solids that the box is in at that distance. False if there are none. */
static bool push_through(const Spans *box, int way, double *distance, SolidSource source)
{
    Spans there = shifted(*box, way, *distance);
    SolidList solids = source.Find(source.context, there);
    double before = *distance;
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_at(&solids.items[i], &there);
        if (fb_is_sunk_in(&there, &solid))
            *distance = fmax(*distance, distance_past(box, way, &solids.items[i]));
    }
    return *distance > before;
}

/* The ways are tried in step with each other, so that a long floor is never followed to its end. */
static StandIn find_nearest_exit(const Spans *box, double limit, int preferredWay, SolidSource source)
{
    double distances[WAYS] = { 0 };
    int way = preferredWay;
    while (distances[way] <= limit && push_through(box, way, &distances[way], source)) {
        way = preferredWay;
        for (int other = 0; other < WAYS; other++)
            way = distances[other] < distances[way] ? other : way;
    }
    if (distances[way] > limit)
        return (StandIn){ .depth = INFINITY };

    StandIn exit = { .box = shifted(*box, way, distances[way]), .depth = distances[way] };
    exit.blocked[way ^ 1] = true;
    int axis = way / 2;
    if (exit.depth < box->high[axis] - box->low[axis] - 2 * fb_skin(box, axis)) {
        exit.box.low[axis] = SDL_max(exit.box.low[axis], box->low[axis]);
        exit.box.high[axis] = SDL_min(exit.box.high[axis], box->high[axis]);
        return exit;
    }

    /* Nothing sticks out there, so it leads deeper in first. That is only for a box with no free part. */
    return isinf(limit) ? exit : (StandIn){ .depth = INFINITY };
}

static double cut_depth(const Spans *part, const Spans *solid, int way)
{
    return way % 2 ? part->high[way / 2] - solid->low[way / 2] : solid->high[way / 2] - part->low[way / 2];
}

static void cut_away(StandIn *part, const Spans *solid, int way)
{
    double depth = cut_depth(&part->box, solid, way);
    if (depth <= 0)
        return;
    if (way % 2)
        part->box.high[way / 2] = solid->low[way / 2];
    else
        part->box.low[way / 2] = solid->high[way / 2];
    part->depth += depth;
    part->blocked[way] = true;
}

/* What is left in one corner is given up as a whole, from the side where that costs less. */
static void cut_corner(StandIn *part, const double middle[AXES], const int ways[AXES], SolidList solids)
{
    Spans corner = { { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_at(&solids.items[i], &part->box);
        bool inCorner =
            way_of(X, solid.low[X] - middle[X]) == ways[X] && way_of(Y, solid.low[Y] - middle[Y]) == ways[Y];
        for (int axis = X; axis < AXES && inCorner && fb_is_sunk_in(&part->box, &solid); axis++) {
            corner.low[axis] = SDL_min(corner.low[axis], solid.low[axis]);
            corner.high[axis] = SDL_max(corner.high[axis], solid.high[axis]);
        }
    }
    bool fromSide = cut_depth(&part->box, &corner, ways[X]) < cut_depth(&part->box, &corner, ways[Y]);
    cut_away(part, &corner, ways[fromSide ? X : Y]);
}

/* The solid that the part is in and that would take most off that side of it. NULL if the part is free. */
static const Solid *find_deepest(const StandIn *part, int way, SolidList solids)
{
    const Solid *deepest = NULL;
    double most = 0;
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_at(&solids.items[i], &part->box);
        if (fb_is_sunk_in(&part->box, &solid) && cut_depth(&part->box, &solid, way) > most) {
            most = cut_depth(&part->box, &solid, way);
            deepest = &solids.items[i];
        }
    }
    return deepest;
}

static bool is_used_up(const StandIn *part, int axis)
{
    return part->box.high[axis] - part->box.low[axis] <= 2 * fb_skin(&part->box, axis);
}

/*
 * The free corner that costs least, for a box whose middle is in a solid. The nearest exit alone would mislead: a graze
 * on a wall bars the way down from a ceiling, and leaves the way up through it.
 */
static StandIn find_free_corner(const Spans *box, SolidList solids)
{
    StandIn best = { .depth = INFINITY };
    for (int corner = 0; corner < 4; corner++) {
        int wayX = way_of(X, corner % 2);
        int wayY = way_of(Y, corner >= 2);
        StandIn column = { .box = *box };
        while (!is_used_up(&column, X) && column.depth < best.depth) {
            const Solid *solid = find_deepest(&column, wayY, solids);
            if (!solid) {
                best = column;
                break;
            }
            Spans deepest = fb_spans_at(solid, &column.box);
            StandIn part = column;
            cut_away(&part, &deepest, wayY);
            if (!is_used_up(&part, Y) && part.depth < best.depth)
                best = part;
            cut_away(&column, &deepest, wayX);
        }
    }
    return best;
}

/* The free part round the box's middle: for one that is wedged, or sunk in both a floor and a wall. */
static StandIn find_free_part(const Spans *box, SolidList solids)
{
    const double middle[AXES] = { (box->low[X] + box->high[X]) / 2, (box->low[Y] + box->high[Y]) / 2 };
    StandIn part = { .box = *box };
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_at(&solids.items[i], box);
        if (!fb_is_sunk_in(box, &solid))
            continue;
        bool level[AXES];
        for (int axis = X; axis < AXES; axis++)
            level[axis] = solid.low[axis] <= middle[axis] && middle[axis] <= solid.high[axis];
        if (level[X] && level[Y])
            return find_free_corner(box, solids);
        int axis = level[X] ? Y : X;
        if (level[X] || level[Y])
            cut_away(&part, &solid, way_of(axis, solid.low[axis] - middle[axis]));
    }
    for (int corner = 0; corner < 4; corner++)
        cut_corner(&part, middle, (int[AXES]){ way_of(X, corner % 2), way_of(Y, corner >= 2) }, solids);
    return part;
}

double fb_distance_to_clear(const Spans *box, int axis, double move, SolidSource source)
{
    double clear = 0;
    while (clear <= fabs(move) && push_through(box, way_of(axis, move), &clear, source))
        continue;
    return clear;
}

Passage fb_move_while_sunk(const Spans *box, int axis, double move, SolidSource source)
{
    int way = way_of(axis, move);
    StandIn part = find_free_part(box, source.Find(source.context, *box));
    StandIn exit = find_nearest_exit(box, part.depth, way, source);
    const StandIn *standIn = exit.depth <= part.depth ? &exit : &part;
    if (standIn->blocked[way])
        return (Passage){ 0, true };

    double clear = fb_distance_to_clear(box, axis, move, source);
    double path[AXES] = { 0, 0 };
    path[axis] = copysign(SDL_min(clear, fabs(move)), move);
    if (standIn == &exit && exit.blocked[way ^ 1])
        return (Passage){ path[axis], false };

    Spans swept = fb_swept_spans(standIn->box, path);
    Impact impact;
    if (fb_find_first_impact(&standIn->box, path, source.Find(source.context, swept), &impact))
        return (Passage){ impact.face == axis ? impact.gap : path[axis] * impact.time, true };
    return (Passage){ path[axis], false };
}
