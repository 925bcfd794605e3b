/* Flipbook's sides of the workloads that have no peer but a smaller or emptier Flipbook. */
#ifndef BENCH_OUR_SIDES_H
#define BENCH_OUR_SIDES_H

#include "population.h"

/* Every member moves through FB_Move in each step, and listens for overlaps with a trigger for each ten. */
Side our_moving_colliders(const Crowd *crowd);

/* Creates them all, steps, destroys them all, and steps. */
Side our_spawning(const Crowd *crowd);

/* Steps and draws `crowd`, while `elsewhere` stands in another scene. */
Side our_crowd_beside_another(const Crowd *crowd, const Crowd *elsewhere);

/* The crowd, with the camera looking away from it. */
Side our_drawing_off_screen(const Crowd *crowd, SDL_Renderer *renderer);

/* Saves, or restores, a scene in the middle of `gameplay`, and gives the size of its checkpoint. */
Side our_rewinding(const Crowd *crowd, bool restoring, size_t *size);

/* A whole step and a whole draw. */
Side our_frame(const Crowd *crowd);

#endif
