/* The parts of a collider that few have. A scene in which none has them keeps no room for them. */
#ifndef FB_SCENE_COLLISION_COLLIDER_TRAITS_H
#define FB_SCENE_COLLISION_COLLIDER_TRAITS_H

#include "Scene/Collision/scene_collision.h"

bool fb_check_traits(const FB_CollisionDef *def);

/* Of an object that has its proxy. A body that stays one keeps its state. */
bool fb_set_traits(Object *object, const FB_CollisionDef *def);

void fb_describe_traits(const Object *object, const char *subject, TextBuffer *text);

#endif
