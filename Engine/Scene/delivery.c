#include "Scene/delivery.h"

#include "Scene/animation_pool.h"
#include "Scene/effects.h"
#include "Scene/hits.h"
#include "Scene/listeners.h"

static bool is_range_event(const QueuedEvent *queued)
{
    return queued->source && queued->event.kind != FB_ANIMATION_POINT;
}

/* A range that stays open through a change to its set begins in one snapshot and ends in another. */
static bool are_of_one_range(const QueuedEvent *a, const QueuedEvent *b)
{
    return a->event.object.index == b->event.object.index && a->event.animationId == b->event.animationId &&
           (a->snapshot == b->snapshot ? a->source == b->source
                                       : fb_same_text(a->source->def.type, b->source->def.type));
}

/* The game never heard this begin or end, so it must not hear the one that undoes it. False if there is none yet. */
static bool withdraw_opposite(EventQueue *queue, int unheard)
{
    const QueuedEvent *first = &queue->events.items[unheard];
    for (int i = unheard + 1; i < queue->events.count; i++) {
        QueuedEvent *later = &queue->events.items[i];
        if (is_range_event(later) && later->event.kind != first->event.kind && are_of_one_range(first, later)) {
            later->withdrawn = true;
            later->source = NULL;
            return true;
        }
    }
    return false;
}

/* Of the events that a cut-off withdrew, raises again those that the game needs to know which ranges are open. */
static void settle_ranges(EventQueue *queue, int cutAt)
{
    for (int i = cutAt; i < queue->delivered; i++) {
        QueuedEvent cut = queue->events.items[i];
        if (is_range_event(&cut) && !withdraw_opposite(queue, i))
            fb_push_event(&(EventSink){ queue, cut.event.object }, cut.event.kind, cut.snapshot, cut.clip, cut.source,
                          cut.frame);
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
            withdraw_opposite(&scene->events, index);
        return;
    }

    if (queued.source && !isEnd)
        fb_set_off_effect(object, &queued);
    if (queued.source && queued.source->def.Callback && (isEnd || object->life == LIFE_ALIVE))
        queued.source->def.Callback(event->object, event);
    fb_tell(object, &(Message){ .kind = MESSAGE_ANIMATION, .event = event });
    if (event->kind == FB_ANIMATION_FINISHED && has_run_its_course(object))
        fb_doom_after_hits(object);
}

bool fb_deliver_events(FB_Scene *scene)
{
    EventQueue *queue = &scene->events;
    for (EventRounds rounds = fb_begin_event_rounds(queue); queue->delivered < queue->events.count;) {
        int next = queue->delivered;
        if (!fb_continue_event_rounds(&rounds, queue)) {
            settle_ranges(queue, next);
            return false;
        }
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
