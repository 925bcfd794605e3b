/* Events between being raised and being read. */
#ifndef FB_ANIMATION_PLAYBACK_EVENT_QUEUE_H
#define FB_ANIMATION_PLAYBACK_EVENT_QUEUE_H

#include "Animation/Set/compiled_set.h"

typedef struct QueuedEvent {
    FB_AnimationEvent event;
    CompiledSet *compiled; /* a reference, so that the event outlives a reload */
    const Clip *clip;
    const ClipEvent *source; /* NULL unless it is a frame event */
    int frame;               /* that was showing */
    bool withdrawn;          /* not to be delivered or polled */
} QueuedEvent;

typedef struct EventQueue {
    ARRAY(QueuedEvent) events;
    int delivered; /* this many have been given to callbacks */
    int polled;
    IdMap abandoned; /* for each player that was restored, how many events there were then */
    IdMap unheard;   /* how many beginnings of each range were withdrawn, and have not ended yet */
    bool ranOutOfMemory;
} EventQueue;

/* Where one player's events go. */
typedef struct EventSink {
    EventQueue *queue;
    FB_GameObject object;
    FB_Animator *animator;
} EventSink;

void fb_push_event(const EventSink *sink, FB_AnimationEventKind kind, CompiledSet *compiled, const Clip *clip,
                   const ClipEvent *source, int frame);

/* The game is not to hear it. If it is the beginning of a range, nor is it to hear the end. */
void fb_withdraw_event(EventQueue *queue, int index);

/* After a restore: those of the player's events that wait are to be neither delivered nor polled. */
void fb_abandon_waiting_events(const EventSink *sink);

/* Asked once, as its turn comes. */
bool fb_should_deliver(EventQueue *queue, int index);

/* Callbacks can raise events for each other without end. Those raised by one round of deliveries make the next. */
typedef struct EventRounds {
    int count, end, limit;
} EventRounds;

enum { MAX_EVENT_ROUNDS = 64, MAX_EVENTS_FROM_CALLBACKS = 100000 };

EventRounds fb_begin_event_rounds(const EventQueue *queue);

/* Before each delivery. False when a limit is passed: the rest are withdrawn, but for what keeps ranges paired. */
bool fb_continue_event_rounds(EventRounds *rounds, EventQueue *queue);

/* The next unread one among the first `end`. */
bool fb_poll_event(EventQueue *queue, int end, FB_AnimationEvent *event);

void fb_drop_delivered_events(EventQueue *queue);

/* False, once, if an event could not be kept since the last call. */
bool fb_check_event_queue(EventQueue *queue);

/* The references are the caller's to count. */
void fb_transfer_event_queue(Archive *archive, EventQueue *queue);
void fb_free_event_queue(EventQueue *queue);

#endif
