/* Parents and children. A change to one marks its descendants' places as stale, and they are worked out when needed. */
#ifndef FB_SCENE_OBJECTS_FAMILY_H
#define FB_SCENE_OBJECTS_FAMILY_H

#include "Scene/scene.h"

static inline bool fb_has_parent(const Object *object)
{
    return object->extras && object->extras->family.parent;
}

/* These give NULL if there is none. */
static inline Object *fb_parent_of(const Object *object)
{
    return object->extras ? fb_follow_link(&object->scene->objects, object->extras->family.parent) : NULL;
}

static inline Object *fb_first_child(const Object *object)
{
    return object->extras ? fb_follow_link(&object->scene->objects, object->extras->family.firstChild) : NULL;
}

static inline Object *fb_next_sibling(const Object *child)
{
    return fb_follow_link(&child->scene->objects, child->extras->family.nextSibling);
}

/* A child, with its descendants. */
void fb_mark_stale(Object *child);

/* After a change to an object's place, or to its picture, which its children may hang from. */
static inline void fb_mark_children_stale(const Object *object)
{
    for (Object *child = fb_first_child(object); child; child = fb_next_sibling(child))
        fb_mark_stale(child);
}

/* Changes nothing unless it succeeds. `socket` may be NULL. */
bool fb_link_to_parent(Object *child, Object *parent, const char *socket);
void fb_unlink_from_parent(Object *object);

#endif
