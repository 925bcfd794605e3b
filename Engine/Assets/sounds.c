#include "Assets/sounds.h"

#include "Audio/sound_file_check.h"
#include "Audio/voices.h"
#include "Core/error.h"

static void destroy_sound(Asset *asset)
{
    Sound *sound = (Sound *)asset;
    fb_free_samples(sound->samples);
    SDL_free(sound->problem);
    SDL_free(sound->damage);
    SDL_free(sound);
}

static bool is_playing(const Asset *asset)
{
    return fb_are_samples_playing(((const Sound *)asset)->samples);
}

const AssetType fb_sound_type = { .name = "sound", .Destroy = destroy_sound, .IsBusy = is_playing };

static bool check_bytes(const void *bytes, size_t size, const char *path)
{
    if (!size)
        return FAIL("it is damaged, or not a sound (it is empty)");
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    if (!stream)
        return OUT_OF_MEMORY();
    bool ok = fb_check_sound_file(stream, path);
    SDL_RWclose(stream);
    return ok;
}

/* NULL if none is found. The call may yet succeed, so the error is left as it was. */
static char *describe_damage(const void *bytes, size_t size, const char *path)
{
    char earlierError[ERROR_CAPACITY];
    SDL_strlcpy(earlierError, FB_GetError(), sizeof earlierError);
    if (check_bytes(bytes, size, path))
        return NULL;
    char *damage = fb_format("%s: %s", path, FB_GetError());
    fb_set_error("%s", earlierError);
    return damage;
}

/* The mixer decides what can be played. The check explains a refusal better, and finds what the mixer passes over. */
static bool decode(const void *bytes, size_t size, const char *path, Sound *sound)
{
    MemoryMark mark = fb_mark_memory();
    sound->damage = describe_damage(bytes, size, path);
    if (!fb_check_memory(mark))
        return false;
    sound->samples = fb_decode_samples(bytes, size);
    if (sound->samples)
        return true;
    if (sound->damage && fb_check_memory(mark))
        return FAIL("%s", sound->damage);
    return FAIL_IN("%s", path);
}

static bool read_samples(const Files *files, const char *path, Sound *sound)
{
    size_t size = 0;
    void *bytes = fb_read_file(files, path, &size);
    if (!bytes)
        return false;
    bool ok = decode(bytes, size, path, sound);
    SDL_free(bytes);
    return ok;
}

/* Without a device it only checks that the file is there. */
static bool load_samples(const Sounds *sounds, const char *file, Sound *sound)
{
    char *path = fb_find_file(sounds->files, file, NULL);
    bool ok = path != NULL;
    if (ok && sounds->audio->hasDevice)
        ok = read_samples(sounds->files, path, sound);
    SDL_free(path);
    return ok || FAIL_IN("sound");
}

static void warn_of_damage(Sound *sound)
{
    if (!sound->damage || sound->warned)
        return;
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: sound: %s; what there is of it will play", sound->damage);
    sound->warned = true;
}

/* With `keepProblem`, a file that cannot be read gives a sound that has a problem. */
static Sound *add_sound(const Sounds *sounds, const char *name, const char *file, bool keepProblem)
{
    Sound *sound = NEW(Sound);
    if (!sound)
        return NULL;
    MemoryMark mark = fb_mark_memory();
    bool loaded = load_samples(sounds, file, sound);
    if (!loaded && keepProblem && fb_check_memory(mark))
        sound->problem = fb_copy_string(FB_GetError());
    if (!loaded && !sound->problem) {
        destroy_sound(&sound->asset);
        return NULL;
    }
    AssetKey key = fb_asset_key(&fb_sound_type, name);
    return fb_add_asset(sounds->registry, &sound->asset, &fb_sound_type, key) ? sound : NULL;
}

Sound *fb_find_sound(const Sounds *sounds, const char *name)
{
    return (Sound *)fb_find_asset(sounds->registry, &fb_sound_type, fb_asset_key(&fb_sound_type, name));
}

bool fb_register_sound(const Sounds *sounds, const char *name, const char *file)
{
    if (!name || !file)
        return FAIL("a sound needs a name and a file");
    Sound *old = fb_find_sound(sounds, name);
    Sound *sound = add_sound(sounds, name, file, false);
    if (!sound)
        return false;
    warn_of_damage(sound);
    fb_hold_for_game(&sound->asset);
    if (old)
        fb_release_for_game(&old->asset);
    return true;
}

Sound *fb_preload_sound(const Sounds *sounds, const char *name)
{
    Sound *sound = fb_find_sound(sounds, name);
    if (!sound || sound->problem)
        sound = add_sound(sounds, name, name, false);
    if (sound)
        warn_of_damage(sound);
    return sound;
}

bool fb_load_sound(const Sounds *sounds, const char *name, Sound **found)
{
    *found = fb_find_sound(sounds, name);
    if (!*found)
        *found = add_sound(sounds, name, name, true);
    if (!*found)
        return false;
    return !(*found)->problem || FAIL("%s", (*found)->problem);
}

bool fb_play_sound(const Sounds *sounds, const char *name, float volume, Sound **played)
{
    *played = NULL;
    if (!name || !(volume >= 0))
        return FAIL("a sound needs a name, and a volume from 0 to 1");
    if (!fb_load_sound(sounds, name, played))
        return false;
    warn_of_damage(*played);
    VoiceDef voice = { .samples = (*played)->samples, .volume = volume };
    return fb_start_voice(sounds->audio, &voice) || FAIL_IN("cannot play \"%s\"", name);
}
