/* The sets that an engine owns: those of its classes, and those that the game asked it to load. */
#ifndef FB_SCENE_LOADED_SETS_H
#define FB_SCENE_LOADED_SETS_H

#include "Scene/world.h"

/* Takes the caller's reference, if it succeeds. `def` is NULL for a class's set. */
bool fb_keep_set(Library *library, FB_AnimationSet *set, const FB_AnimationSetDef *def);
void fb_free_loaded_sets(Library *library);

#endif
