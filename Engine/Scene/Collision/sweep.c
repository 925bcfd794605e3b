#include "Scene/Collision/sweep.h"

/* Among shapes, a path that goes no deeper into a solid than this much of the skin only grazes it. */
#define GRAZE 0.5

/* How the box stands to a pair of opposite faces. */
typedef struct Approach {
    double before, after; /* the gaps to them, of which one at most is positive */
    double speed;         /* at which the first closes */
    double skin;
} Approach;

static double slope_y(const Solid *slope, double x)
{
    return slope->leftY + fb_gradient(slope) * (x - slope->bounds.left);
}

static bool meets_left_corner(const Solid *slope)
{
    return (slope->rightY > slope->leftY) == (slope->kind == SOLID_FLOOR);
}

double fb_slope_gap(const Spans *box, const Solid *slope)
{
    double y = slope_y(slope, meets_left_corner(slope) ? box->low[X] : box->high[X]);
    return slope->kind == SOLID_FLOOR ? y - box->high[Y] : box->low[Y] - y;
}

double fb_slope_closing(const Solid *slope, const double move[AXES])
{
    double closing = move[Y] - fb_gradient(slope) * move[X];
    if (fabs(closing) <= 16 * DBL_EPSILON * fabs(move[Y]))
        return 0;
    return slope->kind == SOLID_FLOOR ? closing : -closing;
}

Spans fb_shaped_spans_at(const Solid *solid, const Spans *box)
{
    if (solid->oneWay)
        return (Spans){ { INFINITY, INFINITY }, { -INFINITY, -INFINITY } };
    Spans spans = fb_spans_of(solid->bounds);
    double skin = fb_skin(box, X);
    double y = slope_y(solid, meets_left_corner(solid) ? box->low[X] + skin : box->high[X] - skin);
    if (solid->kind == SOLID_FLOOR)
        spans.low[Y] = fmax(spans.low[Y], y);
    else
        spans.high[Y] = fmin(spans.high[Y], y);
    return spans;
}

static inline Approach approach_along(const Spans *box, const Spans *solid, int axis, double move, double skin)
{
    return (Approach){ solid->low[axis] - box->high[axis], box->low[axis] - solid->high[axis], move, skin };
}

/* It is outside those faces, and comes no nearer. In a crowd most are, so this comes before any division. */
static inline bool stays_clear(Approach face)
{
    double closing = face.before > face.after ? face.speed : -face.speed;
    return (SDL_max(face.before, face.after) >= -face.skin) & (closing <= 0);
}

/* Of faces that are met at once, the last counts. The impact may lie beyond the move's end. */
SDL_FORCE_INLINE bool meet(const Approach *faces, int count, bool shaped, Impact *impact)
{
    if (stays_clear(faces[X]) || stays_clear(faces[Y]) || (count == FACES && stays_clear(faces[SLOPE])))
        return false;
    double entry[FACES] = { -1, -1, -1 };
    double gap[FACES] = { 0, 0, 0 };
    double time = -1;
    double deepFrom = -1;
    double deepUntil = INFINITY;
    for (int i = 0; i < count; i++) {
        Approach face = faces[i];
        double graze = shaped ? GRAZE * face.skin : 0;
        double apart = SDL_max(face.before, face.after);
        if (apart >= -face.skin) {
            gap[i] = face.before > face.after ? SDL_max(apart, 0) : -SDL_max(apart, 0);
            entry[i] = gap[i] / face.speed;
            time = SDL_max(time, entry[i]);
            double deep = shaped ? (apart + graze) / fabs(face.speed) : 0;
            deepFrom = SDL_max(deepFrom, deep);
        }
        if (face.speed != 0) {
            double leaves = (face.speed > 0 ? -face.after - graze : face.before + graze) / face.speed;
            deepUntil = SDL_min(deepUntil, leaves);
        }
    }
    if (time < 0 || SDL_max(time, deepFrom) >= deepUntil)
        return false;

    int met = 0;
    for (int i = 0; i < count; i++) {
        bool touches = shaped ? (time - entry[i]) * fabs(faces[i].speed) <= faces[i].skin : time == entry[i];
        if (entry[i] >= 0 && touches)
            *impact = (Impact){ .time = time, .face = i, .gap = gap[i], .atCorner = met++ > 0 };
    }
    return met > 0;
}

static bool comes_before(const Impact *a, const Impact *b)
{
    if (a->time != b->time)
        return a->time < b->time;
    return a->atCorner != b->atCorner ? b->atCorner : a->face > b->face;
}

