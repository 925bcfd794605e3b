#include "Scene/scene_sound.h"

#include "Audio/voices.h"
#include "Core/paths.h"
#include "Scene/Objects/handles.h"

#include <flipbook/sound.h>

/* A loop that ends with its owner or its scene fades for just long enough not to click. */
static const double SHORT_FADE = 0.03;

typedef struct Loop {
    FB_SoundId id;
    ObjectRef owner; /* all zero if it has none */
    const Sound *sound;
    float volume, pan;
} Loop;

/* Its sounds and its music are claimed by the scene, so a checkpoint need not hold them. */
typedef struct SceneSound {
    ARRAY(Loop) loops; /* the oldest first */
    FB_SoundId lastId;
    MusicChoice music;
    uint64_t musicCount; /* of the calls that have set it */
} SceneSound;

static SceneSound *make_sound_state(FB_Scene *scene)
{
    if (!scene->state.sound)
        scene->state.sound = HEAP_NEW(&scene->heap, SceneSound);
    return scene->state.sound;
}

static void drop_ended_loops(FB_Scene *scene)
{
    SceneSound *own = scene->state.sound;
    int kept = 0;
    for (int i = 0; i < own->loops.count; i++)
        if (!fb_is_owner_gone(scene, own->loops.items[i].owner))
            own->loops.items[kept++] = own->loops.items[i];
    own->loops.count = kept;
}

static int first_heard_loop(const SceneSound *own)
{
    return SDL_max(own->loops.count - MAX_LOOPS, 0);
}

static bool should_go_on(const VoiceDef *voice, const FB_Scene *active)
{
    const SceneSound *own = active ? active->state.sound : NULL;
    if (!own || voice->scene != active->serial)
        return false;
    for (int i = first_heard_loop(own); i < own->loops.count; i++)
        if (own->loops.items[i].id == voice->id)
            return own->loops.items[i].sound->samples == voice->samples;
    return false;
}

static void stop_unwanted_loops(Audio *audio, const FB_Scene *active)
{
    for (Voice *voice = audio->voices; voice < audio->voices + CHANNEL_COUNT; voice++)
        if (voice->def.loops && !should_go_on(&voice->def, active))
            fb_stop_voice(voice, SHORT_FADE);
}

static bool play_loops(Audio *audio, const FB_Scene *scene)
{
    const SceneSound *own = scene->state.sound;
    bool ok = true;
    for (int i = first_heard_loop(own); i < own->loops.count; i++) {
        const Loop *loop = &own->loops.items[i];
        Voice *voice = fb_find_voice(audio, scene->serial, loop->id);
        if (voice && voice->def.loops) {
            fb_adjust_voice(audio, voice, loop->volume, loop->pan);
            continue;
        }

        /* A sound of a future that was abandoned can have had the same id. */
        if (voice)
            fb_stop_voice(voice, SHORT_FADE);
        VoiceDef def = { loop->sound->samples, loop->volume, loop->pan, true, scene->serial, loop->id };
        if (!fb_start_voice(audio, &def))
            ok = FAIL_IN("cannot loop a sound");
    }
    return ok;
}

static void follow_music(Library *library, const FB_Scene *scene)
{
    const SceneSound *own = scene->state.sound;
    if (!own->musicCount)
        return;
    const uint64_t request[] = { scene->serial, own->musicCount, (uintptr_t)own->music.music };
    uint64_t hash = fb_hash_bytes(request, sizeof request);
    if (hash != library->latestMusicRequest)
        fb_choose_music(&library->music, &library->audio, own->music);
    library->latestMusicRequest = hash;
}

bool fb_update_mixer(World *world)
{
    Library *library = &world->library;
    FB_Scene *active = fb_active_scene(world);
    bool hasSound = active && active->state.sound;
    if (hasSound)
        drop_ended_loops(active);
    if (!library->hasSceneSound || library->audio.muted)
        return true;

    stop_unwanted_loops(&library->audio, active);
    if (hasSound)
        follow_music(library, active);
    bool ok = !hasSound || play_loops(&library->audio, active);
    return fb_update_music(&library->music, &library->audio) && ok;
}

