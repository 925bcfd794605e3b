/* Delivers a scene's animation events: to their built-in effects, to the frame's own callback, and to the listeners. */
#ifndef FB_SCENE_COMPONENTS_EVENT_DELIVERY_H
#define FB_SCENE_COMPONENTS_EVENT_DELIVERY_H

#include "Scene/scene.h"

/* Those that wait, and those that their callbacks raise. False if that had to be cut off, or any were lost. */
bool fb_deliver_events(FB_Scene *scene);

/* The ends of the ranges of objects that are about to go. The others' events go on waiting. */
void fb_deliver_last_events(FB_Scene *scene);

#endif
