/*
 * A scene's music and loops are state, which goes back with a checkpoint. The mixer is made to agree with the active
 * scene's after each step that is heard, so steps that are played again neither double a loop nor leave one behind.
 */
#ifndef FB_SCENE_SCENE_SOUND_H
#define FB_SCENE_SCENE_SOUND_H

#include "Scene/scene.h"

typedef struct SoundLoop {
    FB_SoundId id;
    ObjectRef owner; /* all zero if it has none */
    const Sound *sound;
    float volume, pan;
} SoundLoop;

/* Its sounds and its music are claimed by the scene, so a checkpoint need not hold them. */
typedef struct SceneSound {
    ARRAY(SoundLoop) loops; /* the oldest first */
    FB_SoundId lastId;
    MusicChoice music;
    uint64_t musicCount; /* of the calls that have set it */
} SceneSound;

/* A problem is logged, and fails no call: when the mixer meets it depends on the sound device, and a step must not. */
void fb_update_mixer(World *world);
void fb_describe_sound(const FB_Scene *scene, TextBuffer *text);

#endif
