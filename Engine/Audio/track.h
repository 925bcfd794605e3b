/* Music, which is decoded as it plays. The mixer has room for one track in the whole process. */
#ifndef FB_AUDIO_TRACK_H
#define FB_AUDIO_TRACK_H

#include "Audio/audio.h"

/* Zeroed, it is closed. */
typedef struct Track {
    void *music; /* a Mix_Music, whose struct has another name in each version of the mixer */
} Track;

/* The device must be open, and the stream must outlive the track. */
bool fb_open_track(Track *track, SDL_RWops *stream);
void fb_close_track(Track *track);

/* Volumes are the mixer's. */
bool fb_start_track(const Track *track, bool loops, int volume, double fadeSeconds);

/* These are of whichever was started last. */
void fb_set_track_volume(int volume);
void fb_stop_track(double fadeSeconds);
bool fb_is_track_playing(void);

#endif
