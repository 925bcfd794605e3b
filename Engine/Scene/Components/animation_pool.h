/*
 * The tuned path. A scene keeps the hot state of all who play one set in dense arrays: the time left, and a cursor,
 * which is the step's number with flags for what this object must not pass unseen. Most frames change right there, with
 * one look-up. Only when a step has one of those flags does the object's whole Playback run, by the ordinary rules.
 *
 * The arrays are the truth, so a playback is opened before use and closed after a change.
 */
#ifndef FB_SCENE_COMPONENTS_ANIMATION_POOL_H
#define FB_SCENE_COMPONENTS_ANIMATION_POOL_H

#include "Scene/Components/due_frames.h"
#include "Scene/scene.h"

/* A time that is due in every step: frozen or blending, with the real time left in the Playback. */
enum { ATTENDED = 0 };

typedef struct AnimationPool {
    CompiledSet *compiled; /* a reference */
    int count, capacity;
    Ticks *timeLeft; /* PARKED past `count` */
    uint32_t *cursors;
    uint32_t *objects;
    double *speeds; /* NULL until someone's is not 1 */
} AnimationPool;

/* The pool for a set's latest compiled form, with room for one more. */
AnimationPool *fb_prepare_pool(FB_Scene *scene, CompiledSet *compiled);
void fb_join_pool(Object *object, AnimationPool *pool);
void fb_leave_pool(Object *object);
void fb_free_pools(FB_Scene *scene);

/* Moves its objects to their set's latest compiled form. */
void fb_refresh_pool(FB_Scene *scene, AnimationPool *pool);

bool fb_advance_pools(FB_Scene *scene, Ticks dt);

/* For drawing, which must change nothing: it leaves a newer compiled set for the next step. */
static inline Playback *fb_peek_playback(Object *object)
{
    AnimationSlot *animation = &object->animation;
    Ticks timeLeft = animation->pool->timeLeft[animation->slot];
    animation->playback.head.step = animation->pool->cursors[animation->slot] & STEP_NUMBER;

    /* One that is due, and waits its turn while a relative looks for its socket, has less than nothing there. */
    if (timeLeft != PARKED && timeLeft > ATTENDED)
        animation->playback.head.timeLeft = timeLeft;
    return &animation->playback;
}

static inline Playback *fb_open_playback(Object *object)
{
    if (object->animation.pool->compiled->outdated)
        fb_refresh_pool(object->scene, object->animation.pool);
    return fb_peek_playback(object);
}

void fb_close_playback(Object *object);

static inline EventSink fb_sink_of(const Object *object)
{
    return (EventSink){ .queue = &object->scene->events, .object = fb_handle_of(object) };
}

#endif
