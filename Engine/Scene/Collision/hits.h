/* Tests hitboxes against colliders. */
#ifndef FB_SCENE_COLLISION_HITS_H
#define FB_SCENE_COLLISION_HITS_H

#include "Scene/scene.h"

typedef struct PendingHit {
    FB_Hit hit;
    CompiledSet *compiled; /* a reference, since a callback can change the set that the hitbox is in */
} PendingHit;

void fb_report_hits(FB_Scene *scene);

/* For an object with extras that removes itself as it finishes: the hitboxes that it opened on the way still count. */
void fb_doom_after_hits(Object *object);

#endif
