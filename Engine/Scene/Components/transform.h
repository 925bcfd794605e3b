/* Where an object, its picture and its boxes are in the world. */
#ifndef FB_SCENE_COMPONENTS_TRANSFORM_H
#define FB_SCENE_COMPONENTS_TRANSFORM_H

#include "Scene/Objects/family.h"

void fb_refresh_placement(const Object *child);

static inline const Family *fb_placed_family(const Object *child)
{
    if (child->extras->family.stale)
        fb_refresh_placement(child);
    return &child->extras->family;
}

static inline Placement fb_world_placement(const Object *object)
{
    if (fb_has_parent(object))
        return fb_placed_family(object)->placement;
    return (Placement){ object->transform.position, object->transform.scale, object->transform.rotation };
}

static inline const Object *fb_root_of(const Object *object)
{
    return fb_has_parent(object) ? fb_follow_link(&object->scene->objects, fb_placed_family(object)->root) : object;
}

/* Of one of its frames, which may be NULL: with the sprite's offset and shape, that flip, and the stretch to size. */
Placement fb_picture_placement(const Object *object, const Frame *frame, unsigned flip);

/* A point that is measured from the placement's origin. */
SDL_FPoint fb_place_point(Placement place, SDL_FPoint point);

/* A box from the pivot of a frame of the object's, in the world. */
SDL_FRect fb_place_hitbox(const Object *object, const Clip *clip, int frame, SDL_FRect box);

static inline SDL_FRect fb_collider_box(const Object *object)
{
    Placement place = fb_world_placement(object);
    return fb_place_box(object->collider.box, place.scale, place.position);
}

/* From its parent, if it has one. A position that is out of range is refused, and complained of. */
bool fb_set_position(Object *object, SDL_FPoint position);

/* Where a move by a distance in the world would leave it, whatever the parent's scale and rotation. */
SDL_FPoint fb_child_position_after(const Object *child, SDL_FPoint distance);

static inline SDL_FPoint fb_position_after(const Object *object, SDL_FPoint distance)
{
    return fb_has_parent(object) ? fb_child_position_after(object, distance)
                                 : fb_add(object->transform.position, distance);
}

#endif
