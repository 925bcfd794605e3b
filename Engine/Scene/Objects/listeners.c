#include "Scene/Objects/listeners.h"

#include "Scene/Components/user_components.h"
#include "Scene/Objects/handles.h"
#include "Scene/Objects/object_lists.h"

static Callbacks callbacks_of(const Component *component)
{
    const FB_ComponentType *type = component->type;
    return (Callbacks){ type->Update,     type->OnAnimationEvent, type->OnCollisionEnter, type->OnCollisionExit,
                        type->OnHitDealt, type->OnHitTaken,       type->OnClash };
}

void fb_call(const Callbacks *callbacks, FB_GameObject self, const Message *message)
{
    if (message->kind == MESSAGE_ANIMATION && callbacks->OnAnimationEvent)
        callbacks->OnAnimationEvent(self, message->event);
    else if (message->kind == MESSAGE_ENTER && callbacks->OnCollisionEnter)
        callbacks->OnCollisionEnter(self, message->other);
    else if (message->kind == MESSAGE_EXIT && callbacks->OnCollisionExit)
        callbacks->OnCollisionExit(self, message->other);
    else if (message->kind == MESSAGE_HIT_DEALT && callbacks->OnHitDealt)
        callbacks->OnHitDealt(self, message->hit);
    else if (message->kind == MESSAGE_HIT_TAKEN && callbacks->OnHitTaken)
        callbacks->OnHitTaken(self, message->hit);
    else if (message->kind == MESSAGE_CLASH && callbacks->OnClash)
        callbacks->OnClash(self, message->hit);
}

void fb_tell(Object *object, const Message *message)
{
    FB_GameObject self = fb_handle_of(object);
    bool always = message->kind == MESSAGE_ANIMATION && message->event->kind == FB_ANIMATION_RANGE_END;
    if (object->extras && (always || object->life == LIFE_ALIVE))
        fb_call(&object->extras->callbacks, self, message);
    if (object->classInfo && (always || object->life == LIFE_ALIVE))
        fb_call(&object->classInfo->callbacks, self, message);
    for (const Component *component = fb_first_component(object); component; component = component->next) {
        Callbacks callbacks = callbacks_of(component);
        if (component->present && (always || object->life == LIFE_ALIVE))
            fb_call(&callbacks, self, message);
    }
}

/* Not through fb_walk_list, since this loop is hot: the dead stay listed until the scene is tidied. */
void fb_update_objects(FB_Scene *scene, double dt)
{
    fb_put_list_in_order(scene, LIST_UPDATE);
    ObjectDirectory *directory = &scene->world->directory;
    const ObjectList *list = &scene->lists[LIST_UPDATE];
    for (int i = 0, end = list->refs.count; i < end; i++) {
        ObjectRef ref = list->refs.items[i];
        Object *object = fb_alive(&scene->objects, ref);
        if (!object)
            continue;
        FB_GameObject self = fb_handle_from_ref(scene, ref);
        directory->calledIndex = self.index;
        directory->calledGeneration = self.generation;
        directory->called = object;
        if (object->classInfo && object->classInfo->callbacks.Update)
            object->classInfo->callbacks.Update(self, dt);
        for (const Component *component = fb_first_component(object); component; component = component->next)
            if (component->present && component->type->Update && object->life == LIFE_ALIVE)
                component->type->Update(self, dt);
    }
}

bool fb_note_listeners(Object *object)
{
    Callbacks any = object->extras ? object->extras->callbacks : (Callbacks){ 0 };
    if (object->classInfo)
        fb_inherit_callbacks(&any, &object->classInfo->callbacks);
    for (const Component *component = fb_first_component(object); component; component = component->next) {
        Callbacks callbacks = callbacks_of(component);
        if (component->present)
            fb_inherit_callbacks(&any, &callbacks);
    }

    bool goesWhenFinished = object->extras && object->extras->goesWhenFinished;
    object->hearsAnimation = any.OnAnimationEvent || object->scene->def.pollEvents || goesWhenFinished;
    object->hearsContacts = any.OnCollisionEnter || any.OnCollisionExit;
    object->hearsClashes = any.OnClash != NULL;
    object->scene->state.anyoneHearsExits |= any.OnCollisionExit != NULL;
    return !any.Update || fb_enlist(object, LIST_UPDATE);
}
