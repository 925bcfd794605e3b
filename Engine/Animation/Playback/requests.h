/* What a game can ask of a playback. A request that is refused or fails changes nothing, and sets the error. */
#ifndef FB_ANIMATION_PLAYBACK_REQUESTS_H
#define FB_ANIMATION_PLAYBACK_REQUESTS_H

#include "Animation/Playback/playback.h"

typedef enum Outcome {
    OUTCOME_STARTED,
    OUTCOME_QUEUED,
    OUTCOME_BLOCKED,
    OUTCOME_ALREADY_PLAYING,
    OUTCOME_QUEUE_FULL
} Outcome;

/* NULL, with an error that is also logged once. */
const Clip *fb_require_clip(const Playback *playback, const char *name);
const Clip *fb_require_clip_by_id(const Playback *playback, FB_AnimationId id);

bool fb_request(Playback *playback, const PlaybackHost *host, FB_Request request, const Clip *clip);

/* `other` may be NULL. */
static inline void fb_refuse(const Clip *clip, const char *verb, const Clip *other)
{
    if (!clip->label.text[0] || (other && !other->label.text[0])) {
        fb_set_error_parts(clip->name, verb, other ? other->name : "");
        return;
    }
    fb_refusal.verb = verb;
    fb_refusal.subject = clip->label;
    if (other)
        fb_refusal.object = other->label;
    else
        fb_refusal.object.text[0] = '\0';
}

/* Names are short, and a call of strcmp takes longer to start than this takes to finish. */
static inline bool fb_is_named(const Clip *clip, const char *name)
{
    const char *own = clip->name;
    while (*own == *name && *own)
        own++, name++;
    return *own == *name;
}

/* A shortcut to what fb_request would answer to most calls of Try. It needs neither the frame nor the time. */
static inline bool fb_refuse_as_playing(const Playback *playback, const char *name)
{
    const Clip *clip = playback->head.clip;
    if (!fb_is_active(playback) || !name || (playback->extras && playback->extras->requests) ||
        playback->compiled->outdated || !fb_is_named(clip, name))
        return false;
    fb_refuse(clip, ": already playing", NULL);
    return true;
}

/* An unknown name is logged, since it would otherwise be false for ever. */
bool fb_is_playing(const Playback *playback, const char *name);

bool fb_stop(Playback *playback, const PlaybackHost *host, const char *name);
bool fb_set_paused(Playback *playback, bool paused);
bool fb_release_sustain(Playback *playback);
bool fb_set_speed(Playback *playback, double speed);
bool fb_freeze(Playback *playback, double seconds);
bool fb_set_facing(Playback *playback, FB_Facing facing);

/* Whether the guarding animation, if there is one, refuses this one. */
bool fb_is_blocked(const Playback *playback, const Clip *clip);

/* Interrupts, and empties the queue. The second then starts. */
void fb_clear_the_way(Playback *playback, const PlaybackHost *host);
void fb_force_clip(Playback *playback, const PlaybackHost *host, const Clip *clip);

#endif
