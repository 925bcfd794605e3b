/* Makes the mixer agree with the active scene. */
#include "Audio/voices.h"
#include "Scene/Objects/handles.h"
#include "Scene/scene_sound.h"

/* A loop that ends with its owner or its scene fades for just long enough not to click. */
static const double SHORT_FADE = 0.03;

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
    for (Voice *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++)
        if (voice->def.loops && !should_go_on(&voice->def, active))
            fb_stop_voice(voice, SHORT_FADE);
}

static bool play_loops(Audio *audio, const FB_Scene *scene)
{
    const SceneSound *own = scene->state.sound;
    bool ok = true;
    for (int i = first_heard_loop(own); i < own->loops.count; i++) {
        const SoundLoop *loop = &own->loops.items[i];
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

void fb_update_mixer(World *world)
{
    Library *library = &world->library;
    FB_Scene *active = fb_active_scene(world);
    bool hasSound = active && active->state.sound;
    if (hasSound)
        drop_ended_loops(active);
    if (!library->hasSceneSound || library->audio.muted)
        return;

    stop_unwanted_loops(&library->audio, active);
    bool ok = true;
    if (hasSound) {
        follow_music(library, active);
        ok = play_loops(&library->audio, active);
    }
    ok &= fb_update_music(&library->music, &library->audio);
    if (!ok)
        fb_complain(world);
}
