#include "Scene/Objects/handles.h"

bool fb_complain_about(const Object *object)
{
    fb_prefix_error("%s", fb_object_name(object));
    return fb_complain(object->scene->world);
}

bool fb_read_owner(const FB_Scene *scene, FB_GameObject handle, ObjectRef *owner)
{
    *owner = (ObjectRef){ 0 };
    if (!handle.engine)
        return true;
    const Object *object = fb_living_object(handle, 0);
    if (!object)
        return false;
    if (object->scene != scene)
        return FAIL("%s is of scene \"%s\", not of \"%s\"", fb_object_name(object), fb_scene_name(object->scene),
                    fb_scene_name(scene));
    *owner = fb_ref_to(object);
    return true;
}

void fb_explain_handle(FB_GameObject handle, unsigned builtIns)
{
    const Object *object = fb_peek_object(handle);
    unsigned missing = object && object->life == LIFE_ALIVE ? builtIns & ~(unsigned)object->builtIns : 0;
    for (int kind = 0; kind < BUILT_IN_COUNT; kind++) {
        if (missing >> kind & 1) {
            const BuiltIn *builtIn = fb_built_ins[kind];
            fb_set_error("it has no %s component: give it one with %s", builtIn->type->name, builtIn->addedBy);
            fb_complain_about(object);
            return;
        }
    }
    if (handle.engine)
        fb_set_error_parts("the object has been destroyed", "", "");
}
