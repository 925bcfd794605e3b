/* Motion from frames: how far they have moved their player in one step. */
#ifndef FB_ANIMATION_PLAYBACK_MOTION_H
#define FB_ANIMATION_PLAYBACK_MOTION_H

#include "Animation/Playback/playback.h"

/* The host gives the first two before each step. */
typedef struct MotionMeter {
    SDL_FPoint scale; /* with the flip */
    SDL_FPoint size;  /* that frames are stretched to */
    double x, y;
} MotionMeter;

/* For a clip that has motion, just before this much of its frame's time left is spent. */
void fb_measure_motion(const Playback *playback, MotionMeter *meter, Ticks spent);

static inline SDL_FPoint fb_measured_motion(const MotionMeter *meter)
{
    return (SDL_FPoint){ (float)meter->x, (float)meter->y };
}

#endif
