/*
 * Music, sounds that loop or pan, and volumes; effects.h has the plain FB_PlaySound. A scene's music and loops are part
 * of its state, and the mixer plays those of the active scene.
 */
#ifndef FLIPBOOK_SOUND_H
#define FLIPBOOK_SOUND_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef struct FB_MusicDef {
    const char *file;   /* OGG, MP3, WAV or whatever else SDL_mixer reads, decoded as it plays. NULL: silence */
    float attenuation;  /* from 0, full volume, to 1, silence */
    double fadeSeconds; /* the music before it fades out for this long, and then this fades in for as long */
    bool once;          /* otherwise it loops */
} FB_MusicDef;

/*
 * Plays whenever the scene is the active one. In a scene that has set none, the music before goes on. A file that is
 * playing already is not started again.
 */
bool FB_SetMusic(FB_Scene *scene, const FB_MusicDef *def);

/* Names one playing of a sound within its scene. 0 is none. */
typedef uint64_t FB_SoundId;

typedef struct FB_SoundDef {
    const char *sound;   /* a file, or a name given to FB_RegisterSound */
    float attenuation;   /* from 0, full volume, to 1, silence */
    float pan;           /* from -1, left, to 1 */
    bool loop;           /* until it is stopped. A scene's latest 16 are heard, and no other sound cuts them off */
    FB_GameObject owner; /* a loop ends with it. Null: with the scene */
} FB_SoundDef;

FB_SoundId FB_StartSound(FB_Scene *scene, const FB_SoundDef *def);

/* For both, a sound that has ended already is no error. A volume is 1 less the attenuation. */
bool FB_AdjustSound(FB_Scene *scene, FB_SoundId id, float volume, float pan);
bool FB_StopSound(FB_Scene *scene, FB_SoundId id, double fadeSeconds);

typedef enum FB_VolumeKind { FB_VOLUME_ALL, FB_VOLUME_MUSIC, FB_VOLUME_SOUNDS } FB_VolumeKind;

/* The player's settings, from 0 to 1, and 1 at first. They multiply, and apply to what is playing too. */
bool FB_SetVolume(FB_Engine *engine, FB_VolumeKind kind, float volume);
float FB_GetVolume(FB_Engine *engine, FB_VolumeKind kind);

/* For steps that are played again: no sound starts, though a scene's OnSound is called. To mute, use FB_SetVolume. */
bool FB_SuppressSounds(FB_Engine *engine, bool suppressed);

FB_END_DECLARATIONS

#endif
