/* An animator's life and its steps. */
#include "Animation/animator.h"

#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/hitboxes.h"
#include "Animation/Set/set.h"

FB_Animator *FB_CreateAnimator(FB_AnimationSet *set)
{
    CompiledSet *compiled = set ? fb_checked_compiled_set(set) : NULL;
    FB_Animator *animator = compiled ? NEW(FB_Animator) : NULL;
    if (!animator)
        return NULL;
    animator->playback = NEW_PLAYBACK;
    animator->host = (PlaybackHost){ .events = { .queue = &animator->events, .animator = animator },
                                     .listens = true,
                                     .motion = &animator->motion };
    if (!fb_assign_set(&animator->playback, &animator->host, compiled, NULL) ||
        !fb_check_event_queue(&animator->events)) {
        FB_DestroyAnimator(animator);
        return NULL;
    }
    return animator;
}

/* The last callbacks are the ends of the ranges whose beginnings were delivered. */
static void end_open_ranges(FB_Animator *animator)
{
    fb_interrupt(&animator->playback, &animator->host);
    EventQueue *queue = &animator->events;
    for (int i = queue->delivered, count = queue->events.count; i < count; i++) {
        FB_AnimationEvent event = queue->events.items[i].event;
        if (!fb_should_deliver(queue, i))
            continue;
        if (event.kind != FB_ANIMATION_RANGE_END)
            fb_withdraw_event(queue, i);
        else if (event.frameEvent->Callback)
            event.frameEvent->Callback(event.object, &event);
    }
}

void FB_DestroyAnimator(FB_Animator *animator)
{
    if (!animator)
        return;
    animator->destroyed = true;
    if (animator->stepping)
        return;
    animator->stepping = true;
    end_open_ranges(animator);
    fb_free_event_queue(&animator->events);
    fb_free_playback(&animator->playback);
    SDL_free(animator);
}

bool FB_SetAnimatorUserData(FB_Animator *animator, void *userData)
{
    if (animator)
        animator->userData = userData;
    return animator != NULL;
}

void *FB_GetAnimatorUserData(FB_Animator *animator)
{
    return animator ? animator->userData : NULL;
}

Playback *fb_animator_playback(FB_Animator *animator)
{
    if (!animator || !fb_catch_up(&animator->playback, &animator->host))
        return NULL;
    return &animator->playback;
}

static bool run_callbacks(FB_Animator *animator)
{
    EventQueue *queue = &animator->events;
    for (EventRounds rounds = fb_begin_event_rounds(queue);
         !animator->destroyed && queue->delivered < queue->events.count;) {
        if (!fb_continue_event_rounds(&rounds, queue))
            return false;
        FB_AnimationEvent event = queue->events.items[queue->delivered].event;
        if (fb_should_deliver(queue, queue->delivered++) && event.frameEvent && event.frameEvent->Callback)
            event.frameEvent->Callback(event.object, &event);
    }
    return true;
}

/* The callbacks that run after a failure could overwrite its error. */
static void keep_first_error(bool ok, char error[ERROR_CAPACITY])
{
    if (!ok && !*error)
        SDL_strlcpy(error, FB_GetError(), ERROR_CAPACITY);
}

bool FB_StepAnimator(FB_Animator *animator, double dt)
{
    Ticks ticks = 0;
    Playback *playback = fb_animator_playback(animator);
    if (!playback || !fb_span_ticks("a step", dt, &ticks))
        return false;
    if (animator->stepping)
        return FAIL("an animator cannot be stepped from its own callback");

    animator->stepping = true;
    animator->motion = (MotionMeter){ .scale = fb_flip_signs(animator->flip) };
    fb_drop_delivered_events(&animator->events);
    char error[ERROR_CAPACITY];
    error[0] = '\0';
    keep_first_error(fb_advance_playback(playback, &animator->host, ticks), error);
    keep_first_error(run_callbacks(animator), error);
    fb_step_graph(playback, &animator->host);
    fb_settle_hitboxes(playback);
    keep_first_error(run_callbacks(animator), error);
    keep_first_error(fb_check_event_queue(&animator->events), error);
    animator->stepping = false;
    if (animator->destroyed)
        FB_DestroyAnimator(animator);
    return !*error || FAIL("%s", error);
}

SDL_FPoint FB_GetAnimatorMotion(FB_Animator *animator)
{
    return animator ? fb_measured_motion(&animator->motion) : (SDL_FPoint){ 0, 0 };
}

bool FB_PollAnimatorEvent(FB_Animator *animator, FB_AnimationEvent *event)
{
    return animator && fb_poll_event(&animator->events, animator->events.events.count, event);
}
