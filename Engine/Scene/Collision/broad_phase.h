/*
 * The broad phase: a hashed grid with a level for each power of two. A collider is filed once, under the cell of its
 * top-left corner, on the level whose cells it just fits. So large and small mix freely, and one at rest costs nothing.
 */
#ifndef FB_SCENE_COLLISION_BROAD_PHASE_H
#define FB_SCENE_COLLISION_BROAD_PHASE_H

#include "Scene/Components/transform.h"

static inline SDL_FRect fb_collider_box(const Object *object)
{
    Placement place = fb_world_placement(object);
    return fb_place_box(object->collider.box, place.scale, place.position);
}

bool fb_add_to_grid(Object *object);
void fb_move_in_grid(Object *object);
void fb_remove_from_grid(Object *object);

/* Fills `scene->found` with the colliders on those layers that overlap or touch the area, in the order of their
 * indices. */
void fb_query_grid(FB_Scene *scene, SDL_FRect area, uint32_t mask);

#endif
