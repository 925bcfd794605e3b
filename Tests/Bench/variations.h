/* The horde with one thing changed at a time, so that tuning for it alone would show. */
#ifndef BENCH_VARIATIONS_H
#define BENCH_VARIATIONS_H

#include "contest.h"

typedef struct Variation {
    const char *name;
    int spriteSide; /* 0: it is stepped and not drawn. Otherwise it is drawn and not stepped */
    bool soft;      /* every pixel's alpha falls towards the edge */
    bool translucent;
    float scale, rotation;

    float boxSide;
    bool mixesSides; /* from a quarter of that to four times it */
    float spread;    /* in screens each way. 0: 1 */
    int clusters;    /* 0: it is spread evenly */
    int resting;     /* this many are solids that never move */
    int count;       /* 0: 10,000 */
} Variation;

/* The last has no name. */
extern const Variation VARIATIONS[];

/* Against the same work on a horde that has nothing changed. */
Result measure_variation(const Variation *variation, int rounds);

#endif
