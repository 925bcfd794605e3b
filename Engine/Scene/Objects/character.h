/* Runs a Character's Init and Destroy callbacks. */
#ifndef FB_SCENE_OBJECTS_CHARACTER_H
#define FB_SCENE_OBJECTS_CHARACTER_H

#include "Scene/Objects/object.h"

void fb_init_character(Object *object);
void fb_end_character(Object *object);

#endif
