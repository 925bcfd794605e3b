#include "Scene/delivery.h"

#include "Scene/animation_pool.h"
#include "Scene/effects.h"
#include "Scene/lifetime.h"
#include "Scene/listeners.h"

/* The game never heard this range begin, so it must not hear it end. */
static void withdraw_matching_end(EventQueue *queue, int begin)
{
    const QueuedEvent *begun = &queue->events.items[begin];
    for (QueuedEvent *later = queue->events.items + begin + 1; later < queue->events.items + queue->events.count;
         later++) {
        if (later->event.kind == FB_ANIMATION_RANGE_END && later->event.object.index == begun->event.object.index &&
            later->source == begun->source && !later->withdrawn) {
            later->withdrawn = true;
            return;
        }
    }
}

static bool has_run_its_course(Object *object)
{
    if (object->life != LIFE_ALIVE || !object->extras || !object->extras->destroyWhenFinished ||
        !(object->builtIns & HAS_ANIMATION))
        return false;
    const Playback *playback = fb_open_playback(object);
    return !fb_is_active(playback) || playback->head.clip == fb_default_clip(playback);
}

static void deliver(FB_Scene *scene, int index)
{
    /* A copy, because callbacks add to the queue. */
    QueuedEvent queued = scene->events.events.items[index];
    const FB_AnimationEvent *event = &queued.event;
    Object *object = fb_peek_object(event->object);
    if (!object || queued.withdrawn)
        return;
    bool isEnd = event->kind == FB_ANIMATION_RANGE_END;
    if (object->life != LIFE_ALIVE && !isEnd) {
        scene->events.events.items[index].withdrawn = true;
        if (event->kind == FB_ANIMATION_RANGE_BEGIN)
            withdraw_matching_end(&scene->events, index);
        return;
    }

    if (queued.source && !isEnd)
        fb_set_off_effect(object, &queued);
    if (queued.source && queued.source->def.Callback && (isEnd || object->life == LIFE_ALIVE))
        queued.source->def.Callback(event->object, event);
    fb_tell(object, &(Message){ .kind = MESSAGE_ANIMATION, .event = event });
    if (event->kind == FB_ANIMATION_FINISHED && has_run_its_course(object))
        fb_doom_object(object);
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
