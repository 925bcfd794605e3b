/* Sounds by name, on SDL2_mixer. Its one device is shared with other engines, and with a host that opened it first. */
#ifndef FB_AUDIO_AUDIO_H
#define FB_AUDIO_AUDIO_H

#include "Core/files.h"

typedef struct Sound {
    struct Mix_Chunk *chunk; /* NULL without a device */
    char *problem;           /* why it could not be loaded; kept so that a missing file is not sought at each play */
} Sound;

/* Zeroed but for `files`, it is silent. */
typedef struct Audio {
    const Files *files;
    bool hasDevice;
    bool muted;
    Names names;
    ARRAY(Sound) sounds;
} Audio;

/* With no device to be had, it says so in the log and stays silent. False if memory ran out. */
bool fb_open_audio_device(Audio *audio);
void fb_free_audio(Audio *audio);

bool fb_register_sound(Audio *audio, const char *name, const char *file);

/* Loads a file, unless a sound of that name is loaded already, and perhaps playing. */
bool fb_preload_sound(Audio *audio, const char *name);

/* A name that was not registered is taken for a file. */
bool fb_play_sound(Audio *audio, const char *name, float volume);

#endif
