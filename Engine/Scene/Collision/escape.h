/*
 * How a box that is sunk in solids may move: out of them or along them, but no further in. The answer depends on the
 * shape that the solids make together, and not on how that is cut into boxes.
 */
#ifndef FB_SCENE_COLLISION_ESCAPE_H
#define FB_SCENE_COLLISION_ESCAPE_H

#include "Scene/Collision/sweep.h"

/* The solids that overlap an area, and perhaps others. The list lasts until the next call. */
typedef struct SolidSource {
    SolidList (*Find)(void *context, Spans area);
    void *context;
} SolidSource;

typedef struct Passage {
    double distance; /* signed like the move */
    bool blocked;    /* if not, the box has come clear or gone the whole way */
} Passage;

/* How far that way it is first clear of them all. More than the move's length, if that is not enough. */
double fb_distance_to_clear(const Spans *box, int axis, double move, SolidSource source);

/* How far along one axis it gets. */
Passage fb_move_while_sunk(const Spans *box, int axis, double move, SolidSource source);

#endif
