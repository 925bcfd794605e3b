/* SplitMix64: small, the same on every machine, and good from any seed. */
#ifndef FB_CORE_RANDOM_H
#define FB_CORE_RANDOM_H

#include <stdint.h>

/* From 0 up to, but never, 1. */
static inline double fb_next_random(uint64_t *state)
{
    uint64_t bits = *state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (double)((bits ^ bits >> 31) >> 11) * 0x1p-53;
}

#endif
