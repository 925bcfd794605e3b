/* What a game can ask of a playback. A request that is refused or fails changes nothing, and sets the error. */
#ifndef FB_ANIMATION_REQUESTS_H
#define FB_ANIMATION_REQUESTS_H

#include "Animation/playback.h"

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

bool fb_request(Playback *playback, const EventSink *sink, FB_Request request, const Clip *clip);
bool fb_stop(Playback *playback, const EventSink *sink, const char *name);
bool fb_set_paused(Playback *playback, bool paused);
bool fb_seek(Playback *playback, const EventSink *sink, int frame);
bool fb_set_speed(Playback *playback, double speed);
bool fb_freeze(Playback *playback, double seconds);
bool fb_set_facing(Playback *playback, FB_Facing facing);

/* Whether the guarding animation, if there is one, refuses this one. */
bool fb_is_blocked(const Playback *playback, const Clip *clip);

/* Interrupts, empties the queue and starts. */
void fb_force_clip(Playback *playback, const EventSink *sink, const Clip *clip);

#endif
