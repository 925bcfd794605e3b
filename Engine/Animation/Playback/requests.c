#include "Animation/Playback/requests.h"

#include "Animation/Playback/explain.h"
#include "Animation/Playback/graph_player.h"
#include "Animation/Set/set.h"

#include <string.h>

const Clip *fb_require_clip(const Playback *playback, const char *name)
{
    FB_AnimationSet *set = playback->compiled->set;
    const Clip *clip = fb_find_clip(playback->compiled, name);
    if (!clip) {
        const char *typed = name ? name : "";

        /* It may have been added, but be held back by a mistake in the set: then that is the cause to give. */
        if (set->broken && fb_find_name(&set->names, typed) && !fb_checked_compiled_set(set))
            return NULL;
        fb_set_error("there is no animation \"%s\"%s", typed, fb_hint_for_animation(set, typed));
        fb_log_set_error(set);
        fb_note_unknown_request(playback, typed);
    }
    return clip;
}

const Clip *fb_require_clip_by_id(const Playback *playback, FB_AnimationId id)
{
    const Clip *clip = fb_clip(playback->compiled, id);
    if (!clip) {
        fb_set_error("there is no animation with the id %u", (unsigned)id);
        fb_log_set_error(playback->compiled->set);
    }
    return clip;
}

static bool is_guarding(const Playback *playback)
{
    return fb_is_active(playback) || (playback->status == FB_STATUS_FINISHED && playback->head.clip->holdLastFrame);
}

static bool cancel_window_allows(const Playback *playback, const Clip *clip)
{
    const Clip *guard = playback->head.clip;
    for (int i = 0; fb_is_active(playback) && i < guard->eventCount; i++) {
        const FB_FrameEvent *event = &guard->events[i].def;
        if (guard->events[i].effect == EFFECT_CANCEL && event->frameCount &&
            fb_event_covers(event, fb_head_frame(&playback->head)) &&
            (!event->allow || fb_list_has(event->allow, clip->name)))
            return true;
    }
    return false;
}

bool fb_is_blocked(const Playback *playback, const Clip *clip)
{
    if (!is_guarding(playback))
        return false;
    const Clip *guard = playback->head.clip;
    bool listed = guard->blocksAll;
    for (int i = 0; i < guard->blockRuleCount; i++) {
        if (guard->blockRules[i].id == clip->id && guard->blockRules[i].exempt)
            return false;
        listed |= guard->blockRules[i].id == clip->id;
    }
    return listed && !cancel_window_allows(playback, clip);
}

void fb_clear_the_way(Playback *playback, const PlaybackHost *host)
{
    fb_interrupt(playback, host);
    if (playback->extras)
        playback->extras->queueLength = 0;
}

void fb_force_clip(Playback *playback, const PlaybackHost *host, const Clip *clip)
{
    fb_clear_the_way(playback, host);
    fb_start_clip(playback, host, clip);
}

/* The frame's points fired when the old animation entered it, so the new one's do not. */
static void switch_clip(Playback *playback, const PlaybackHost *host, const Clip *clip)
{
    Playhead old = playback->head;
    uint8_t status = playback->status;
    bool released = playback->released;
    fb_interrupt(playback, host);

    Playhead head = fb_carry_head(&old, clip, fb_head_frame(&old) % clip->frameCount);
    head.timeLeft = fb_rescale_time(old.timeLeft, fb_head_length(playback, &old), fb_head_length(playback, &head));
    fb_start_head(playback, host, head, false);
    playback->status = status;
    playback->released = released && clip->route.sustained;
}

static Outcome judge(const Playback *playback, FB_Request request, const Clip *clip)
{
    if (request == FB_REQUEST_QUEUE && fb_is_active(playback))
        return fb_queue_length(playback) < MAX_QUEUE_LENGTH ? OUTCOME_QUEUED : OUTCOME_QUEUE_FULL;
    if (request == FB_REQUEST_QUEUE || request == FB_REQUEST_FORCE)
        return OUTCOME_STARTED;
    if (request != FB_REQUEST_PLAY && clip == playback->head.clip && is_guarding(playback))
        return OUTCOME_ALREADY_PLAYING;
    return fb_is_blocked(playback, clip) ? OUTCOME_BLOCKED : OUTCOME_STARTED;
}

