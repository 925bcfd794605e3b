/* A whole frame of a game: a horde that wanders, meets itself, and is drawn sorted by y. */
#ifndef BENCH_HORDE_H
#define BENCH_HORDE_H

#include "bench_stage.h"

enum { RUN_ANIMATION = 2 };

typedef enum HordeWork { HORDE_STEPS = 1, HORDE_DRAWS = 2 } HordeWork;

typedef struct Horde {
    Crowd crowd;
    float boxSide; /* of each one's trigger */
    unsigned work; /* HordeWork */
} Horde;

/* Up to a pixel each way, in 128ths, so that every side's sums are exact. */
static inline SDL_FPoint wander(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return (SDL_FPoint){ (float)((int)(*seed >> 25) - 64) / 64 + 1.0F / 128,
                         (float)((int)(*seed >> 18 & 127) - 64) / 64 + 1.0F / 128 };
}

static inline uint32_t first_seed(int member)
{
    return (uint32_t)member * 2654435761U;
}

/* One that wanders, tries "run", flips and counts its meetings. */
FB_GameObject spawn_wanderer(Stage *stage, int member, const FB_GameObjectDef *def);

/* Their digests are of the meetings that they counted, and of the picture if they draw. */
Side our_horde(const Horde *horde);
Side handwritten_horde(const Horde *horde);

/* The step alone, with no animation. */
Side chipmunk_horde(const Horde *horde);

/* Solid bodies that all push towards the middle of the crowd. */
Side our_pressing_bodies(const Crowd *crowd);

#endif
