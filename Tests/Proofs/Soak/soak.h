/* The parts of an hour's play. Each fails with its reason in FB_GetError. */
#ifndef PROOFS_SOAK_H
#define PROOFS_SOAK_H

#include "match.h"

enum { STEPS_PER_SECOND = 60 };

typedef struct Soak {
    FB_Engine *engine;
    const char *assets; /* a copy, since its files are changed */
    const char *font;
    uint64_t seed;
    int steps, spawns, sceneSwitches, reloads, levels;
} Soak;

static inline int roll(Soak *soak, int limit)
{
    soak->seed = soak->seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((soak->seed >> 33) % (uint64_t)limit);
}

/* Now and then it draws too. */
bool take_step(Soak *soak);

/* Writes a level's files, plays it for a second, and leaves it for good. */
bool visit_new_level(Soak *soak);

/* Adds an object or two to the match. They fight, and are gone within seconds. */
bool spawn_intruder(Soak *soak, FB_Scene *scene);

/* Writes the art that the intruders need, as its first version. */
bool prepare_art(const Soak *soak);

/* Saves a version of the intruders' bank and sheet that has never been seen, and sometimes a broken one before it. */
bool save_broken_art(const Soak *soak);
bool save_new_art(Soak *soak);

/* Whether an object that plays the intruders' bank has the frames of the latest version. */
bool shows_latest_art(const Soak *soak, FB_GameObject object);

#define INTRUDER_BANK "intruder.json"

#endif
