/*
 * A scene as it is to be shown: shaken, and part of the way from its last step but one. For the length of a drawing the
 * camera and the objects are put there, so that all that draws, a game's callbacks included, agrees on where they are.
 */
#ifndef FB_SCENE_DRAWING_SHOWN_SCENE_H
#define FB_SCENE_DRAWING_SHOWN_SCENE_H

#include "Scene/scene.h"

/* At the start of each step, in an engine that draws between steps. */
bool fb_remember_poses(FB_Scene *scene);

typedef struct Showing {
    FB_Camera stepped, shown;
    bool movedObjects;
} Showing;

/* `fraction` is from 0, as before the latest step, to 1. */
Showing fb_begin_showing(FB_Scene *scene, double fraction);

/* Puts all back, but for what the game itself has moved since. */
void fb_end_showing(FB_Scene *scene, const Showing *showing);

#endif
