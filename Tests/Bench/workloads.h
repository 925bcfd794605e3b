/* Everything that the benchmark measures. */
#ifndef BENCH_WORKLOADS_H
#define BENCH_WORKLOADS_H

#include "contest.h"

typedef struct Workload {
    const char *name;
    const char *peer;
    double target; /* the ratio to reach, or 0 */
    Result (*measure)(int rounds);
} Workload;

/* The last has no name. */
extern const Workload WORKLOADS[];

#endif
