/* What "sound" and "vfx" events do; and the effects that a game has registered. */
#ifndef FB_SCENE_COMPONENTS_EFFECTS_H
#define FB_SCENE_COMPONENTS_EFFECTS_H

#include "Scene/scene.h"

/* Does nothing for the other types. */
void fb_set_off_effect(Object *object, const QueuedEvent *queued);

void fb_free_effects(World *world);

#endif
