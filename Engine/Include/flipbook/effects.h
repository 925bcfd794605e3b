/* Sounds and visual effects, which "sound" and "vfx" events set off by name, and which the game can set off too. */
#ifndef FLIPBOOK_EFFECTS_H
#define FLIPBOOK_EFFECTS_H

#include "base.h"

FB_BEGIN_DECLARATIONS

/* Loads a sound file under a name. Without a sound device it only checks that the file is there. */
bool FB_RegisterSound(FB_Engine *engine, const char *name, const char *file);

/* Plays a registered sound or a file, at a volume from 0 to 1. If all 32 channels are busy, the oldest gives way. */
bool FB_PlaySound(FB_Engine *engine, const char *sound, float volume);

/* Squares that fly out from a point and fade. Each one's speed and life vary, from half of what is given up to all. */
typedef struct FB_ParticleBurst {
    int count;
    float speed;             /* pixels a second */
    float direction;         /* 0: to the right. It mirrors with the object that set it off */
    float spread;            /* the fan's whole angle. 0: all round */
    float gravity;           /* pixels a second, each second */
    float lifetime;          /* 0: half a second */
    float size;              /* 0: 1 */
    const SDL_Color *colors; /* up to 8, taken in turn; alpha is not read. NULL: white */
    int colorCount;
} FB_ParticleBurst;

/* An animation that plays once and removes itself, a burst of particles, or both. */
typedef struct FB_EffectDef {
    const char *name;
    FB_AnimationSet *animationSet;
    const char *animation;
    FB_ParticleBurst particles;
    int layer;
} FB_EffectDef;

/* Replaces any effect of the same name. Past 100,000 particles in a scene, the oldest give way, which is logged. */
bool FB_RegisterEffect(FB_Engine *engine, const FB_EffectDef *def);
bool FB_SpawnEffect(FB_Scene *scene, const char *name, SDL_FPoint position);

FB_END_DECLARATIONS

#endif
