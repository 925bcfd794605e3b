/* Playing sounds on SDL2_mixer. Its one device is shared with other engines, and with a host that opened it first. */
#ifndef FB_AUDIO_AUDIO_H
#define FB_AUDIO_AUDIO_H

#include <flipbook/base.h>

typedef struct Mix_Chunk Samples;

/* Zeroed, it is silent. */
typedef struct Audio {
    bool hasDevice;
    bool muted;
} Audio;

/* With no device to be had, it says so in the log and stays silent. False if memory ran out. */
bool fb_open_audio_device(Audio *audio);

/* After its samples have been freed. */
void fb_close_audio_device(Audio *audio);

/* From a file's bytes, for the device, which must be open. */
Samples *fb_decode_samples(const void *bytes, size_t size);

/* These take NULL, as silence. Freeing samples cuts them off. */
void fb_free_samples(Samples *samples);
size_t fb_sample_bytes(const Samples *samples);
bool fb_are_samples_playing(const Samples *samples);
bool fb_play_samples(const Audio *audio, Samples *samples, float volume);

#endif
