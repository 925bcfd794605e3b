/* Where a moving box first meets any of a list of solid ones. It knows nothing of objects. */
#ifndef FB_SCENE_COLLISION_SWEEP_H
#define FB_SCENE_COLLISION_SWEEP_H

#include "Scene/Collision/broad_phase.h"

#include <float.h>
#include <math.h>

enum { X, Y, AXES };

/* A box as two spans, so that the same code serves both axes. */
typedef struct Spans {
    double low[AXES], high[AXES];
} Spans;

typedef struct SolidList {
    const Bounds *items;
    int count;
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

typedef struct Impact {
    double time; /* as a part of the move */
    int axis;
    double gap;    /* to the solid along that axis, signed like the move */
    bool atCorner; /* both axes meet at once, as at the seam between two floor tiles */
} Impact;

/* Solids that the box is sunk in are passed over. The order of the list makes no difference. */
bool fb_find_first_impact(const Spans *box, const double move[AXES], SolidList solids, Impact *first);

#endif
