/* Swept colliders: their moves are noted, and what they went right through is entered and left at the step's end. */
#ifndef FB_SCENE_COLLISION_CROSSINGS_H
#define FB_SCENE_COLLISION_CROSSINGS_H

#include "Scene/Collision/scene_collision.h"

static inline bool fb_is_swept(const Object *object)
{
    const ColliderTraits *traits = fb_collider_traits(object);
    return traits && traits->swept;
}

/* It has just moved from there. Nothing is noted unless it is swept. */
void fb_note_path(Object *object, const Spans *from);

/* Before the step's contacts, which are then found among those that these callbacks have left alive. */
void fb_report_crossings(FB_Scene *scene);

#endif