static bool find_among_boxes(const Spans *box, const double move[AXES], SolidList solids, Impact *first)
{
    const double skin[AXES] = { fb_skin(box, X), fb_skin(box, Y) };
    bool any = false;
    for (int i = 0; i < solids.count; i++) {
        Spans solid = fb_spans_of(solids.items[i].bounds);
        const Approach faces[AXES] = { approach_along(box, &solid, X, move[X], skin[X]),
                                       approach_along(box, &solid, Y, move[Y], skin[Y]) };
        Impact impact = { 0 };
        if (meet(faces, AXES, false, &impact) && impact.time < 1 && (!any || comes_before(&impact, first))) {
            *first = impact;
            first->solid = &solids.items[i];
            any = true;
        }
    }
    return any;
}

static bool meet_shape(const Spans *box, const double skin[AXES], const Solid *solid, const double move[AXES],
                       Impact *impact)
{
    Spans spans = fb_spans_of(solid->bounds);
    Approach faces[FACES] = { approach_along(box, &spans, X, move[X], skin[X]),
                              approach_along(box, &spans, Y, move[Y], skin[Y]) };
    int count = AXES;
    if (solid->kind != SOLID_BOX)
        faces[count++] =
            (Approach){ fb_slope_gap(box, solid), -INFINITY, fb_slope_closing(solid, move), fb_slope_skin(box, solid) };
    if (!meet(faces, count, true, impact))
        return false;
    impact->solid = solid;
    if (!solid->oneWay)
        return true;
    if (impact->face == SLOPE)
        return solid->kind == SOLID_FLOOR;
    return impact->face == Y && move[Y] > 0 && !solid->continuesUp;
}

/* Of whole faces the most level is the one to stand on. At a seam, the corners are hidden by the slope. */
static double steepness(const Impact *impact)
{
    if (impact->face == SLOPE)
        return fabs(fb_gradient(impact->solid));
    if (impact->face == X)
        return INFINITY;
    return impact->atCorner ? DBL_MAX : 0;
}

static double distance_from_middle(const Spans *box, const Impact *impact)
{
    int axis = impact->face == X ? Y : X;
    double middle = (box->low[axis] + box->high[axis]) / 2;
    Spans solid = fb_spans_of(impact->solid->bounds);
    return fmax(0, fmax(solid.low[axis] - middle, middle - solid.high[axis]));
}

/* Of two that are met at once. */
static bool is_preferred(const Spans *box, const Impact *a, const Impact *b)
{
    if (a->atCorner != b->atCorner)
        return b->atCorner;
    if (steepness(a) != steepness(b))
        return steepness(a) < steepness(b);
    if (distance_from_middle(box, a) != distance_from_middle(box, b))
        return distance_from_middle(box, a) < distance_from_middle(box, b);
    return fb_outranks(a->solid, b->solid);
}

/* On a slope, rounding decides which of two tiles comes first. So all that are met within the skin count as first. */
static bool find_among_shapes(const Spans *box, const double move[AXES], SolidList solids, Impact *first)
{
    const double skin[AXES] = { fb_skin(box, X), fb_skin(box, Y) };
    Impact impact = { 0 };
    Impact best = { .time = 1 };
    for (int i = 0; i < solids.count; i++)
        if (meet_shape(box, skin, &solids.items[i], move, &impact) && impact.time < best.time)
            best = impact;
    if (!best.solid)
        return false;

    double time = best.time;
    double latest = time + (skin[X] + skin[Y]) / (fabs(move[X]) + fabs(move[Y]));
    Spans there = *box;
    fb_shift_spans(&there, move, time);
    for (int i = 0; i < solids.count; i++)
        if (meet_shape(box, skin, &solids.items[i], move, &impact) && impact.time <= latest &&
            is_preferred(&there, &impact, &best))
            best = impact;
    *first = best;
    first->time = time;
    return true;
}

bool fb_find_first_impact(const Spans *box, const double move[AXES], SolidList solids, Impact *first)
{
    return solids.shaped ? find_among_shapes(box, move, solids, first) : find_among_boxes(box, move, solids, first);
}

void fb_impact_normal(const Impact *impact, const double move[AXES], double normal[AXES])
{
    if (impact->face != SLOPE) {
        normal[X] = normal[Y] = 0;
        normal[impact->face] = move[impact->face] > 0 ? -1 : 1;
        return;
    }
    double gradient = fb_gradient(impact->solid);
    normal[Y] = (impact->solid->kind == SOLID_FLOOR ? -1 : 1) / sqrt(1 + gradient * gradient);
    normal[X] = -gradient * normal[Y];
}
