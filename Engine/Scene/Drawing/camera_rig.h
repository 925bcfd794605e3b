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

void fb_describe_camera_rig(const FB_Scene *scene, TextBuffer *text);

#endif
