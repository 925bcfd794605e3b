/* Where an object is in the world. That is worked out when it is asked for, so nothing can go stale but the grid. */
#ifndef FB_SCENE_COMPONENTS_TRANSFORM_H
#define FB_SCENE_COMPONENTS_TRANSFORM_H

#include "Scene/scene.h"

typedef struct Placement {
    SDL_FPoint position;
    SDL_FPoint scale; /* negative where it is mirrored */
    float rotation;
} Placement;

static inline Object *fb_parent_of(const Object *object)
{
    return object->extras ? object->extras->parent : NULL;
}

Placement fb_child_placement(const Object *child);

static inline Placement fb_world_placement(const Object *object)
{
    const Transform *own = &object->transform;
    return fb_parent_of(object) ? fb_child_placement(object) : (Placement){ own->position, own->scale, own->rotation };
}

/* Of one of the object's frames: with its draw offset, that flip, and the stretch to its size. `frame` may be NULL. */
Placement fb_picture_placement(const Object *object, const Frame *frame, unsigned flip);

/* A point that is measured from the placement's origin. */
SDL_FPoint fb_place_point(Placement place, SDL_FPoint point);

/* Moves by a distance in the world, whatever the parent's scale and rotation. */
bool fb_translate(Object *object, SDL_FPoint distance);

const Object *fb_root_of(const Object *object);

/* Tells the grid about the object's collider, and its descendants'. */
void fb_object_moved(Object *object);

/* After a change to an object's picture, which its children may hang from. */
static inline void fb_sockets_moved(Object *object)
{
    if (object->extras && object->extras->firstChild)
        fb_object_moved(object);
}

bool fb_check_transform(const Transform *transform);
void fb_unlink_from_parent(Object *object);

#endif
