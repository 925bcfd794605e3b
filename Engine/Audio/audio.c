#include "Audio/audio.h"

#include "Core/error.h"

#include <SDL_mixer.h>
#include <math.h>

enum { CHANNELS = 32, BUFFER_SAMPLES = 512, OUR_GROUP = 0x46420000 };

/* Channels of our own, after the host's, so that neither cuts off the other's sounds or changes their volume. */
static bool reserve_channels(void)
{
    if (Mix_GroupCount(OUR_GROUP) > 0)
        return true;
    int first = Mix_GroupCount(-1);
    if (Mix_AllocateChannels(first + CHANNELS) != first + CHANNELS)
        return OUT_OF_MEMORY();
    Mix_GroupChannels(first, first + CHANNELS - 1, OUR_GROUP);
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

static void free_sound(Sound sound)
{
    if (sound.chunk)
        Mix_FreeChunk(sound.chunk);
    SDL_free(sound.problem);
}

void fb_free_audio(Audio *audio)
{
    for (int i = 0; i < audio->sounds.count; i++)
        free_sound(audio->sounds.items[i]);
    ARRAY_FREE(audio->sounds);
    fb_free_names(&audio->names);
    if (audio->hasDevice) {
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    audio->hasDevice = false;
}

static bool load(const Audio *audio, const char *file, Sound *sound)
{
    char *path = fb_find_file(audio->files, file, NULL);
    size_t size = 0;
    void *bytes = path && audio->hasDevice ? fb_read_file(audio->files, path, &size) : NULL;
    if (bytes) {
        fb_clear_sdl_error();
        /* Asked to close the stream, SDL_mixer forgets to for some files that it refuses. */
        SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
        sound->chunk = stream ? Mix_LoadWAV_RW(stream, 0) : NULL;
        if (stream)
            SDL_RWclose(stream);
        if (!sound->chunk && fb_check_sdl_memory())
            fb_set_error("%s: it is damaged, or not a sound (%s)", path, Mix_GetError());
    }

    /* SDL_mixer goes on with a sound that it had no memory to convert to the device's rate. */
    if (sound->chunk && !fb_check_sdl_had_memory()) {
        Mix_FreeChunk(sound->chunk);
        sound->chunk = NULL;
    }
    bool ok = path && (sound->chunk || !audio->hasDevice);
    SDL_free(bytes);
    SDL_free(path);
    return ok || FAIL_IN("sound");
}

/* Takes the sound. */
static uint32_t keep(Audio *audio, const char *name, Sound sound)
{
    uint32_t number = ARRAY_RESERVE(audio->sounds, audio->sounds.count + 1) ? fb_add_name(&audio->names, name) : 0;
    if (!number) {
        free_sound(sound);
        return 0;
    }
    if (number <= (uint32_t)audio->sounds.count)
        free_sound(audio->sounds.items[number - 1]);
    else
        audio->sounds.count++;
    audio->sounds.items[number - 1] = sound;
    return number;
}

bool fb_register_sound(Audio *audio, const char *name, const char *file)
{
    if (!name || !file)
        return FAIL("a sound needs a name and a file");
    Sound sound = { 0 };
    return load(audio, file, &sound) && keep(audio, name, sound);
}

bool fb_preload_sound(Audio *audio, const char *name)
{
    uint32_t number = fb_find_name(&audio->names, name);
    return (number && !audio->sounds.items[number - 1].problem) || fb_register_sound(audio, name, name);
}

bool fb_play_sound(Audio *audio, const char *name, float volume)
{
    if (!name || !(volume >= 0))
        return FAIL("a sound needs a name, and a volume from 0 to 1");
    uint32_t number = fb_find_name(&audio->names, name);
    if (!number) {
        Sound sound = { 0 };
        MemoryMark mark = fb_mark_memory();
        bool loaded = load(audio, name, &sound);
        sound.problem = loaded || !fb_check_memory(mark) ? NULL : fb_copy_string(FB_GetError());
        number = loaded || sound.problem ? keep(audio, name, sound) : 0;
    }
    const Sound *sound = number ? &audio->sounds.items[number - 1] : NULL;
    if (!sound || sound->problem)
        return sound && FAIL("%s", sound->problem);
    if (!sound->chunk || audio->muted)
        return true;

    int channel = Mix_GroupAvailable(OUR_GROUP);
    if (channel < 0)
        channel = Mix_GroupOldest(OUR_GROUP);
    Mix_Volume(channel, (int)lroundf(SDL_min(volume, 1) * MIX_MAX_VOLUME));
    return Mix_PlayChannel(channel, sound->chunk, 0) >= 0 || FAIL("cannot play \"%s\": %s", name, Mix_GetError());
}
