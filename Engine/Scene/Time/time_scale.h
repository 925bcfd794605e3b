/* How fast a scene's time runs. */
#ifndef FB_SCENE_TIME_TIME_SCALE_H
#define FB_SCENE_TIME_TIME_SCALE_H

#include "Core/ticks.h"

typedef struct TimeScale {
    double lasting;
    double passing; /* in its place, while there are ticks left */
    Ticks passingTicksLeft;
} TimeScale;

/* A step's length in the scene's time. It spends that much of a passing scale. */
Ticks fb_scale_step(TimeScale *scale, Ticks ticks);

#endif
