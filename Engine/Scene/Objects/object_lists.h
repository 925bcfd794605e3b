/* A scene's lists of objects. They are walked oldest first, and are cleared of the dead as they go. */
#ifndef FB_SCENE_OBJECTS_OBJECT_LISTS_H
#define FB_SCENE_OBJECTS_OBJECT_LISTS_H

#include "Scene/scene.h"

bool fb_add_to_list(Object *object, ListKind kind);

static inline bool fb_is_listed(const Object *object, ListKind kind)
{
    return object->lists >> kind & 1;
}

/* Does nothing if the object is on that list already. A lack of memory is also noted in the scene. */
static inline bool fb_enlist(Object *object, ListKind kind)
{
    return fb_is_listed(object, kind) || fb_add_to_list(object, kind);
}

/* The oldest living object from `place` on in LIST_ALL, which is left just past it. NULL at the end. */
static inline Object *fb_next_object(const FB_Scene *scene, int *place)
{
    const ObjectList *all = &scene->lists[LIST_ALL];
    while (*place >= 0 && *place < all->refs.count) {
        Object *object = fb_alive(&scene->objects, all->refs.items[(*place)++]);
        if (object)
            return object;
    }
    return NULL;
}

void fb_put_list_in_order(FB_Scene *scene, ListKind kind);

/* Calls `Visit` on the living who were on the list at the start. Those that it returns false for leave. */
void fb_walk_list(FB_Scene *scene, ListKind kind, bool (*Visit)(Object *object));

/* Drops the dead, once there are enough of them. Not while anything is walking a list. */
void fb_tidy_lists(FB_Scene *scene);

void fb_transfer_lists(Archive *archive, FB_Scene *scene);
void fb_free_lists(FB_Scene *scene);

#endif
