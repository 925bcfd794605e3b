#include "Scene/Objects/listeners.h"

#include "Scene/Collision/overlaps.h"
#include "Scene/Components/animation_pool.h"
#include "Scene/Components/user_components.h"
#include "Scene/Objects/character.h"

static Callbacks callbacks_of(const Component *component)
{
    const FB_ComponentType *type = component->type;
    return (Callbacks){ type->Update,          type->OnAnimationEvent, type->OnCollisionEnter,
                        type->OnCollisionExit, type->OnHitDealt,       type->OnHitTaken };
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

/* Not through fb_walk_roster, since this loop is hot: the dead stay listed until the scene is tidied. */
void fb_update_objects(FB_Scene *scene, double dt)
{
    ObjectTable *table = &scene->world->objects;
    const Roster *roster = &scene->rosters[ROSTER_UPDATE];
    for (int i = 0, end = roster->count; i < end; i++) {
        ObjectRef ref = roster->items[i];
        Object *object = fb_object_at(table, ref.index);
        if (object->generation != ref.generation || object->life != LIFE_ALIVE)
            continue;
        FB_GameObject self = { (FB_Engine *)scene->world, ref.index, ref.generation };
        table->calledRef = ref;
        table->called = object;
        if (object->classInfo && object->classInfo->callbacks.Update)
            object->classInfo->callbacks.Update(self, dt);
        for (const Component *component = fb_first_component(object); component; component = component->next)
            if (component->present && component->type->Update && object->life == LIFE_ALIVE)
                component->type->Update(self, dt);
    }
}

bool fb_review_listeners(Object *object)
{
    Callbacks any = object->extras ? object->extras->callbacks : (Callbacks){ 0 };
    if (object->classInfo)
        fb_inherit_callbacks(&any, &object->classInfo->callbacks);
    for (const Component *component = fb_first_component(object); component; component = component->next) {
        Callbacks callbacks = callbacks_of(component);
        if (component->present)
            fb_inherit_callbacks(&any, &callbacks);
    }

    bool animated = object->builtIns & HAS_ANIMATION;
    Playback *playback = animated ? fb_peek_playback(object) : &object->animation.playback;
    playback->listening = any.OnAnimationEvent || object->scene->def.pollEvents || playback->transient;
    if (animated)
        fb_close_playback(object);

    object->hearsOverlaps = any.OnCollisionEnter || any.OnCollisionExit;
    object->scene->overlaps.anyoneListens |= object->hearsOverlaps;
    if (object->builtIns & HAS_COLLISION)
        fb_note_collider_moved(object);
    return !any.Update || fb_enroll(object, ROSTER_UPDATE);
}
