/* The game's own components: a short list on each object that has any. */
#ifndef FB_SCENE_COMPONENTS_USER_COMPONENTS_H
#define FB_SCENE_COMPONENTS_USER_COMPONENTS_H

#include "Scene/scene.h"

#include <stdalign.h>

/* A removed one keeps its `next` and its memory until the step ends, since a callback may be standing on it. */
typedef struct Component {
    struct Component *next;
    struct Component *nextRemoved;
    const FB_ComponentType *type;
    bool present;
    alignas(MAX_ALIGNMENT) unsigned char data[];
} Component;

static inline Component *fb_first_component(const Object *object)
{
    return object->extras ? object->extras->components : NULL;
}

/* Runs their Destroy callbacks, the latest added first. */
void fb_end_components(Object *object);

const char *fb_component_name(const FB_ComponentType *type);

#endif
