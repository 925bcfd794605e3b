/* Enter and exit callbacks. Only colliders that have moved are looked at, and only in a scene where someone listens. */
#ifndef FB_SCENE_COLLISION_OVERLAPS_H
#define FB_SCENE_COLLISION_OVERLAPS_H

#include "Scene/scene.h"

void fb_note_collider_moved(Object *object);
void fb_report_overlaps(FB_Scene *scene);

#endif
