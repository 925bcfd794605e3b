/* The Collision component, and finding colliders. FB_Move is in movement.c. */
#ifndef FB_SCENE_COLLISION_COLLISION_COMPONENT_H
#define FB_SCENE_COLLISION_COLLISION_COMPONENT_H

#include "Scene/Collision/scene_collision.h"

#define ALL_LAYERS (~FB_NO_COLLISION_LAYERS)

static inline uint32_t fb_mask_or_all(uint32_t mask)
{
    return mask ? mask & ALL_LAYERS : ALL_LAYERS;
}

/* With the colliders that their ancestors have moved brought up to date. */
BroadPhase *fb_current_broad_phase(FB_Scene *scene);

/* The colliders on those layers that overlap or touch the area: their slots, oldest first, in the scene's sorter. */
const Sorter *fb_find_colliders(FB_Scene *scene, SDL_FRect area, uint32_t mask);

#endif
