/* How a body gets along: through the air, and over the ground, which it follows from one stretch to the next. */
#ifndef FB_SCENE_COLLISION_WALKING_H
#define FB_SCENE_COLLISION_WALKING_H

#include "Scene/Collision/mover.h"

typedef struct Walker {
    Mover mover;
    double stepHeight, maxGradient;
    FB_MoveResult result; /* it fills in the sides, the wall and the ceiling */
} Walker;

/* For an object that is a body. */
Walker fb_start_walker(Object *body);

/* How far below a box the ground may be, by rounding alone. */
static inline double fb_ground_reach(const Spans *box)
{
    return 2 * (fb_skin(box, X) + fb_skin(box, Y));
}

/* Comes down on ground that is no more than `drop` below, or stays where it is. */
bool fb_land(Walker *walker, double drop, Meeting *ground);

/* Starts in the air, and walks the rest if it lands. */
void fb_fly(Walker *walker, double dx, double dy);

/* Starts on the ground, if it is there and dy is not negative. */
void fb_walk_or_fly(Walker *walker, double dx, double dy);

#endif
