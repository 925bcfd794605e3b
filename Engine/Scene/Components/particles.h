/* The squares that effects throw. */
#ifndef FB_SCENE_COMPONENTS_PARTICLES_H
#define FB_SCENE_COMPONENTS_PARTICLES_H

#include "Scene/scene.h"

enum { MAX_PARTICLES = 100000 };

typedef struct Particle {
    SDL_FPoint position, velocity;
    float gravity, size;
    float lifeLeft, lifetime;
    SDL_Color color;
    int layer;
} Particle;

typedef struct Particles {
    ARRAY(Particle) live; /* the oldest first */
    uint64_t burstCount;
} Particles;

static inline Particles *fb_scene_particles(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_PARTICLES];
}

/* The burst has at least one colour. */
bool fb_throw_particles(FB_Scene *scene, const FB_ParticleBurst *burst, SDL_FPoint position, unsigned flip, int layer);

#endif
