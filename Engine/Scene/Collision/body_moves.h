/* FB_MoveBody and FB_DropThrough. */
#ifndef FB_SCENE_COLLISION_BODY_MOVES_H
#define FB_SCENE_COLLISION_BODY_MOVES_H

#include "Scene/Objects/object.h"

/* As FB_MoveBody if it is a body, though a crush is left for the game to hear of, and otherwise as FB_Move. */
void fb_move_by_frames(Object *object, SDL_FPoint distance);

#endif