bool fb_request(Playback *playback, const PlaybackHost *host, FB_Request request, const Clip *clip)
{
    if (!clip)
        return false;
    if ((unsigned)request > FB_REQUEST_IN_SYNC)
        return FAIL("%d is not an FB_Request", (int)request);
    Outcome outcome = judge(playback, request, clip);
    fb_note_request(playback, clip, outcome);

    switch (outcome) {
    case OUTCOME_ALREADY_PLAYING:
        fb_refuse(clip, ": already playing", NULL);
        return false;
    case OUTCOME_BLOCKED:
        fb_refuse(clip, ": blocked by ", playback->head.clip);
        return false;
    case OUTCOME_QUEUE_FULL:
        fb_set_error("%s: the queue is full, at its limit of %d", clip->name, MAX_QUEUE_LENGTH);
        fb_log_set_error(playback->compiled->set);
        return false;
    case OUTCOME_QUEUED:
        if (!fb_playback_extras(playback, host))
            return false;
        playback->extras->queue[playback->extras->queueLength++] = clip->id;
        return true;
    case OUTCOME_STARTED:
        break;
    }
    fb_end_fade(playback);
    if (request == FB_REQUEST_IN_SYNC && fb_is_active(playback))
        switch_clip(playback, host, clip);
    else
        fb_force_clip(playback, host, clip);
    return true;
}

bool fb_is_playing(const Playback *playback, const char *name)
{
    const Clip *clip = name ? fb_require_clip(playback, name) : playback->head.clip;
    return clip == playback->head.clip && fb_is_active(playback);
}

bool fb_stop(Playback *playback, const PlaybackHost *host, const char *name)
{
    const Clip *current = playback->head.clip;
    if (name) {
        const Clip *named = fb_require_clip(playback, name);
        if (!named || named != current)
            return named != NULL;
    }
    if (playback->extras)
        playback->extras->queueLength = 0;
    const Clip *fallback = fb_default_clip(playback);
    if (fallback == current && fb_is_active(playback))
        return true;

    fb_end_fade(playback);
    fb_interrupt(playback, host);
    if (fallback) {
        fb_start_clip(playback, host, fallback);
    } else if (host->hasOwnPicture) {
        fb_show_no_animation(playback);
    } else if (current) {
        playback->head = (Playhead){ .clip = current, .step = current->startStep };
        playback->head.timeLeft = fb_head_length(playback, &playback->head);
        playback->status = FB_STATUS_STOPPED;
        playback->pictureChanged = true;
    }
    return true;
}

bool fb_set_paused(Playback *playback, bool paused)
{
    if (fb_is_active(playback))
        playback->status = paused ? FB_STATUS_PAUSED : FB_STATUS_PLAYING;
    return true;
}

bool fb_release_sustain(Playback *playback)
{
    if (fb_is_active(playback) && playback->head.clip->route.sustained)
        playback->released = true;
    return true;
}

/* On turning round, the time that was used in the frame is the time that is left. */
static void change_head_speed(const Playback *playback, Playhead *head, double speed, bool turns)
{
    if (!head->clip)
        return;
    Ticks length = fb_head_length(playback, head);
    head->timeLeft = fb_rescale_time(turns ? length - head->timeLeft : head->timeLeft, length,
                                     fb_step_length(playback->compiled, head->step, speed));
}

bool fb_set_speed(Playback *playback, double speed)
{
    if (!isfinite(speed))
        return FAIL("a speed of %g is out of range: it must be finite", speed);
    playback->halted = speed == 0;
    if (playback->halted)
        return true;
    bool turns = (speed < 0) != playback->backwards;
    change_head_speed(playback, &playback->head, fabs(speed), turns && fb_is_active(playback));
    if (playback->extras) {
        change_head_speed(playback, &playback->extras->graph.beneath, fabs(speed), turns);
        change_head_speed(playback, &playback->extras->graph.outgoing, fabs(speed), turns);
    }
    playback->speed = fabs(speed);
    playback->backwards = speed < 0;
    return true;
}

bool fb_freeze(Playback *playback, double seconds)
{
    return fb_span_ticks("a freeze", seconds, &playback->freeze);
}

bool fb_set_facing(Playback *playback, FB_Facing facing)
{
    if ((unsigned)facing >= FACING_COUNT)
        return FAIL("%d is not an FB_Facing", (int)facing);
    playback->facing = (uint8_t)fb_facing_after_turn(playback->facing, facing);
    return true;
}
