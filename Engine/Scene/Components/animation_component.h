/* Adding and removing the Animation component. Its public calls are beside these. */
#ifndef FB_SCENE_COMPONENTS_ANIMATION_COMPONENT_H
#define FB_SCENE_COMPONENTS_ANIMATION_COMPONENT_H

#include "Scene/scene.h"

/* Starts the `first` animation, or with NULL the default one. */
bool fb_give_animations(Object *object, FB_AnimationSet *set, const char *first);

/* Interrupts what is playing. */
void fb_remove_animation(Object *object);

/* For a doomed object: ends its open ranges, and reports nothing else. */
void fb_silence_animation(Object *object);
void fb_free_animation(Object *object);

/* A box from the pivot of a frame of the object's, in the world. */
SDL_FRect fb_place_hitbox(Object *object, const Clip *clip, int frame, SDL_FRect box);

#endif
