#include "Scene/Components/event_delivery.h"

#include "Scene/Collision/hits.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/effects.h"
#include "Scene/Objects/handles.h"
#include "Scene/Objects/listeners.h"

static bool has_run_its_course(Object *object)
{
    if (object->life != LIFE_ALIVE || !object->extras || !object->extras->goesWhenFinished)
        return false;
    return !(object->builtIns & HAS_ANIMATION) || !fb_is_active(fb_shown_playback(object));
}

static void deliver(EventQueue *queue, int index)
{
    /* A copy, because callbacks add to the queue. */
    QueuedEvent queued = queue->events.items[index];
    const FB_AnimationEvent *event = &queued.event;
    Object *object = fb_peek_object(event->object);
    if (!object || !fb_should_deliver(queue, index))
        return;
    bool isEnd = event->kind == FB_ANIMATION_RANGE_END;
    if (queued.source && !isEnd && object->life == LIFE_ALIVE)
        fb_set_off_effect(object, &queued);

    /* After the effect, since OnSound can destroy the object before anyone has heard the event. */
    if (object->life != LIFE_ALIVE && !isEnd) {
        fb_withdraw_event(queue, index);
        return;
    }
    if (queued.source && queued.source->def.Callback)
        queued.source->def.Callback(event->object, event);
    fb_tell(object, &(Message){ .kind = MESSAGE_ANIMATION, .event = event });
    if (event->kind == FB_ANIMATION_FINISHED && has_run_its_course(object))
        fb_doom_after_hits(object);
}

bool fb_deliver_events(FB_Scene *scene)
{
    EventQueue *queue = fb_scene_events(scene);
    for (EventRounds rounds = fb_begin_event_rounds(queue); queue->delivered < queue->events.count;) {
        if (!fb_continue_event_rounds(&rounds, queue))
            return false;
        deliver(queue, queue->delivered++);
    }
    return fb_check_event_queue(queue);
}

void fb_deliver_last_events(FB_Scene *scene)
{
    EventQueue *queue = fb_scene_events(scene);
    for (int i = queue->delivered; i < queue->events.count; i++) {
        const Object *object = fb_peek_object(queue->events.items[i].event.object);
        if (object && object->life == LIFE_ENDING)
            deliver(queue, i);
    }
}

bool FB_PollAnimationEvent(FB_Scene *scene, FB_AnimationEvent *event)
{
    if (scene && !scene->def.pollEvents) {
        fb_set_error("scene \"%s\" keeps no events to poll: set pollEvents in its FB_SceneDef", fb_scene_name(scene));
        return fb_complain(scene->world);
    }
    return scene && fb_poll_event(fb_scene_events(scene), fb_scene_events(scene)->delivered, event);
}
