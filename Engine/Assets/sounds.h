/* Sounds by name. One that is playing outlives its uses. */
#ifndef FB_ASSETS_SOUNDS_H
#define FB_ASSETS_SOUNDS_H

#include "Assets/registry.h"
#include "Audio/audio.h"
#include "Core/files.h"

typedef struct Sound {
    Asset asset;
    Samples *samples; /* NULL without a device */
    char *problem;    /* why it could not be loaded; kept so that a missing file is not sought at each play */
    char *damage;     /* what is wrong with a file that the mixer plays all the same. It names the file */
    bool warned;      /* of that */
} Sound;

extern const AssetType fb_sound_type;

/* Where sounds are read from, kept and played. */
typedef struct Sounds {
    const Files *files;
    Registry *registry;
    Audio *audio;
} Sounds;

/* The game holds it, in place of any other of that name. */
bool fb_register_sound(const Sounds *sounds, const char *name, const char *file);

/* NULL, with no error set. */
Sound *fb_find_sound(const Sounds *sounds, const char *name);

/* Loads a file, unless a sound of that name is loaded already, and perhaps playing. */
Sound *fb_preload_sound(const Sounds *sounds, const char *name);

/*
 * A name that was not registered is taken for a file. `found` gets the sound, for the caller to retain, even if it has
 * a problem; or NULL.
 */
bool fb_load_sound(const Sounds *sounds, const char *name, Sound **found);

/* The same, and plays it. */
bool fb_play_sound(const Sounds *sounds, const char *name, float volume, Sound **played);

#endif
