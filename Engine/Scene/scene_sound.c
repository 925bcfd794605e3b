#include "Scene/scene_sound.h"

#include "Audio/voices.h"
#include "Core/paths.h"
#include "Scene/Objects/handles.h"

#include <flipbook/sound.h>

static SceneSound *make_sound_state(FB_Scene *scene)
{
    if (!scene->state.sound)
        scene->state.sound = HEAP_NEW(&scene->heap, SceneSound);
    return scene->state.sound;
}

/* From a callback it waits for the step's end. */
static void note_change(World *world)
{
    world->library.hasSceneSound = world->library.audio.hasDevice;
    if (!world->callbackDepth)
        fb_update_mixer(world);
}

static bool check_levels(const char *what, float level, float pan)
{
    if (!(level >= 0 && level <= 1))
        return FAIL("%s of %g is out of range: it must be from 0 to 1", what, level);
    return fabsf(pan) <= 1 || FAIL("a pan of %g is out of range: it must be from -1 to 1", pan);
}

static bool check_fade(double seconds)
{
    return fb_span_ticks("a fade", seconds, &(Ticks){ 0 });
}

static bool set_music(FB_Scene *scene, const FB_MusicDef *def)
{
    if (!check_levels("an attenuation", def->attenuation, 0) || !check_fade(def->fadeSeconds))
        return false;
    Music *music = NULL;
    if (def->file) {
        music = fb_load_music(&scene->world->library.sounds, def->file);
        if (!music || !fb_claim_asset(&scene->assets, &music->asset))
            return false;
    }
    SceneSound *own = make_sound_state(scene);
    if (!own)
        return false;
    own->music = (MusicChoice){ music, 1 - def->attenuation, def->fadeSeconds, def->once };
    own->musicCount++;
    note_change(scene->world);
    return true;
}

bool FB_SetMusic(FB_Scene *scene, const FB_MusicDef *def)
{
    static const FB_MusicDef SILENCE;
    if (!scene)
        return false;
    return set_music(scene, def ? def : &SILENCE) || fb_complain(scene->world);
}

static bool add_loop(FB_Scene *scene, Sound *sound, ObjectRef owner, const VoiceDef *voice)
{
    SceneSound *own = scene->state.sound;
    if (!fb_claim_asset(&scene->assets, &sound->asset) || !HEAP_RESERVE(&scene->heap, own->loops, own->loops.count + 1))
        return false;
    own->loops.items[own->loops.count++] = (SoundLoop){ voice->id, owner, sound, voice->volume, voice->pan };
    note_change(scene->world);
    return true;
}

static bool start_sound(FB_Scene *scene, const FB_SoundDef *def)
{
    if (!def || !def->sound)
        return FAIL("a sound needs a name");
    ObjectRef owner = { 0 };
    if (!check_levels("an attenuation", def->attenuation, def->pan) || !fb_read_owner(scene, def->owner, &owner))
        return false;
    Sound *sound = fb_load_scene_sound(&scene->assets, def->sound);
    if (!sound || !make_sound_state(scene))
        return false;
    if (sound->damage)
        return FAIL("sound: %s", sound->damage);
    VoiceDef voice = { .samples = sound->samples,
                       .volume = 1 - def->attenuation,
                       .pan = def->pan,
                       .scene = scene->serial,
                       .id = ++scene->state.sound->lastId };
    if (def->loop && sound->samples && !fb_sample_bytes(sound->samples))
        return FAIL("cannot loop \"%s\": it has no samples", def->sound);
    if (def->loop)
        return add_loop(scene, sound, owner, &voice);

    /* One of an abandoned future may be playing under this id. It plays out, but no longer answers to it. */
    Audio *audio = &scene->world->library.audio;
    Voice *namesake = audio->muted ? NULL : fb_find_voice(audio, voice.scene, voice.id);
    if (namesake)
        namesake->def.id = 0;
    return fb_start_voice(audio, &voice) || FAIL_IN("cannot play \"%s\"", def->sound);
}

FB_SoundId FB_StartSound(FB_Scene *scene, const FB_SoundDef *def)
{
    if (!scene)
        return 0;
    if (!start_sound(scene, def))
        return fb_complain(scene->world);
    return scene->state.sound->lastId;
}

/* -1 if there is none. */
static int find_loop(const SceneSound *own, FB_SoundId id)
{
    for (int i = own ? own->loops.count - 1 : -1; i >= 0; i--)
        if (own->loops.items[i].id == id)
            return i;
    return -1;
}

bool FB_AdjustSound(FB_Scene *scene, FB_SoundId id, float volume, float pan)
{
    if (!scene)
        return false;
    if (!check_levels("a volume", volume, pan))
        return fb_complain(scene->world);
    int place = find_loop(scene->state.sound, id);
    if (place >= 0) {
        scene->state.sound->loops.items[place].volume = volume;
        scene->state.sound->loops.items[place].pan = pan;
    }
    Audio *audio = &scene->world->library.audio;
    Voice *voice = audio->muted ? NULL : fb_find_voice(audio, scene->serial, id);
    if (voice)
        fb_adjust_voice(audio, voice, volume, pan);
    return true;
}

bool FB_StopSound(FB_Scene *scene, FB_SoundId id, double fadeSeconds)
{
    if (!scene)
        return false;
    if (!check_fade(fadeSeconds))
        return fb_complain(scene->world);
    int place = find_loop(scene->state.sound, id);
    if (place >= 0)
        ARRAY_REMOVE(scene->state.sound->loops, place);
    Voice *voice = fb_find_voice(&scene->world->library.audio, scene->serial, id);
    if (voice)
        fb_stop_voice(voice, fadeSeconds);
    return true;
}

static bool check_volume_kind(FB_VolumeKind kind)
{
    return (unsigned)kind < VOLUME_KIND_COUNT || FAIL("%d is not an FB_VolumeKind", (int)kind);
}

bool FB_SetVolume(FB_Engine *engine, FB_VolumeKind kind, float volume)
{
    World *world = fb_world_of(engine);
    if (!world)
        return false;
    if (!check_volume_kind(kind) || !check_levels("a volume", volume, 0))
        return fb_complain(world);
    Audio *audio = &world->library.audio;
    audio->volumeCuts[kind] = 1.0 - volume;
    fb_refresh_voice_volumes(audio);
    fb_refresh_music_volume(&world->library.music, audio);
    return true;
}

float FB_GetVolume(FB_Engine *engine, FB_VolumeKind kind)
{
    if (!engine || !check_volume_kind(kind))
        return 0;
    return (float)(1 - fb_world_of(engine)->library.audio.volumeCuts[kind]);
}

bool FB_SuppressSounds(FB_Engine *engine, bool suppressed)
{
    if (!engine)
        return false;
    fb_world_of(engine)->library.audio.muted = suppressed;
    return true;
}

void fb_describe_sound(const FB_Scene *scene, TextBuffer *text)
{
    const SceneSound *own = scene->state.sound;
    if (!own)
        return;
    fb_append(text, "scene: %llu sounds started, music set %llu times, last to %s\n", (unsigned long long)own->lastId,
              (unsigned long long)own->musicCount, own->music.music ? fb_path_name(own->music.music->path) : "silence");
    for (const SoundLoop *loop = own->loops.items; loop && loop < own->loops.items + own->loops.count; loop++)
        fb_append(text, "scene: loop %llu, volume %.9g, pan %.9g\n", (unsigned long long)loop->id, loop->volume,
                  loop->pan);
}
