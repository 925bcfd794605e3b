/* Timing two sides against each other. Shared machines drift, so sides take turns, and only their ratio is trusted. */
#ifndef BENCH_CONTEST_H
#define BENCH_CONTEST_H

#include "sides.h"

typedef struct Result {
    const char *skipped;        /* why, if it was */
    double ratio, lower, upper; /* the peer's cost over ours: the median and the quartiles */
    double ours, peer;          /* median costs, in `unit` */
    const char *unit;
    const char *checked; /* what both sides were seen to agree on, if anything */
} Result;

typedef struct Contest {
    Side ours, peer;
    int ourObjects, peerObjects;
    int runsPerTurn;
    const char *agreement; /* what equal digests show; NULL if they are not to be compared */
} Contest;

/* Destroys both sides. Exits if they disagree. */
Result hold_contest(Contest contest, int rounds);

#endif
