#include "Audio/audio.h"

#include "Core/error.h"

#include <SDL_mixer.h>
#include <math.h>

enum { BUFFER_SAMPLES = 512 };

/* Channels of our own, after the host's, so that neither cuts off the other's sounds or changes their volume. */
static bool reserve_channels(void)
{
    if (Mix_GroupCount(CHANNEL_GROUP) > 0)
        return true;
    int first = Mix_GroupCount(-1);
    if (Mix_AllocateChannels(first + CHANNEL_COUNT) != first + CHANNEL_COUNT)
        return OUT_OF_MEMORY();
    Mix_GroupChannels(first, first + CHANNEL_COUNT - 1, CHANNEL_GROUP);
    return true;
}

bool fb_open_audio_device(Audio *audio)
{
    /* Asking for the format that is already open shares the device; any other would close it under its user. */
    int frequency = MIX_DEFAULT_FREQUENCY;
    Uint16 format = MIX_DEFAULT_FORMAT;
    int speakers = MIX_DEFAULT_CHANNELS;
    Mix_QuerySpec(&frequency, &format, &speakers);

    fb_clear_sdl_error();
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->hasDevice = started && Mix_OpenAudio(frequency, format, speakers, BUFFER_SAMPLES) == 0;
    if (audio->hasDevice)
        return reserve_channels();

    /* Not by errno, which a sound driver may leave at anything. */
    bool hadMemory = fb_check_sdl_had_memory();
    if (hadMemory)
        SDL_Log("Flipbook: running without sound: %s", SDL_GetError());
    if (started)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    return hadMemory;
}

void fb_close_audio_device(Audio *audio)
{
    if (audio->hasDevice) {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    audio->hasDevice = false;
}

Samples *fb_decode_samples(const void *bytes, size_t size)
{
    /* Asked to close the stream, SDL_mixer forgets to for some files that it refuses. */
    fb_clear_sdl_error();
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    Samples *samples = stream ? Mix_LoadWAV_RW(stream, 0) : NULL;
    if (stream)
        SDL_RWclose(stream);
    if (!samples && fb_check_sdl_memory())
        fb_set_error("it is damaged, or not a sound (%s)", Mix_GetError());

    /* SDL_mixer goes on with a sound that it had no memory to convert to the device's rate. */
    if (samples && !fb_check_sdl_had_memory()) {
        Mix_FreeChunk(samples);
        return NULL;
    }
    return samples;
}

void fb_free_samples(Samples *samples)
{
    if (samples)
        Mix_FreeChunk(samples);
}

size_t fb_sample_bytes(const Samples *samples)
{
    return samples ? samples->alen : 0;
}

bool fb_are_samples_playing(const Samples *samples)
{
    int channels = samples ? Mix_GroupCount(-1) : 0;
    for (int channel = 0; channel < channels; channel++)
        if (Mix_GetChunk(channel) == samples && Mix_Playing(channel))
            return true;
    return false;
}

int fb_mixer_volume(const Audio *audio, FB_VolumeKind kind, float volume)
{
    double setting = (1 - audio->volumeCuts[FB_VOLUME_ALL]) * (1 - audio->volumeCuts[kind]);
    return (int)lround(SDL_min(volume, 1) * setting * MIX_MAX_VOLUME);
}
