/* From a handle to its object and back, and what to say when that fails. */
#ifndef FB_SCENE_OBJECTS_HANDLES_H
#define FB_SCENE_OBJECTS_HANDLES_H

#include "Scene/scene.h"

static inline FB_GameObject fb_handle_from_ref(const FB_Scene *scene, ObjectRef ref)
{
    return (FB_GameObject){ (FB_Engine *)scene->world, fb_handle_index(&scene->objects, ref.slot), ref.generation };
}

static inline FB_GameObject fb_handle_of(const Object *object)
{
    return fb_handle_from_ref(object->scene, fb_ref_to(object));
}

/* An object that can be read, doomed or not; NULL, with no error set. */
static inline Object *fb_peek_object(FB_GameObject handle)
{
    if (!handle.engine)
        return NULL;
    return fb_look_up_object(&fb_world_of(handle.engine)->directory, handle.index, handle.generation);
}

/* Sets the error for a handle that the two below refuse. A null handle keeps the earlier one. */
void fb_explain_handle(FB_GameObject handle, unsigned builtIns);

static inline Object *fb_readable_object(FB_GameObject handle, unsigned builtIns)
{
    Object *object = fb_peek_object(handle);
    if (object && (object->builtIns & builtIns) == builtIns)
        return object;
    fb_explain_handle(handle, builtIns);
    return NULL;
}

static inline Object *fb_living_object(FB_GameObject handle, unsigned builtIns)
{
    Object *object = fb_peek_object(handle);
    if (object && object->life == LIFE_ALIVE && (object->builtIns & builtIns) == builtIns)
        return object;
    fb_explain_handle(handle, builtIns);
    return NULL;
}

/* For something that ends with an object of that scene. A null handle is none, and gives a ref of all zero. */
bool fb_read_owner(const FB_Scene *scene, FB_GameObject handle, ObjectRef *owner);

static inline bool fb_is_owner_gone(const FB_Scene *scene, ObjectRef owner)
{
    return owner.generation && !fb_alive(&scene->objects, owner);
}

/* Puts the object's name before the error, and complains. */
bool fb_complain_about(const Object *object);

/* Made on first use. */
static inline ObjectExtras *fb_object_extras(Object *object)
{
    if (!object->extras)
        object->extras = HEAP_NEW(&object->scene->heap, ObjectExtras);
    return object->extras;
}

#endif
