/* Finds living objects by name, in a time that does not depend on their number. */
#ifndef FB_SCENE_OBJECTS_OBJECT_NAMES_H
#define FB_SCENE_OBJECTS_OBJECT_NAMES_H

#include "Scene/scene.h"

/* For the youngest object, which has its extras. */
bool fb_name_object(Object *object, const char *name);

/* It can no longer be found, but keeps its name. */
void fb_unlist_name(Object *object);

#endif
