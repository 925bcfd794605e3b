/* Saving a whole scene, and putting it back. */
#ifndef FB_SCENE_CHECKPOINTS_H
#define FB_SCENE_CHECKPOINTS_H

#include "Scene/scene.h"

/* Carries out the saves and restores that callbacks have asked for. */
bool fb_apply_checkpoint_requests(World *world);

/* For a scene that is going. */
void fb_empty_checkpoints_of(const FB_Scene *scene);
void fb_free_checkpoints(World *world);

#endif
