#include "Scene/Objects/handles.h"

bool fb_complain_about(const Object *object)
{
    fb_prefix_error("%s", fb_object_name(object));
    return fb_complain(object->scene->world);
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
