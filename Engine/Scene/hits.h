/* Tests hitboxes against colliders. */
#ifndef FB_SCENE_HITS_H
#define FB_SCENE_HITS_H

#include "Scene/scene.h"

typedef struct PendingHit {
    FB_Hit hit;
    Snapshot *snapshot; /* a reference, since a callback can change the set that the hitbox is in */
} PendingHit;

void fb_report_hits(FB_Scene *scene);

#endif
