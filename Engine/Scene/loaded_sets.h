/* The sets that an engine owns: those of its classes, and those that the game asked it to load. */
#ifndef FB_SCENE_LOADED_SETS_H
#define FB_SCENE_LOADED_SETS_H

#include "Scene/world.h"

/* The library holds a class's set for good. Another goes once the game has released it and nobody else holds it. */
typedef struct LoadedSet {
    Asset asset;
    Library *library;
    FB_AnimationSet *set;   /* a reference */
    FB_AnimationSetDef def; /* as it was asked for, in the set's arena */
    bool ofClass;
} LoadedSet;

/* Takes the caller's reference, even if it fails. `def` is NULL for a class's set. */
bool fb_keep_set(Library *library, FB_AnimationSet *set, const FB_AnimationSetDef *def);

/* Whether anyone but the library plays it or refers to it. */
bool fb_is_set_in_use(const FB_AnimationSet *set);

#endif