/* From a callback it waits for the step's end. The call that asked has done its part, whatever the mixer says. */
static void note_change(World *world)
{
    world->library.hasSceneSound = world->library.audio.hasDevice;
    if (!world->callbackDepth && !fb_update_mixer(world))
        fb_complain(world);
}

static bool check_levels(float volume, float pan)
{
    if (!(volume >= 0 && volume <= 1))
        return FAIL("a volume of %g is out of range: it must be from 0 to 1", volume);
    return fabsf(pan) <= 1 || FAIL("a pan of %g is out of range: it must be from -1 to 1", pan);
}

static bool check_fade(double seconds)
{
    return fb_span_ticks("a fade", seconds, &(Ticks){ 0 });
}

static bool set_music(FB_Scene *scene, const FB_MusicDef *def)
{
    if (!check_levels(def->volume, 0) || !check_fade(def->fade))
        return false;
    Music *music = def->file ? fb_load_music(&scene->world->library.sounds, def->file) : NULL;
    if (def->file && !(music && fb_claim_asset(&scene->assets, &music->asset)))
        return false;
    SceneSound *own = make_sound_state(scene);
    if (!own)
        return false;
    own->music = (MusicChoice){ music, def->volume != 0 ? def->volume : 1, def->fade, def->once };
    own->musicCount++;
    note_change(scene->world);
    return true;
}

bool FB_SetMusic(FB_Scene *scene, const FB_MusicDef *def)
{
    static const FB_MusicDef SILENCE;
    return scene && (set_music(scene, def ? def : &SILENCE) || fb_complain(scene->world));
}

static bool add_loop(FB_Scene *scene, Sound *sound, ObjectRef owner, const VoiceDef *voice)
{
    SceneSound *own = scene->state.sound;
    if (!fb_claim_asset(&scene->assets, &sound->asset) || !HEAP_RESERVE(&scene->heap, own->loops, own->loops.count + 1))
        return false;
    own->loops.items[own->loops.count++] = (Loop){ voice->id, owner, sound, voice->volume, voice->pan };
    note_change(scene->world);
    return true;
}

static bool start_sound(FB_Scene *scene, const FB_SoundDef *def)
{
    if (!def || !def->sound)
        return FAIL("a sound needs a name");
    ObjectRef owner = { 0 };
    if (!check_levels(def->volume, def->pan) || !fb_read_owner(scene, def->owner, &owner))
        return false;
    Sound *sound = fb_load_scene_sound(&scene->assets, def->sound);
    if (!sound || !make_sound_state(scene))
        return false;
    if (sound->damage)
        return FAIL("sound: %s", sound->damage);
    VoiceDef voice = { .samples = sound->samples,
                       .volume = def->volume != 0 ? def->volume : 1,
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
    return start_sound(scene, def) ? scene->state.sound->lastId : fb_complain(scene->world);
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
    if (!check_levels(volume, pan))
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
    if (!check_volume_kind(kind) || !check_levels(volume, 0))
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

void fb_describe_sound(const FB_Scene *scene, TextBuffer *text)
{
    const SceneSound *own = scene->state.sound;
    if (!own)
        return;
    fb_append(text, "scene: %llu sounds started, music set %llu times, last to %s\n", (unsigned long long)own->lastId,
              (unsigned long long)own->musicCount, own->music.music ? fb_path_name(own->music.music->path) : "silence");
    for (const Loop *loop = own->loops.items; loop && loop < own->loops.items + own->loops.count; loop++)
        fb_append(text, "scene: loop %llu, volume %.9g, pan %.9g\n", (unsigned long long)loop->id, loop->volume,
                  loop->pan);
}
