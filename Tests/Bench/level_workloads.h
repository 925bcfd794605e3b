/* A map of 1,000 by 1,000 tiles against one of 100 by 100. */
#ifndef BENCH_LEVEL_WORKLOADS_H
#define BENCH_LEVEL_WORKLOADS_H

#include "contest.h"

Result level_step(int rounds);
Result level_draw(int rounds);
Result level_checkpoint(int rounds);
double bytes_for_a_tile(void);

#endif
