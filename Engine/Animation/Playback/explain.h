/* Answers "why is this not playing?" in words. */
#ifndef FB_ANIMATION_PLAYBACK_EXPLAIN_H
#define FB_ANIMATION_PLAYBACK_EXPLAIN_H

#include "Animation/Playback/requests.h"

/* As snprintf; empty for NULL. `remark` ends the first line. From now on, the playback keeps a log of its requests. */
size_t fb_explain(Playback *playback, const PlaybackHost *host, const char *remark, char *text, size_t capacity);

/* Starts that log. */
bool fb_keep_requests(Playback *playback, const PlaybackHost *host);

void fb_log_request(const Playback *playback, const Clip *clip, Outcome outcome);
void fb_note_unknown_request(const Playback *playback, const char *name);

/* To be called before the request takes effect. */
static inline void fb_note_request(Playback *playback, const Clip *clip, Outcome outcome)
{
    if (outcome == OUTCOME_BLOCKED) {
        playback->refused = clip->id;
        playback->refusedBy = playback->head.clip->id;
    }
    if (playback->extras && playback->extras->requests)
        fb_log_request(playback, clip, outcome);
}

#endif
