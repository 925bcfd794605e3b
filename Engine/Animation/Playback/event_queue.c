#include "Animation/Playback/event_queue.h"

void fb_push_event(const EventSink *sink, FB_AnimationEventKind kind, CompiledSet *compiled, const Clip *clip,
                   const ClipEvent *source, int frame)
{
    FB_AnimationEvent event = { .kind = kind,
                                .animationId = clip->id,
                                .animation = clip->name,
                                .frameEvent = source ? &source->def : NULL,
                                .object = sink->object,
                                .animator = sink->animator };
    if (ARRAY_PUSH(sink->queue->events, (QueuedEvent){ event, compiled, clip, source, frame, false }))
        fb_retain_compiled_set(compiled);
    else
        sink->queue->ranOutOfMemory = true;
}

/* A reload can come between a range's beginning and its end, so the two need not share a definition. */
static uint64_t range_key(const FB_AnimationEvent *event)
{
    const FB_FrameEvent *range = event->frameEvent;
    const uint64_t facts[] = { event->object.index,        event->object.generation,
                               event->animationId,         (uint64_t)range->frame,
                               (uintptr_t)range->Callback, fb_hash_bytes(range->type, SDL_strlen(range->type)) };
    return fb_hash_bytes(facts, sizeof facts);
}

void fb_withdraw_event(EventQueue *queue, int index)
{
    QueuedEvent *queued = &queue->events.items[index];
    queued->withdrawn = true;
    if (queued->event.kind != FB_ANIMATION_RANGE_BEGIN)
        return;
    uint64_t key = range_key(&queued->event);
    queue->ranOutOfMemory |= !fb_id_map_set(&queue->unheard, key, fb_id_map_get(&queue->unheard, key) + 1);
}

/* Whether a beginning of this range was withdrawn, which then counts as settled. */
static bool take_unheard(EventQueue *queue, const FB_AnimationEvent *event)
{
    uint64_t key = range_key(event);
    uint32_t unheard = fb_id_map_get(&queue->unheard, key);
    if (unheard > 1)
        queue->ranOutOfMemory |= !fb_id_map_set(&queue->unheard, key, unheard - 1);
    else
        fb_id_map_remove(&queue->unheard, key);
    return unheard > 0;
}

static uint64_t player_key(FB_GameObject object)
{
    return (uint64_t)object.generation << 32 | object.index;
}

/* Only noted, since a whole crowd may be restored while each of them has events waiting. */
void fb_abandon_waiting_events(const EventSink *sink)
{
    EventQueue *queue = sink->queue;
    if (queue->delivered == queue->events.count)
        return;
    if (!fb_id_map_set(&queue->abandoned, player_key(sink->object), (uint32_t)queue->events.count))
        queue->ranOutOfMemory = true;
}

static void withdraw_if_abandoned(EventQueue *queue, int index)
{
    QueuedEvent *queued = &queue->events.items[index];
    if (queue->abandoned.count && (uint32_t)index < fb_id_map_get(&queue->abandoned, player_key(queued->event.object)))
        queued->withdrawn = true;
}

bool fb_should_deliver(EventQueue *queue, int index)
{
    withdraw_if_abandoned(queue, index);
    QueuedEvent *queued = &queue->events.items[index];
    if (!queued->withdrawn && queue->unheard.count && queued->event.kind == FB_ANIMATION_RANGE_END)
        queued->withdrawn = take_unheard(queue, &queued->event);
    return !queued->withdrawn;
}

static void raise_again(EventQueue *queue, int index)
{
    QueuedEvent cut = queue->events.items[index];
    EventSink sink = { queue, cut.event.object, cut.event.animator };
    fb_push_event(&sink, cut.event.kind, cut.compiled, cut.clip, cut.source, cut.frame);
}

/* Withdraws all that wait, and raises again only what the game needs to know which ranges are open. */
static void cut_off(EventQueue *queue)
{
    int first = queue->delivered;
    queue->delivered = queue->events.count;
    for (int i = first; i < queue->delivered; i++) {
        if (!fb_should_deliver(queue, i))
            continue;
        fb_withdraw_event(queue, i);
        if (queue->events.items[i].event.kind == FB_ANIMATION_RANGE_END)
            raise_again(queue, i);
    }
    for (int i = first; i < queue->delivered; i++)
        if (queue->events.items[i].event.kind == FB_ANIMATION_RANGE_BEGIN &&
            take_unheard(queue, &queue->events.items[i].event))
            raise_again(queue, i);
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
    cut_off(queue);
    return FAIL("callbacks keep raising events for each other, around animation \"%s\", and were cut off at the limit "
                "of %d rounds or %d more events",
                animation, MAX_EVENT_ROUNDS, MAX_EVENTS_FROM_CALLBACKS);
}

bool fb_poll_event(EventQueue *queue, int end, FB_AnimationEvent *event)
{
    while (event && queue->polled < end) {
        if (queue->polled >= queue->delivered)
            withdraw_if_abandoned(queue, queue->polled);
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
    for (int i = dropped; i < queue->events.count; i++)
        withdraw_if_abandoned(queue, i);
    fb_clear_id_map(&queue->abandoned);

    for (int i = 0; i < dropped; i++)
        fb_release_compiled_set(queue->events.items[i].compiled);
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

void fb_transfer_event_queue(Archive *archive, EventQueue *queue)
{
    TRANSFER_ARRAY(archive, queue->events);
    TRANSFER(archive, queue->delivered);
    TRANSFER(archive, queue->polled);
    fb_transfer_id_map(archive, &queue->abandoned);
    fb_transfer_id_map(archive, &queue->unheard);
}

void fb_free_event_queue(EventQueue *queue)
{
    queue->delivered = queue->events.count;
    fb_drop_delivered_events(queue);
    ARRAY_FREE(queue->events);
    fb_free_id_map(&queue->abandoned);
    fb_free_id_map(&queue->unheard);
}
