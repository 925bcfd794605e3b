/* Tests hitboxes against colliders, hurtboxes and each other. */
#ifndef FB_SCENE_COLLISION_HITS_H
#define FB_SCENE_COLLISION_HITS_H

#include "Scene/scene.h"

/* For an object with extras that removes itself as it finishes: the hitboxes that it opened on the way still count. */
void fb_doom_after_hits(Object *object);

#endif
