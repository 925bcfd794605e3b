#include "Scene/Objects/family.h"

#include "Scene/Objects/handles.h"
#include "Scene/Objects/object_lists.h"

enum { MAX_GENERATIONS = 64 };

void fb_mark_stale(Object *child)
{
    if (child->extras->family.stale)
        return;
    child->extras->family.stale = true;
    if (child->builtIns & HAS_COLLISION)
        fb_enlist(child, LIST_STALE_COLLIDER);
    fb_mark_children_stale(child);
}

static Family *family_at(const FB_Scene *scene, ObjectLink link)
{
    return &fb_follow_link(&scene->objects, link)->extras->family;
}

void fb_unlink_from_parent(Object *object)
{
    if (!fb_has_parent(object))
        return;
    FB_Scene *scene = object->scene;
    Family *family = &object->extras->family;
    if (family->previousSibling)
        family_at(scene, family->previousSibling)->nextSibling = family->nextSibling;
    else
        family_at(scene, family->parent)->firstChild = family->nextSibling;
    if (family->nextSibling)
        family_at(scene, family->nextSibling)->previousSibling = family->previousSibling;
    fb_heap_free(&scene->heap, family->socket);
    *family = (Family){ .firstChild = family->firstChild };
}

static int generations_below(const Object *object)
{
    int most = 0;
    for (const Object *child = fb_first_child(object); child; child = fb_next_sibling(child)) {
        int generations = generations_below(child) + 1;
        most = SDL_max(most, generations);
    }
    return most;
}

static bool check_attachment(const Object *child, const Object *parent)
{
    if (child->scene != parent->scene)
        return FAIL("it cannot follow %s, which is in another scene", fb_object_name(parent));
    int generations = generations_below(child);
    for (const Object *ancestor = parent; ancestor; ancestor = fb_parent_of(ancestor), generations++)
        if (ancestor == child)
            return FAIL("it cannot follow %s, which is itself or follows it", fb_object_name(parent));
    return generations <= MAX_GENERATIONS || FAIL("a chain of parents is limited to %d", MAX_GENERATIONS);
}

bool fb_link_to_parent(Object *child, Object *parent, const char *socket)
{
    if (!check_attachment(child, parent) || !fb_object_extras(child) || !fb_object_extras(parent))
        return false;
    if (socket && !fb_enlist(child, LIST_SOCKET))
        return false;
    char *socketCopy = socket ? fb_heap_string(&child->scene->heap, socket) : NULL;
    if (socket && !socketCopy)
        return false;

    fb_unlink_from_parent(child);
    Family *family = &child->extras->family;
    family->parent = fb_link_to(parent);
    family->socket = socketCopy;
    family->nextSibling = parent->extras->family.firstChild;
    if (family->nextSibling)
        family_at(child->scene, family->nextSibling)->previousSibling = fb_link_to(child);
    parent->extras->family.firstChild = fb_link_to(child);
    fb_mark_stale(child);
    return true;
}
