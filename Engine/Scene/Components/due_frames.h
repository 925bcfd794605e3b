/* The innermost loop of a step: takes the step's time from a run of frames, and lists those whose time is up. */
#ifndef FB_SCENE_COMPONENTS_DUE_FRAMES_H
#define FB_SCENE_COMPONENTS_DUE_FRAMES_H

#include "Core/simd.h"
#include "Core/ticks.h"

/* A time that no step shortens: paused, stopped or finished. */
#define PARKED INT32_MAX

/* A run is a whole number of lanes long, and at most this. */
enum { DUE_LANES = 8, DUE_RUN = 1024 };

/* Returns how many are due, having written their places in rising order. `due` needs room for DUE_RUN. */
typedef int DueFrameFinder(Ticks *timeLeft, int count, Ticks dt, uint16_t *due);

DueFrameFinder *fb_due_frame_finder(InstructionSet instructions);

#endif
