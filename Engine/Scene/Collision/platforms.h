/* Moving a collider as FB_MovePlatform does. */
#ifndef FB_SCENE_COLLISION_PLATFORMS_H
#define FB_SCENE_COLLISION_PLATFORMS_H

#include "Scene/Objects/object.h"

/* `position` is from its parent. Sets `anyCrushed` if a body is. False if the position is refused. */
bool fb_move_platform_to(Object *platform, SDL_FPoint position, bool *anyCrushed);

#endif
