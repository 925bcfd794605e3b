/* Sounds that are playing, each on one of the mixer's channels. */
#ifndef FB_AUDIO_VOICES_H
#define FB_AUDIO_VOICES_H

#include "Audio/audio.h"

enum { MAX_LOOPS = VOICE_COUNT / 2 };

/* Does nothing while muted, or with no samples. If every voice is busy, the oldest but a loop gives way. */
bool fb_start_voice(Audio *audio, const VoiceDef *def);

/* NULL unless it is playing. */
Voice *fb_find_voice(Audio *audio, uint64_t scene, FB_SoundId id);

void fb_adjust_voice(const Audio *audio, Voice *voice, float volume, float pan);
void fb_stop_voice(Voice *voice, double fadeSeconds);

/* After the audio's own have changed. */
void fb_refresh_voice_volumes(Audio *audio);

#endif
