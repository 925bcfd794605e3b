/* What a step does to all of a scene's Animation components. */
#ifndef FB_SCENE_COMPONENTS_ANIMATION_STEP_H
#define FB_SCENE_COMPONENTS_ANIMATION_STEP_H

#include "Scene/scene.h"

/* Moves them over to their sets' latest versions. */
void fb_catch_up_animations(FB_Scene *scene);

/* The first is before the Updates, and the second after them. */
bool fb_advance_animations(FB_Scene *scene, Ticks dt);
bool fb_step_graphs(FB_Scene *scene, Ticks dt);

#endif
