/* A scene's timers and tweens. */
#ifndef FB_SCENE_TIME_TIMERS_H
#define FB_SCENE_TIME_TIMERS_H

#include "Scene/scene.h"

/* Brings them up to the scene's time. Those that their callbacks start wait for the next step. */
bool fb_run_timers(FB_Scene *scene);

#endif
