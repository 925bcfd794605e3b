/* What the other moves share with FB_Move. */
#ifndef FB_SCENE_COLLISION_MOVEMENT_H
#define FB_SCENE_COLLISION_MOVEMENT_H

#include "Scene/Collision/scene_collision.h"

static inline FB_Sides fb_side_toward(int axis, double move)
{
    static const FB_Sides SIDES[AXES][2] = { { FB_SIDE_LEFT, FB_SIDE_RIGHT }, { FB_SIDE_TOP, FB_SIDE_BOTTOM } };
    return SIDES[axis][move > 0];
}

/* Complains of one that is not finite. */
bool fb_check_move(const Object *object, float dx, float dy);

/* An axis at a time, until it is clear of the solids that it is in. What is left of the move stays in `move`. */
FB_Sides fb_work_free(Object *object, Spans *box, double move[AXES]);

#endif
