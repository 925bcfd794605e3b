#include "Audio/voices.h"

#include "Core/error.h"

#include <math.h>

static bool is_playing(const Voice *voice)
{
    return voice->def.samples && Mix_GetChunk(voice->channel) == &voice->chunk && Mix_Playing(voice->channel);
}

static bool gives_way_before(const Voice *voice, const Voice *other)
{
    return voice->def.loops == other->def.loops ? voice->order < other->order : other->def.loops;
}

static Voice *make_idle_voice(Audio *audio)
{
    Voice *oldest = audio->voices;
    for (Voice *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++) {
        if (!is_playing(voice))
            return voice;
        if (gives_way_before(voice, oldest))
            oldest = voice;
    }
    Mix_HaltChannel(oldest->channel);
    return oldest;
}

static void apply_volume(const Audio *audio, Voice *voice)
{
    Mix_VolumeChunk(&voice->chunk, fb_mixer_volume(audio, FB_VOLUME_SOUNDS, voice->def.volume));
}

/* The nearer speaker keeps its level, so that the middle is as loud as a sound with no pan. */
static void apply_pan(const Voice *voice)
{
    float pan = voice->def.pan;
    Mix_SetPanning(voice->channel, (Uint8)lroundf(255 * fminf(1 - pan, 1)), (Uint8)lroundf(255 * fminf(1 + pan, 1)));
}

bool fb_start_voice(Audio *audio, const VoiceDef *def)
{
    if (audio->muted || !def->samples)
        return true;
    Voice *voice = make_idle_voice(audio);
    int channel = fb_find_idle_channel();
    if (channel < 0)
        return false;
    *voice = (Voice){ *def, *def->samples, channel, audio->startCount++ };
    Mix_Volume(channel, MIX_MAX_VOLUME);
    apply_volume(audio, voice);
    apply_pan(voice);
    return Mix_PlayChannel(channel, &voice->chunk, def->loops ? -1 : 0) >= 0 || FAIL("%s", Mix_GetError());
}

Voice *fb_find_voice(Audio *audio, uint64_t scene, FB_SoundId id)
{
    for (Voice *voice = audio->voices; id && voice < audio->voices + VOICE_COUNT; voice++)
        if (voice->def.id == id && voice->def.scene == scene && is_playing(voice))
            return voice;
    return NULL;
}

void fb_adjust_voice(const Audio *audio, Voice *voice, float volume, float pan)
{
    if (voice->def.volume == volume && voice->def.pan == pan)
        return;
    voice->def.volume = volume;
    voice->def.pan = pan;
    apply_volume(audio, voice);
    apply_pan(voice);
}

static void leave_unchanged(int channel, void *samples, int size, void *unused)
{
    (void)channel, (void)samples, (void)size, (void)unused;
}

static void restore_volume(int channel, void *unused)
{
    (void)unused;
    Mix_Volume(channel, MIX_MAX_VOLUME);
}

/* A sound that ends before its fade does would leave the channel faded. An effect hears of that end. */
static bool fade_out(int channel, int milliseconds)
{
    return Mix_RegisterEffect(channel, leave_unchanged, restore_volume, NULL) &&
           Mix_FadeOutChannel(channel, milliseconds);
}

void fb_stop_voice(Voice *voice, double fadeSeconds)
{
    voice->def.id = 0;
    voice->def.loops = false;
    if (!is_playing(voice))
        return;

    int milliseconds = fb_mixer_milliseconds(fadeSeconds);
    if (!milliseconds || !fade_out(voice->channel, milliseconds))
        Mix_HaltChannel(voice->channel);
}

void fb_refresh_voice_volumes(Audio *audio)
{
    for (Voice *voice = audio->voices; voice < audio->voices + VOICE_COUNT; voice++)
        if (is_playing(voice))
            apply_volume(audio, voice);
}
