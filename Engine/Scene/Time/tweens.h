/* What a tween moves, and along which curve. timers.c has its clock. */
#ifndef FB_SCENE_TIME_TWEENS_H
#define FB_SCENE_TIME_TWEENS_H

#include <flipbook/timers.h>

typedef struct Tween {
    FB_TweenProperty property;
    FB_Ease ease;
    float *value;
    SDL_FPoint from, to;
} Tween;

/* All but its times. */
bool fb_check_tween(const FB_TweenDef *def);

/* The same for tweens of the same thing, and never 0. */
uint64_t fb_tween_key(const Tween *tween, FB_GameObject owner);

SDL_FPoint fb_read_tweened(const Tween *tween, FB_GameObject owner);

/* `progress` is from 0 to 1. False if the owner refuses the value. */
bool fb_apply_tween(const Tween *tween, FB_GameObject owner, double progress);

#endif
