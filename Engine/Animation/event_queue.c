#include "Animation/event_queue.h"

void fb_push_event(const EventSink *sink, FB_AnimationEventKind kind, Snapshot *snapshot, const Clip *clip,
                   const ClipEvent *source, int frame)
{
    FB_AnimationEvent event = { .kind = kind,
                                .animationId = clip->id,
                                .animation = clip->name,
                                .frameEvent = source ? &source->def : NULL,
                                .object = sink->object };
    if (ARRAY_PUSH(sink->queue->events, (QueuedEvent){ event, snapshot, clip, source, frame, false }))
        fb_retain_snapshot(snapshot);
    else
        sink->queue->ranOutOfMemory = true;
}

EventRounds fb_begin_event_rounds(const EventQueue *queue)
{
    /* In a crowd, every event may fairly cause a few more. */
    int waiting = queue->events.count - queue->delivered;
    int64_t limit = (int64_t)queue->events.count + 8 * (int64_t)waiting + MAX_EVENTS_FROM_CALLBACKS;
    return (EventRounds){ .count = 1, .end = queue->events.count, .limit = (int)SDL_min(limit, SDL_MAX_SINT32) };
}

bool fb_continue_event_rounds(EventRounds *rounds, EventQueue *queue)
{
    if (queue->delivered >= rounds->end) {
        rounds->end = queue->events.count;
        rounds->count++;
    }
    if (rounds->count <= MAX_EVENT_ROUNDS && queue->events.count <= rounds->limit)
        return true;
    const char *animation = queue->events.items[queue->delivered].event.animation;
    while (queue->delivered < queue->events.count)
        queue->events.items[queue->delivered++].withdrawn = true;
    return FAIL("callbacks keep raising events for each other, around animation \"%s\", and were cut off at the limit "
                "of %d rounds or %d more events",
                animation, MAX_EVENT_ROUNDS, MAX_EVENTS_FROM_CALLBACKS);
}

bool fb_poll_event(EventQueue *queue, int end, FB_AnimationEvent *event)
{
    while (event && queue->polled < end) {
        const QueuedEvent *queued = &queue->events.items[queue->polled++];
        if (!queued->withdrawn) {
            *event = queued->event;
            return true;
        }
    }
    return false;
}

void fb_drop_delivered_events(EventQueue *queue)
{
    int dropped = queue->delivered;
    if (!dropped)
        return;
    for (int i = 0; i < dropped; i++)
        fb_release_snapshot(queue->events.items[i].snapshot);
    queue->events.count -= dropped;
    SDL_memmove(queue->events.items, queue->events.items + dropped, (size_t)queue->events.count * sizeof(QueuedEvent));
    queue->polled = SDL_max(queue->polled - dropped, 0);
    queue->delivered = 0;
}

bool fb_check_event_queue(EventQueue *queue)
{
    bool lost = queue->ranOutOfMemory;
    queue->ranOutOfMemory = false;
    return !lost || FAIL("out of memory: animation events were lost");
}

void fb_free_event_queue(EventQueue *queue)
{
    queue->delivered = queue->events.count;
    fb_drop_delivered_events(queue);
    ARRAY_FREE(queue->events);
}
