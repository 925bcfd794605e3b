/* Adding and removing the Collision component. Its queries are beside these, and FB_Move is in movement.c. */
#ifndef FB_SCENE_COLLISION_COLLISION_COMPONENT_H
#define FB_SCENE_COLLISION_COLLISION_COMPONENT_H

#include "Scene/scene.h"

#define ALL_LAYERS (~FB_NO_COLLISION_LAYERS)

bool fb_give_collider(Object *object, const FB_CollisionDef *def);
void fb_remove_collider(Object *object);

#endif
