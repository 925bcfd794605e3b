#include "Scene/Components/particles.h"

#include "Core/random.h"

static const float DEFAULT_LIFETIME = 0.5F;

static void drop_oldest(FB_Scene *scene)
{
    Particles *particles = fb_scene_particles(scene);
    int excess = particles->live.count - MAX_PARTICLES;
    memmove(particles->live.items, particles->live.items + excess, MAX_PARTICLES * sizeof(Particle));
    particles->live.count = MAX_PARTICLES;
    fb_set_error("scene \"%s\" has passed the limit of %d particles, so the oldest give way", fb_scene_name(scene),
                 MAX_PARTICLES);
    fb_complain(scene->world);
}

bool fb_throw_particles(FB_Scene *scene, const FB_ParticleBurst *burst, SDL_FPoint position, unsigned flip, int layer)
{
    /* The limit is kept at each step. Keeping it here too would move them all for each burst. */
    Particles *particles = fb_scene_particles(scene);
    if (particles->live.count + burst->count > 2 * MAX_PARTICLES)
        drop_oldest(scene);
    if (!ARRAY_RESERVE(particles->live, particles->live.count + burst->count))
        return false;

    /* Not from FB_Random's sequence, so that adding an effect changes nothing else in a game. */
    const uint64_t origin[] = { scene->def.seed, particles->burstCount++ };
    uint64_t random = fb_hash_bytes(origin, sizeof origin);
    float spread = burst->spread != 0 ? burst->spread : 360;
    float longestLife = burst->lifetime != 0 ? burst->lifetime : DEFAULT_LIFETIME;
    for (int i = 0; i < burst->count; i++) {
        float angle = burst->direction + (float)(fb_next_random(&random) - 0.5) * spread;
        float speed = burst->speed * (float)(1 + fb_next_random(&random)) / 2;
        float lifetime = longestLife * (float)(1 + fb_next_random(&random)) / 2;
        particles->live.items[particles->live.count++] =
            (Particle){ .position = position,
                        .velocity = fb_multiply(fb_rotate((SDL_FPoint){ speed, 0 }, angle), fb_flip_signs(flip)),
                        .gravity = burst->gravity,
                        .size = burst->size != 0 ? burst->size : 1,
                        .lifeLeft = lifetime,
                        .lifetime = lifetime,
                        .color = burst->colors[i % burst->colorCount],
                        .layer = layer };
    }
    return true;
}

static bool move_particles(FB_Scene *scene, Ticks ticks)
{
    Particles *particles = fb_scene_particles(scene);
    float dt = (float)fb_seconds(ticks);
    int kept = 0;
    for (int i = 0; i < particles->live.count; i++) {
        Particle particle = particles->live.items[i];
        particle.lifeLeft -= dt;
        particle.position.x += particle.velocity.x * dt;
        particle.position.y += (particle.velocity.y + particle.gravity * dt / 2) * dt;
        particle.velocity.y += particle.gravity * dt;
        if (particle.lifeLeft > 0)
            particles->live.items[kept++] = particle;
    }
    particles->live.count = kept;
    if (kept > MAX_PARTICLES)
        drop_oldest(scene);
    return true;
}

static void describe(FB_Scene *scene, TextBuffer *text)
{
    const Particles *particles = fb_scene_particles(scene);
    uint64_t hash = fb_hash_bytes(particles->live.items, (size_t)particles->live.count * sizeof(Particle));
    fb_append(text, "scene: %d particles, %llx\n", particles->live.count, (unsigned long long)hash);
}

static void transfer(Archive *archive, FB_Scene *scene)
{
    Particles *particles = fb_scene_particles(scene);
    TRANSFER_ARRAY(archive, particles->live);
    TRANSFER(archive, particles->burstCount);
}

static void free_scene(FB_Scene *scene)
{
    ARRAY_FREE(fb_scene_particles(scene)->live);
}

const BuiltIn fb_built_in_particles = { .stateSize = sizeof(Particles),
                                        .Step = { [BEFORE_UPDATES] = move_particles },
                                        .DescribeScene = describe,
                                        .FreeScene = free_scene,
                                        .Transfer = transfer };
