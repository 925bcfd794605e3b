/* An engine with a scene and the crowd's animations, which each of Flipbook's sides fills in its own way. */
#ifndef BENCH_BENCH_STAGE_H
#define BENCH_BENCH_STAGE_H

#include "population.h"

typedef struct Stage {
    const Crowd *crowd;
    FB_Engine *engine;
    bool borrowsRenderer;
    FB_Scene *scene;
    FB_AnimationSet *set;
    FB_GameObject *objects;
    int step;
    int eventCount;
} Stage;

/* Headless unless it is given a renderer. */
Stage *set_stage(const Crowd *crowd, SDL_Renderer *renderer, bool gameplay);
void step_stage(void *state);
void draw_stage(void *state);
void strike_stage(void *state);

#endif
