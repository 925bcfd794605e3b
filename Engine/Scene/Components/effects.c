#include "Scene/Components/effects.h"

#include "Animation/Playback/pose.h"
#include "Animation/Set/set.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/particles.h"
#include "Scene/Components/transform.h"

enum { MAX_BURST_COLORS = 8 };

typedef struct Effect {
    FB_EffectDef def; /* holds a reference to its set, whose own copy of the animation's name it uses */
    SDL_Color colors[MAX_BURST_COLORS];
} Effect;

static bool check_effect(const FB_EffectDef *def)
{
    const FB_ParticleBurst *burst = &def->particles;
    const float amounts[] = { burst->speed, burst->spread, burst->lifetime, burst->size };
    for (size_t i = 0; i < SDL_arraysize(amounts); i++)
        if (!fb_is_coordinate(amounts[i]) || amounts[i] < 0)
            return FAIL("its particles' speed, spread, lifetime and size must be finite, and not negative");
    if (!fb_is_coordinate(burst->direction) || !fb_is_coordinate(burst->gravity))
        return FAIL("its particles' direction and gravity must be finite");
    if (burst->count < 0 || burst->count > MAX_PARTICLES || burst->colorCount > MAX_BURST_COLORS)
        return FAIL("a burst has from 0 to %d particles, in up to %d colours", MAX_PARTICLES, MAX_BURST_COLORS);
    if (!def->animationSet && (def->animation || !burst->count))
        return FAIL("it needs a set and an animation in it, or particles");
    if (!fb_check_array("colors", burst->colors, burst->colorCount) || !fb_check_layer(def->layer))
        return false;
    if (!def->animationSet)
        return true;
    return FB_CheckAnimationSet(def->animationSet) && FB_GetAnimationId(def->animationSet, def->animation);
}

static void destroy_effect(Effect *effect)
{
    fb_release_set(effect->def.animationSet);
    SDL_free(effect);
}

static bool register_effect(World *world, const FB_EffectDef *def)
{
    if (!check_effect(def) || !ARRAY_RESERVE(world->effects, world->effects.count + 1))
        return FAIL_IN("effect \"%s\"", def->name);
    Effect *effect = NEW(Effect);
    uint32_t number = effect ? fb_add_name(&world->effectNames, def->name) : 0;
    if (!number) {
        SDL_free(effect);
        return FAIL_IN("effect \"%s\"", def->name);
    }
    effect->def = *def;
    effect->colors[0] = (SDL_Color){ 255, 255, 255, 255 };
    for (int i = 0; i < def->particles.colorCount; i++)
        effect->colors[i] = def->particles.colors[i];
    effect->def.particles.colors = effect->colors;
    effect->def.particles.colorCount = SDL_max(def->particles.colorCount, 1);
    fb_forget_hints(&world->effectHints);
    if (def->animationSet) {
        fb_retain_set(def->animationSet);
        effect->def.animation =
            FB_GetAnimationIdName(def->animationSet, FB_GetAnimationId(def->animationSet, def->animation));
    }
    if (number <= (uint32_t)world->effects.count)
        destroy_effect(world->effects.items[number - 1]);
    else
        world->effects.count++;
    world->effects.items[number - 1] = effect;
    return true;
}

bool FB_RegisterEffect(FB_Engine *engine, const FB_EffectDef *def)
{
    World *world = fb_world_of(engine);
    return world &&
           ((def && def->name ? register_effect(world, def) : FAIL("an effect needs a name")) || fb_complain(world));
}

void fb_free_effects(World *world)
{
    for (int i = 0; i < world->effects.count; i++)
        destroy_effect(world->effects.items[i]);
    ARRAY_FREE(world->effects);
    fb_free_names(&world->effectNames);
    fb_free_hint_cache(&world->effectHints);
}

static void offer_effects(Suggestion *suggestion, const void *owner)
{
    const Names *names = owner;
    for (int i = 0; i < names->texts.count; i++)
        fb_offer_name(suggestion, names->texts.items[i]);
}

static bool spawn_effect(FB_Scene *scene, const char *name, SDL_FPoint position, unsigned flip)
{
    const Names *names = &scene->world->effectNames;
    uint32_t number = name ? fb_find_name(names, name) : 0;
    if (!number) {
        const char *typed = name ? name : "";
        return FAIL("there is no effect \"%s\"%s: see FB_RegisterEffect", typed,
                    fb_cached_hint(&scene->world->effectHints, typed, offer_effects, names));
    }
    if (!fb_is_point(position))
        return FAIL("effect \"%s\": its position is not finite", name);
    const Effect *effect = scene->world->effects.items[number - 1];
    FB_GameObjectDef object = { .position = position,
                                .layer = effect->def.layer,
                                .flip = (SDL_RendererFlip)flip,
                                .animationSet = effect->def.animationSet,
                                .animation = effect->def.animation,
                                .destroyWhenFinished = true };
    if (!fb_throw_particles(scene, &effect->def.particles, position, flip, effect->def.layer))
        return false;

    /* Artists' files loop unless they say otherwise, and an effect must end all the same. */
    Object *spawned = object.animationSet ? fb_peek_object(FB_CreateGameObject(scene, &object)) : NULL;
    if (!spawned)
        return !object.animationSet;
    fb_current_playback(spawned)->playsOnce = true;
    fb_commit_playback(spawned);
    return true;
}

bool FB_SpawnEffect(FB_Scene *scene, const char *name, SDL_FPoint position)
{
    return scene && (spawn_effect(scene, name, position, SDL_FLIP_NONE) || fb_complain(scene->world));
}

/* The socket is that of the event's own frame, even if a long step has gone past it. */
static bool spawn_from_event(Object *object, const QueuedEvent *queued)
{
    const FB_FrameEvent *event = &queued->source->def;
    unsigned flip = object->sprite.flip;
    const Frame *frame = fb_faced_frame(queued->clip, queued->frame, object->animation.playback.facing, &flip);
    SDL_FPoint socket = { 0, 0 };
    if (event->socket && !fb_require_socket(frame, event->socket, &socket))
        return false;
    Placement place = fb_picture_placement(object, frame, flip);
    return spawn_effect(object->scene, event->effect, fb_place_point(place, fb_add(socket, event->offset)),
                        fb_flip_of(place.scale));
}

static bool sound_from_event(Object *object, const FB_FrameEvent *event)
{
    double stated = FB_GetEventNumber(event, "volume", 1);
    float volume = stated > 0 ? (float)SDL_min(stated, 1) : 0;
    if (!object->scene->def.OnSound)
        return fb_play_scene_sound(&object->scene->assets, event->sound, volume);
    object->scene->def.OnSound(fb_handle_of(object), event, volume);
    return true;
}

void fb_set_off_effect(Object *object, const QueuedEvent *queued)
{
    const FB_FrameEvent *event = &queued->source->def;
    if ((event->sound && !sound_from_event(object, event)) || (event->effect && !spawn_from_event(object, queued))) {
        fb_prefix_error("animation \"%s\", frame %d", queued->clip->name, event->frame);
        fb_complain_about(object);
    }
}
