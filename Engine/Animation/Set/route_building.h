/* Checks an animation's sections, and makes its route. */
#ifndef FB_ANIMATION_SET_ROUTE_BUILDING_H
#define FB_ANIMATION_SET_ROUTE_BUILDING_H

#include "Animation/Set/route.h"
#include "Core/memory.h"

enum { MAX_SECTIONS = 1000, MAX_SECTION_DEPTH = 16 };

/* A double counts this many frames exactly. */
#define MAX_ROUTE_LENGTH 1e15

/* These read only the animation's direction, repeat, loop and sections. */
bool fb_check_route(const FB_AnimationData *animation, int frameCount);

/* `ticksBefore` is as a Route has it, and must last as long as the arena. */
bool fb_build_route(Arena *arena, const FB_AnimationData *animation, int frameCount, const double *ticksBefore,
                    Route *route);

#endif
