/* A fade between scenes. It is part of the active scene's state, and passes to whichever is active next. */
#ifndef FB_SCENE_SCENE_FADE_H
#define FB_SCENE_SCENE_FADE_H

#include "Core/ticks.h"

typedef enum FadePhase { FADE_NONE, FADE_OUT, FADE_IN } FadePhase;

typedef struct Fade {
    FadePhase phase;
    Ticks length;  /* of each phase */
    Ticks covered; /* rises to `length`, and falls again */
    SDL_Color color;
    uint64_t toSerial, destroySerial; /* not pointers, since a checkpoint can outlive those scenes */
    void (*OnCovered)(FB_Scene *scene);
} Fade;

/* In a step of the active scene. */
bool fb_advance_fade(FB_Scene *scene, Ticks ticks);

/* As `from` stops being active. `to` may be NULL. */
void fb_pass_fade(FB_Scene *from, FB_Scene *to);

/* Whether it has just switched, so that nothing can be seen yet. */
bool fb_is_covered(const Fade *fade);

/* What to lay over the picture. With no fade it is clear. */
SDL_Color fb_fade_veil(const Fade *fade);

#endif
