#include "Audio/voices.h"

#include "Core/error.h"

#include <SDL_mixer.h>
#include <math.h>

/* Another engine may have taken the channel since, but then it plays other samples. */
static bool is_playing(const Voice *voice)
{
    return voice->def.samples && Mix_GetChunk(voice->channel) == voice->def.samples && Mix_Playing(voice->channel);
}

static int choose_channel(const Audio *audio)
{
    int channel = Mix_GroupAvailable(CHANNEL_GROUP);
    if (channel >= 0)
        return channel;
    const Voice *oldest = NULL;
    for (const Voice *voice = audio->voices; voice < audio->voices + CHANNEL_COUNT; voice++)
        if (!voice->def.loops && is_playing(voice) && (!oldest || voice->order < oldest->order))
            oldest = voice;
    return oldest ? oldest->channel : Mix_GroupOldest(CHANNEL_GROUP);
}

static void apply_volume(const Audio *audio, const Voice *voice)
{
    Mix_Volume(voice->channel, fb_mixer_volume(audio, FB_VOLUME_SOUNDS, voice->def.volume));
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
    int channel = choose_channel(audio);
    if (channel < 0)
        return FAIL("the mixer has none of the engine's channels left");

    /* Halting takes away a channel's pan and a fade's volume, so it must come before they are set. */
    Mix_HaltChannel(channel);
    Voice *voice = &audio->voices[channel % CHANNEL_COUNT];
    *voice = (Voice){ *def, channel, audio->startCount++ };
    apply_volume(audio, voice);
    apply_pan(voice);
    return Mix_PlayChannel(channel, def->samples, def->loops ? -1 : 0) >= 0 || FAIL("%s", Mix_GetError());
}

Voice *fb_find_voice(Audio *audio, uint64_t scene, FB_SoundId id)
{
    for (Voice *voice = audio->voices; id && voice < audio->voices + CHANNEL_COUNT; voice++)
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

void fb_stop_voice(Voice *voice, double fadeSeconds)
{
    voice->def.id = 0;
    voice->def.loops = false;
    if (!is_playing(voice))
        return;

    /* The mixer does not fade a channel that is silent already. */
    int milliseconds = fb_mixer_milliseconds(fadeSeconds);
    if (!milliseconds || !Mix_FadeOutChannel(voice->channel, milliseconds))
        Mix_HaltChannel(voice->channel);
}

void fb_refresh_voice_volumes(const Audio *audio)
{
    for (const Voice *voice = audio->voices; voice < audio->voices + CHANNEL_COUNT; voice++)
        if (is_playing(voice))
            apply_volume(audio, voice);
}
