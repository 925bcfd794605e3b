/* An object is doomed at once, and reaped when the step ends, so no callback ever stands on freed memory. */
#ifndef FB_SCENE_OBJECTS_LIFETIME_H
#define FB_SCENE_OBJECTS_LIFETIME_H

#include "Scene/scene.h"

/* With its descendants. */
void fb_doom_object(Object *object);

/* Runs the Destroy callbacks of every scene's doomed, and frees them. False if those callbacks had to be cut off. */
bool fb_reap_objects(World *world);

/* Dooms and reaps those of one scene, and no others. */
void fb_destroy_objects_of(FB_Scene *scene);

/* With no callbacks. For the living, that is only right if they could not be made whole. */
void fb_free_object(Object *object);

#endif
