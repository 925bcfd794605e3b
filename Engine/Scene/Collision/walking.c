#include "Scene/Collision/walking.h"

#include "Scene/Collision/movement.h"

/* In a wedge, each face turns it back to the other. */
enum { MAX_TURNS = 12, MAX_STALLS = 4 };

/* A straight piece of the line that the bottom of a box follows over a solid. */
typedef struct Stretch {
    double length;   /* 0: there is none */
    double gradient; /* down, for each pixel of travel */
    double drop;     /* from the box to its start, by rounding */
} Stretch;

Walker fb_start_walker(Object *body)
{
    const ColliderTraits *traits = fb_body_traits(body);
    return (
        Walker){ .mover = fb_start_mover(body), .stepHeight = traits->stepHeight, .maxGradient = traits->maxGradient };
}

static bool is_steep(const Walker *walker, const Meeting *met)
{
    return fabs(met->normal[X]) > walker->maxGradient * fabs(met->normal[Y]);
}

static bool is_ground(const Walker *walker, const Meeting *met)
{
    return met->normal[Y] < 0 && !is_steep(walker, met);
}

/* One that cannot slide any further down a steep slope stands there, or he could never jump out. */
static bool is_wedged(Walker *walker, const Meeting *slope)
{
    double reach = 2 * fb_ground_reach(&walker->mover.box);
    const double downhill[AXES] = { copysign(slope->normal[Y], slope->normal[X]) * reach,
                                    fabs(slope->normal[X]) * reach };
    Meeting other;
    return fb_look_ahead(&walker->mover, downhill, &other) && other.normal[X] * slope->normal[X] <= 0;
}

bool fb_land(Walker *walker, double drop, Meeting *ground)
{
    Mover *mover = &walker->mover;
    const Spans start = mover->box;
    const double down[AXES] = { 0, drop + fb_ground_reach(&start) };
    bool landed = fb_advance(mover, down, ground) && (is_ground(walker, ground) || is_wedged(walker, ground));

    /* One who stands still is not moved to and fro by rounding. */
    if (!landed || down[Y] * ground->time <= fb_skin(&start, Y))
        mover->box = start;
    return landed;
}

/* A box rests on a slope by a corner, and once that is past the slope's top, on the top as on level ground. */
static Stretch stretch_over(const Spans *box, const Solid *solid, double direction)
{
    Spans spans = fb_spans_of(solid->bounds);
    double nothing = fb_skin(box, X) / 1024;
    double ahead = direction > 0 ? spans.high[X] - box->low[X] : box->high[X] - spans.low[X];
    if (ahead <= nothing || fb_depth_in(box, &spans, X) < -fb_skin(box, X))
        return (Stretch){ 0 };
    Stretch level = { .length = ahead, .drop = spans.low[Y] - box->high[Y] };
    if (solid->kind != SOLID_FLOOR)
        return level;

    double gradient = fb_gradient(solid);
    double pastTop = gradient > 0 ? spans.low[X] - box->low[X] : box->high[X] - spans.high[X];
    Stretch sloping = { .length = ahead, .gradient = gradient * direction, .drop = fb_slope_gap(box, solid) };
    if (sloping.gradient < 0) {
        sloping.length = -pastTop;
        return pastTop < -nothing ? sloping : level;
    }
    level.length = pastTop;
    return pastTop > nothing ? level : sloping;
}

/* Of those that it stands on, the one that stays highest. */
static Stretch find_stretch(Walker *walker, double direction)
{
    const Spans *box = &walker->mover.box;
    double reach = fb_ground_reach(box);
    SolidList solids = fb_solids_in(&walker->mover, fb_grown_spans(*box, reach, reach));
    Stretch best = { 0 };
    for (int i = 0; i < solids.count; i++) {
        Stretch stretch = stretch_over(box, &solids.items[i], direction);
        double steepness = fabs(stretch.gradient);
        if (stretch.length == 0 || fabs(stretch.drop) > reach * fmax(1, steepness) || steepness > walker->maxGradient)
            continue;
        bool isLonger = stretch.gradient == best.gradient && stretch.length > best.length;
        if (best.length == 0 || stretch.gradient < best.gradient || isLonger)
            best = stretch;
    }
    return best;
}

