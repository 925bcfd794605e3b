/* Playing sounds on SDL2_mixer. Its one device is shared with other engines, and with a host that opened it first. */
#ifndef FB_AUDIO_AUDIO_H
#define FB_AUDIO_AUDIO_H

#include <SDL_mixer.h>
#include <flipbook/sound.h>

typedef Mix_Chunk Samples;

enum { VOICE_COUNT = 32, CHANNEL_GROUP = 0x46420000, VOLUME_KIND_COUNT = FB_VOLUME_SOUNDS + 1 };

typedef struct VoiceDef {
    Samples *samples;
    float volume, pan;
    bool loops;
    uint64_t scene; /* a serial number. These two are to find it by */
    FB_SoundId id;
} VoiceDef;

/* A sound that was started. voices.h works with them. */
typedef struct Voice {
    VoiceDef def;

    /* The samples at this voice's volume. A channel's own would be left for the host's next sound there. */
    Mix_Chunk chunk;
    int channel;
    uint64_t order;
} Voice;

/* Zeroed, it is silent. */
typedef struct Audio {
    bool hasDevice;
    bool muted;
    double volumeCuts[VOLUME_KIND_COUNT]; /* 1 less the volume, so that zero is full */
    Voice voices[VOICE_COUNT];
    uint64_t startCount;
} Audio;

/* With no device to be had, it says so in the log and stays silent. False if memory ran out. */
bool fb_open_audio_device(Audio *audio);

/* An idle one of the engines' channels, or else a new one: the host may have filled them. -1 if memory ran out. */
int fb_find_idle_channel(void);

/* After its samples have been freed. */
void fb_close_audio_device(Audio *audio);

/* From a file's bytes, for the device, which must be open. */
Samples *fb_decode_samples(const void *bytes, size_t size);

/* These take NULL, as silence. Freeing samples cuts them off. */
void fb_free_samples(Samples *samples);
size_t fb_sample_bytes(const Samples *samples);
bool fb_are_samples_playing(const Samples *samples);

/* In the mixer's units, and under the player's settings. */
int fb_mixer_volume(const Audio *audio, FB_VolumeKind kind, float volume);

static inline int fb_mixer_milliseconds(double seconds)
{
    return (int)(seconds * 1000 + 0.5);
}

#endif
