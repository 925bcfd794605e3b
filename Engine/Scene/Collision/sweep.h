/* Where a moving box first meets any of a list of boxes, slopes and one-way ledges. It knows nothing of objects. */
#ifndef FB_SCENE_COLLISION_SWEEP_H
#define FB_SCENE_COLLISION_SWEEP_H

#include "Formats/Levels/solid_shapes.h"
#include "Scene/Collision/broad_phase.h"

#include <float.h>
#include <math.h>

/* A solid has a pair of faces for each axis, and perhaps a slope. */
enum { X, Y, AXES, SLOPE = AXES, FACES };

/* A box as two spans, so that the same code serves both axes. */
typedef struct Spans {
    double low[AXES], high[AXES];
} Spans;

typedef struct Solid {
    Bounds bounds;
    float leftY, rightY; /* where a slope meets the sides */
    uint32_t source;     /* a proxy's number, or a tile's place in its list */
    uint32_t rank;       /* of two that are met alike, an object is reported before a tile, and then the lower */
    uint8_t kind;        /* SolidKind */
    bool oneWay, isTile;
    bool continuesUp; /* another one-way slope starts at its top, which is therefore no ledge */
} Solid;

static inline bool fb_outranks(const Solid *a, const Solid *b)
{
    return a->isTile != b->isTile ? b->isTile : a->rank < b->rank;
}

typedef struct SolidList {
    const Solid *items;
    int count;
    bool shaped; /* it may hold more than plain boxes, whose seams need no allowance for rounding */
} SolidList;

static inline Spans fb_spans_of(Bounds bounds)
{
    return (Spans){ { bounds.left, bounds.top }, { bounds.right, bounds.bottom } };
}

/* Rounding can leave a box this far inside a solid that it only touches. */
static inline double fb_skin(const Spans *box, int axis)
{
    double furthest = SDL_max(fabs(box->low[axis]), fabs(box->high[axis]));
    return 4 * FLT_EPSILON * SDL_max(furthest, 64);
}

/* How far the box would have to go along the axis, the shorter way, to be clear. Not positive if it is clear. */
static inline double fb_depth_in(const Spans *box, const Spans *solid, int axis)
{
    return SDL_min(box->high[axis] - solid->low[axis], solid->high[axis] - box->low[axis]);
}

/* By more than rounding explains. */
static inline bool fb_is_sunk_in(const Spans *box, const Spans *solid)
{
    return fb_depth_in(box, solid, X) > fb_skin(box, X) && fb_depth_in(box, solid, Y) > fb_skin(box, Y);
}

/* How far a slope goes down for each pixel to the right. */
static inline double fb_gradient(const Solid *slope)
{
    return ((double)slope->rightY - slope->leftY) / ((double)slope->bounds.right - slope->bounds.left);
}

/* The upright distance from the box's nearest corner to the slope's endless line. Negative on its solid side. */
double fb_slope_gap(const Spans *box, const Solid *slope);

/* How much of that gap a move closes. */
double fb_slope_closing(const Solid *slope, const double move[AXES]);

static inline double fb_slope_skin(const Spans *box, const Solid *slope)
{
    return fb_skin(box, Y) + fabs(fb_gradient(slope)) * fb_skin(box, X);
}

Spans fb_shaped_spans_at(const Solid *solid, const Spans *box);

/* The solid as a box, as far as this one could be sunk in it: a slope as high as it is there, and a one-way as none. */
static inline Spans fb_spans_at(const Solid *solid, const Spans *box)
{
    return solid->kind == SOLID_BOX && !solid->oneWay ? fb_spans_of(solid->bounds) : fb_shaped_spans_at(solid, box);
}

/* The first that the box is sunk in, or NULL. */
static inline const Solid *fb_find_enclosing_solid(const Spans *box, SolidList solids)
{
    for (int i = 0; i < solids.count; i++) {
        Spans solid = solids.shaped ? fb_spans_at(&solids.items[i], box) : fb_spans_of(solids.items[i].bounds);
        if (fb_is_sunk_in(box, &solid))
            return &solids.items[i];
    }
    return NULL;
}

/* By a part of the move. */
static inline void fb_shift_spans(Spans *box, const double move[AXES], double part)
{
    for (int axis = X; axis < AXES; axis++) {
        box->low[axis] += move[axis] * part;
        box->high[axis] += move[axis] * part;
    }
}

static inline Spans fb_grown_spans(Spans box, double marginX, double marginY)
{
    return (Spans){ { box.low[X] - marginX, box.low[Y] - marginY }, { box.high[X] + marginX, box.high[Y] + marginY } };
}

static inline Bounds fb_bounds_of_spans(Spans box)
{
    return (Bounds){ (float)box.low[X], (float)box.low[Y], (float)box.high[X], (float)box.high[Y] };
}

static inline SDL_FRect fb_box_of_spans(Spans box)
{
    return (SDL_FRect){ (float)box.low[X], (float)box.low[Y], (float)(box.high[X] - box.low[X]),
                        (float)(box.high[Y] - box.low[Y]) };
}

/* All that it covers on the way. */
static inline Spans fb_swept_spans(Spans box, const double move[AXES])
{
    for (int axis = X; axis < AXES; axis++)
        (move[axis] > 0 ? box.high : box.low)[axis] += move[axis];
    return box;
}

typedef struct Impact {
    double time; /* as a part of the move */
    int face;
    double gap;    /* to a face that is no slope, along its axis and signed like the move */
    bool atCorner; /* two faces meet at once, as at the seam between two floor tiles */
    const Solid *solid;
} Impact;

/* Solids that the box is sunk in are passed over. The order of the list makes no difference. */
bool fb_find_first_impact(const Spans *box, const double move[AXES], SolidList solids, Impact *first);

/* Out of the face that the move met, and 1 long. */
void fb_impact_normal(const Impact *impact, const double move[AXES], double normal[AXES]);

#endif
