/* Where a playback is on its route, and putting it elsewhere. Times are those of an object speed of 1. */
#ifndef FB_ANIMATION_PLAYBACK_SEEKING_H
#define FB_ANIMATION_PLAYBACK_SEEKING_H

#include "Animation/Playback/playback.h"

/* From the start of the route. There must be a current animation. */
double fb_route_time(const Playback *playback);

bool fb_seek(Playback *playback, const PlaybackHost *host, int frame);
bool fb_seek_time(Playback *playback, const PlaybackHost *host, double seconds);

/* The named animation, or with NULL the current one; else NULL, with an error. */
const Clip *fb_require_clip_to_scatter(const Playback *playback, const char *name);

/* Forces it, but from a part of the way through, from 0 to 1. That frame's points do not fire. */
void fb_force_clip_at_phase(Playback *playback, const PlaybackHost *host, const Clip *clip, double phase);

#endif
