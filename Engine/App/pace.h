/* What the loop keeps from one frame to the next. */
#ifndef FB_APP_PACE_H
#define FB_APP_PACE_H

#include <stdint.h>

/* Times are in counts of SDL's performance counter. All is zero before the first frame. */
typedef struct Pace {
    uint64_t second, period;
    uint64_t nextStep, nextDrawing;

    /* Counted in steps, so that a stall, after which a device is most often lost, does not use up the patience. */
    int unseenSteps;
} Pace;

#endif
