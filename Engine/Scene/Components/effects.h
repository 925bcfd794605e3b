/* What "sound" and "vfx" events do, and the particles that effects throw. */
#ifndef FB_SCENE_COMPONENTS_EFFECTS_H
#define FB_SCENE_COMPONENTS_EFFECTS_H

#include "Scene/scene.h"

typedef struct Particle {
    SDL_FPoint position, velocity;
    float gravity, size;
    float lifeLeft, lifetime;
    SDL_Color color;
    int layer;
} Particle;

/* Does nothing for the other types. */
void fb_set_off_effect(Object *object, const QueuedEvent *queued);

void fb_move_particles(FB_Scene *scene, float dt);
void fb_free_effects(World *world);

#endif
