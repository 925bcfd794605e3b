#include "Scene/Components/delivery.h"

#include "Scene/Collision/hits.h"
#include "Scene/Components/animation_pool.h"
#include "Scene/Components/effects.h"
#include "Scene/Objects/listeners.h"

static bool has_run_its_course(const Object *object)
{
    const Playback *playback = &object->animation.playback;
    return object->life == LIFE_ALIVE && playback->transient && !fb_is_active(playback);
}

static bool predates_restore(const Object *object, const EventQueue *queue, int index)
{
    return object->extras && queue->dropped + (uint64_t)index < object->extras->firstEventSinceRestore;
}

static void deliver(FB_Scene *scene, int index)
{
    /* A copy, because callbacks add to the queue. */
    QueuedEvent queued = scene->events.events.items[index];
    const FB_AnimationEvent *event = &queued.event;
    Object *object = fb_peek_object(event->object);
    if (object && predates_restore(object, &scene->events, index))
        scene->events.events.items[index].withdrawn = true;
    if (!object || !fb_should_deliver(&scene->events, index))
        return;
    bool isEnd = event->kind == FB_ANIMATION_RANGE_END;
    if (queued.source && !isEnd && object->life == LIFE_ALIVE)
        fb_set_off_effect(object, &queued);

    /* After the effect, since OnSound can destroy the object before anyone has heard the event. */
    if (object->life != LIFE_ALIVE && !isEnd) {
        fb_withdraw_event(&scene->events, index);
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
    EventQueue *queue = &scene->events;
    for (EventRounds rounds = fb_begin_event_rounds(queue); queue->delivered < queue->events.count;) {
        if (!fb_continue_event_rounds(&rounds, queue))
            return false;
        deliver(scene, queue->delivered++);
    }
    return true;
}

void fb_deliver_last_events(FB_Scene *scene)
{
    for (int i = scene->events.delivered; i < scene->events.events.count; i++) {
        const Object *object = fb_peek_object(scene->events.events.items[i].event.object);
        if (object && object->life == LIFE_ENDING)
            deliver(scene, i);
    }
}