/* Up, forward past where a ledge that low must begin, and down again. Returns how far forward, or 0. */
static double step_up(Walker *walker, const Meeting *wall, double direction)
{
    Mover *mover = &walker->mover;
    const Spans start = mover->box;
    double forward = 2 * fb_skin(&start, X);
    if (wall->normal[Y] < 0)
        forward += walker->stepHeight * fabs(wall->normal[Y] / wall->normal[X]);
    Meeting met;
    fb_advance(mover, (double[AXES]){ 0, -walker->stepHeight - fb_ground_reach(&start) }, &met);
    if (!fb_advance(mover, (double[AXES]){ forward * direction, 0 }, &met) &&
        fb_land(walker, start.low[Y] - mover->box.low[Y], &met) && is_ground(walker, &met))
        return forward;
    mover->box = start;
    return 0;
}

static void note_wall(Walker *walker, const Meeting *wall, double dx)
{
    walker->result.blocked |= fb_side_toward(X, dx);
    walker->result.wall = wall->report;
}

/* Returns what is left of dx where the ground ends, or where it stops rising if `onlyUphill`. */
static double walk(Walker *walker, double dx, bool onlyUphill)
{
    double direction = dx > 0 ? 1 : -1;
    double left = fabs(dx);
    Meeting met;
    for (int stalls = 0; left > 0 && stalls < MAX_STALLS; stalls++) {
        Stretch stretch = find_stretch(walker, direction);
        if (onlyUphill && stretch.gradient >= 0)
            break;
        if (stretch.length == 0) {
            if (!fb_land(walker, walker->stepHeight, &met))
                break;
            continue;
        }
        double length = fmin(left, stretch.length);
        bool isSeated = stretch.gradient == 0 && fabs(stretch.drop) <= fb_skin(&walker->mover.box, Y) / 2;
        const double leg[AXES] = { length * direction, isSeated ? 0 : stretch.drop + stretch.gradient * length };
        bool stopped = fb_advance(&walker->mover, leg, &met);
        double gone = stopped ? length * met.time : length;
        if (stopped && !is_ground(walker, &met)) {
            double stepped = step_up(walker, &met, direction);
            if (stepped == 0) {
                note_wall(walker, &met, dx);
                return 0;
            }
            gone += stepped;
        }
        left -= gone;
        if (gone > fb_skin(&walker->mover.box, X))
            stalls = -1;
    }
    if (left <= 0 && !onlyUphill)
        fb_land(walker, walker->stepHeight, &met);
    return fmax(left, 0) * direction;
}

/* The fall goes on from where the ground ends, with its share of the move. A jump goes on even beside a wall. */
static void cover_ground(Walker *walker, double left[AXES])
{
    double startX = walker->mover.box.low[X];
    double wanted = left[X];
    left[X] = walk(walker, wanted, left[Y] < 0);
    if (left[Y] < 0 && wanted != 0)
        left[Y] *= fmax(0, 1 - (walker->mover.box.low[X] - startX) / wanted);
    else if (left[X] != 0)
        left[Y] *= left[X] / wanted;
    else
        left[Y] = 0;
}

/* Takes from `left` what the face forbids, and gives the path along it. */
static void deflect(Walker *walker, const Meeting *met, double left[AXES], double path[AXES])
{
    const double *normal = met->normal;
    int stopped = is_steep(walker, met) ? X : Y;
    int along = stopped == X ? Y : X;
    if (left[stopped] * normal[stopped] < 0) {
        if (stopped == X) {
            note_wall(walker, met, left[X]);
        } else {
            walker->result.blocked |= FB_SIDE_TOP;
            walker->result.ceiling = met->report;
        }
        left[stopped] = 0;
    }
    path[X] = left[X];
    path[Y] = left[Y];
    if (path[X] * normal[X] + path[Y] * normal[Y] < 0)
        path[stopped] = -path[along] * normal[along] / normal[stopped];
}

void fb_fly(Walker *walker, double dx, double dy)
{
    double left[AXES] = { dx, dy };
    double path[AXES] = { dx, dy };
    Meeting met;
    for (int turns = 0; turns < MAX_TURNS && fb_advance(&walker->mover, path, &met); turns++) {
        left[X] *= 1 - met.time;
        left[Y] *= 1 - met.time;
        if (!is_ground(walker, &met)) {
            deflect(walker, &met, left, path);
            continue;
        }
        cover_ground(walker, left);
        path[X] = left[X];
        path[Y] = left[Y];
    }
}

void fb_walk_or_fly(Walker *walker, double dx, double dy)
{
    double left[AXES] = { dx, dy };
    Meeting ground;
    if (dy >= 0 && fb_land(walker, 0, &ground))
        cover_ground(walker, left);
    fb_fly(walker, left[X], left[Y]);
}
