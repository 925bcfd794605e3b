#include "Audio/audio.h"

#include "Core/error.h"

#include <math.h>

enum { BUFFER_SAMPLES = 512 };

/* After the host's, which keep their numbers. Its Mix_PlayChannel(-1) can take an idle one, and we never take it back.
 */
static bool add_channels(int count)
{
    int first = Mix_GroupCount(-1);
    if (Mix_AllocateChannels(first + count) != first + count)
        return OUT_OF_MEMORY();
    Mix_GroupChannels(first, first + count - 1, CHANNEL_GROUP);
    return true;
}

int fb_find_idle_channel(void)
{
    if (Mix_GroupAvailable(CHANNEL_GROUP) < 0 && !add_channels(1))
        return -1;
    return Mix_GroupAvailable(CHANNEL_GROUP);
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
        return Mix_GroupCount(CHANNEL_GROUP) > 0 || add_channels(VOICE_COUNT);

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

/* -1 if there is none. The mixer itself does not know that a voice's chunk shares the samples. */
static int channel_playing(const Samples *samples)
{
    int channels = samples ? Mix_GroupCount(-1) : 0;
    for (int channel = 0; channel < channels; channel++)
        if (Mix_Playing(channel) && Mix_GetChunk(channel)->abuf == samples->abuf)
            return channel;
    return -1;
}

void fb_free_samples(Samples *samples)
{
    if (!samples)
        return;
    for (int channel; (channel = channel_playing(samples)) >= 0;)
        Mix_HaltChannel(channel);
    Mix_FreeChunk(samples);
}

size_t fb_sample_bytes(const Samples *samples)
{
    return samples ? samples->alen : 0;
}

bool fb_are_samples_playing(const Samples *samples)
{
    return channel_playing(samples) >= 0;
}

int fb_mixer_volume(const Audio *audio, FB_VolumeKind kind, float volume)
{
    double setting = (1 - audio->volumeCuts[FB_VOLUME_ALL]) * (1 - audio->volumeCuts[kind]);
    return (int)lround(SDL_min(volume, 1) * setting * MIX_MAX_VOLUME);
}
