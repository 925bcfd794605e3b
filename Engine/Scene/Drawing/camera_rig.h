/* What moves a camera for the game: following and shaking. */
#ifndef FB_SCENE_DRAWING_CAMERA_RIG_H
#define FB_SCENE_DRAWING_CAMERA_RIG_H

#include "Scene/scene.h"

/* At the end of a step, with its length in the scene's time and in the engine's. */
void fb_move_camera(FB_Scene *scene, Ticks ticks, Ticks unscaledTicks);

/* What drawing adds to the camera's position. */
SDL_FPoint fb_camera_shake(const FB_Scene *scene);

/* NULL if there is none alive. */
const Object *fb_followed_object(const FB_Scene *scene);

/* For a level that is reloaded. Each leaves the rest of the following as it is. */
void fb_replace_followed_object(FB_Scene *scene, const Object *target);
void fb_replace_camera_bounds(FB_Scene *scene, SDL_FRect before, SDL_FRect now); /* only if they are `before` */

void fb_describe_camera_rig(const FB_Scene *scene, TextBuffer *text);

#endif
