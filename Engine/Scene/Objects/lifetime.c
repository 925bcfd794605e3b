#include "Scene/Objects/lifetime.h"

#include "Scene/Collision/broad_phase.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Components/delivery.h"
#include "Scene/Components/user_components.h"
#include "Scene/Objects/character.h"

enum { MAX_REAPING_ROUNDS = 1000, MAX_SPAWNED_WHILE_REAPING = 10000 };

void fb_doom_object(Object *object)
{
    if (object->life != LIFE_ALIVE)
        return;
    object->life = LIFE_DOOMED;
    if (object->builtIns & HAS_COLLISION)
        fb_remove_from_grid(object);
    World *world = object->scene->world;
    object->nextDoomed = NULL;
    *(world->firstDoomed ? &world->lastDoomed->nextDoomed : &world->firstDoomed) = object;
    world->lastDoomed = object;

    if (object->builtIns & HAS_ANIMATION)
        fb_silence_animation(object);
    for (Object *child = object->extras ? object->extras->firstChild : NULL; child; child = child->extras->nextSibling)
        fb_doom_object(child);
}

static void free_object(Object *object)
{
    fb_free_animation(object);
    fb_free_components(object);
    if (object->extras) {
        while (object->extras->firstChild)
            fb_unlink_from_parent(object->extras->firstChild);
        fb_unlink_from_parent(object);
        SDL_free(object->extras->name);
        SDL_free(object->extras);
    }
    SDL_free(object->classData);
    object->scene->goneCount++;
    fb_free_slot(&object->scene->world->objects, object);
}

void fb_discard_object(Object *object)
{
    if (object->builtIns & HAS_COLLISION)
        fb_remove_from_grid(object);
    EventQueue *queue = &object->scene->events;
    for (int i = queue->delivered; i < queue->events.count; i++)
        queue->events.items[i].withdrawn |= fb_peek_object(queue->events.items[i].event.object) == object;
    free_object(object);
}

/* Takes those of one scene, or all for NULL, off the list of the doomed. */
static Object *take_doomed(World *world, const FB_Scene *scene)
{
    Object *batch = NULL;
    Object **batchEnd = &batch;
    for (Object **link = &world->firstDoomed; *link;) {
        Object *object = *link;
        if (scene && object->scene != scene) {
            world->lastDoomed = object;
            link = &object->nextDoomed;
            continue;
        }
        *link = object->nextDoomed;
        object->life = LIFE_ENDING;
        object->scene->hasEnding = true;
        *batchEnd = object;
        batchEnd = &object->nextDoomed;
    }
    *batchEnd = NULL;
    return batch;
}

/* Nothing is freed until every Destroy has run, so those that go together can still read each other. */
static void reap(Object *batch)
{
    for (Object *object = batch; object; object = object->nextDoomed) {
        if (object->scene->hasEnding) {
            object->scene->hasEnding = false;
            fb_deliver_last_events(object->scene);
        }
    }
    for (Object *object = batch; object; object = object->nextDoomed) {
        fb_end_components(object);
        fb_end_character(object);
    }
    while (batch) {
        Object *object = batch;
        batch = object->nextDoomed;
        free_object(object);
    }
}

bool fb_reap_objects(World *world)
{
    /* Callbacks that spawn two for each one destroyed would fill the memory long before the last round. */
    uint64_t slotLimit = (uint64_t)world->objects.slotCount + MAX_SPAWNED_WHILE_REAPING;
    for (int round = 0; world->firstDoomed; round++) {
        if (round == MAX_REAPING_ROUNDS || world->objects.slotCount > slotLimit)
            return FAIL("Destroy callbacks keep destroying more objects; past the limit of %d rounds or %d more "
                        "objects, the rest wait a step",
                        MAX_REAPING_ROUNDS, MAX_SPAWNED_WHILE_REAPING);
        reap(take_doomed(world, NULL));
    }
    return true;
}

void fb_destroy_objects_of(FB_Scene *scene)
{
    const Roster *all = &scene->rosters[ROSTER_ALL];
    for (int i = 0; i < all->count; i++) {
        Object *object = fb_alive(scene, all->items[i]);
        if (object)
            fb_doom_object(object);
    }
    reap(take_doomed(scene->world, scene));
}
