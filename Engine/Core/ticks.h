/* Time as a whole number of ticks, in which milliseconds and the common frame rates are all exact. */
#ifndef FB_CORE_TICKS_H
#define FB_CORE_TICKS_H

#include "Core/error.h"

#include <math.h>

typedef int32_t Ticks;

enum { TICKS_PER_SECOND = 720000, MAX_FRAME_TICKS = 1 << 30, MAX_STEP_SECONDS = 1000 };

/* Rounded, halves up, but still a double: a duration can be too long for Ticks until a speed has divided it. */
static inline double fb_whole_ticks(double seconds)
{
    return floor(seconds * TICKS_PER_SECOND + 0.5);
}

static inline double fb_seconds(int64_t ticks)
{
    return (double)ticks / TICKS_PER_SECOND;
}

static inline Ticks fb_frame_length(double wholeTicks, double speed)
{
    double length = wholeTicks / speed + 0.5;
    if (length >= 1 && length < MAX_FRAME_TICKS)
        return (Ticks)length;
    return length < 1 ? 1 : MAX_FRAME_TICKS;
}

/* Converts a step, or a span with the same limits. `what` begins the error. */
static inline bool fb_span_ticks(const char *what, double seconds, Ticks *ticks)
{
    if (!(seconds >= 0 && seconds <= MAX_STEP_SECONDS))
        return FAIL("%s of %g s is out of range: it must be from 0 to %d s", what, seconds, MAX_STEP_SECONDS);
    *ticks = (Ticks)fb_whole_ticks(seconds);
    return true;
}

#endif
