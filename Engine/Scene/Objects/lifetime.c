#include "Scene/Objects/lifetime.h"

#include "Scene/Components/event_delivery.h"
#include "Scene/Components/user_components.h"
#include "Scene/Objects/character.h"
#include "Scene/Objects/family.h"
#include "Scene/Objects/object_lists.h"
#include "Scene/Objects/object_names.h"

enum { MAX_REAPING_ROUNDS = 1000, MAX_SPAWNED_WHILE_REAPING = 10000 };

void fb_doom_object(Object *object)
{
    if (object->life != LIFE_ALIVE)
        return;
    object->life = LIFE_DOOMED;
    object->next = 0;
    SceneState *state = &object->scene->state;
    if (state->firstDoomed)
        fb_follow_link(&object->scene->objects, state->lastDoomed)->next = fb_link_to(object);
    else
        state->firstDoomed = fb_link_to(object);
    state->lastDoomed = fb_link_to(object);

    fb_unlist_name(object);
    CALL_BUILT_INS(Doom, object);
    for (Object *child = fb_first_child(object); child; child = fb_next_sibling(child))
        fb_doom_object(child);
}

void fb_free_object(Object *object)
{
    FB_Scene *scene = object->scene;
    CALL_BUILT_INS(FreeObject, object);
    if (object->extras) {
        fb_unlist_name(object);
        fb_heap_free(&scene->heap, object->extras->name);
        fb_heap_free(&scene->heap, object->extras);
    }
    if (object->classData)
        fb_heap_free(&scene->heap, object->classData);
    scene->state.goneCount++;
    fb_free_slot(&scene->objects, object);
}

static Object *next_doomed(const Object *object)
{
    return fb_follow_link(&object->scene->objects, object->next);
}

/* Nothing is freed until every Destroy has run, so those that go together can still read each other. */
static void reap_scene(FB_Scene *scene)
{
    Object *batch = fb_follow_link(&scene->objects, scene->state.firstDoomed);
    scene->state.firstDoomed = 0;
    for (Object *object = batch; object; object = next_doomed(object))
        object->life = LIFE_ENDING;
    fb_deliver_last_events(scene);
    for (Object *object = batch; object; object = next_doomed(object)) {
        fb_end_components(object);
        fb_end_character(object);
    }
    while (batch) {
        Object *object = batch;
        batch = next_doomed(object);
        fb_free_object(object);
    }
}

static FB_Scene *first_with_doomed(const World *world)
{
    for (int i = 0; i < world->scenes.count; i++)
        if (world->scenes.items[i]->state.firstDoomed)
            return world->scenes.items[i];
    return NULL;
}

static uint64_t count_slots(const World *world)
{
    uint64_t count = 0;
    for (int i = 0; i < world->scenes.count; i++)
        count += world->scenes.items[i]->objects.slotCount;
    return count;
}

bool fb_reap_objects(World *world)
{
    /* Callbacks that spawn two for each one destroyed would fill the memory long before the last round. */
    uint64_t slotLimit = count_slots(world) + MAX_SPAWNED_WHILE_REAPING;
    for (int round = 0; first_with_doomed(world); round++) {
        if (round == MAX_REAPING_ROUNDS || count_slots(world) > slotLimit)
            return FAIL("Destroy callbacks keep destroying more objects; past the limit of %d rounds or %d more "
                        "objects, the rest wait a step",
                        MAX_REAPING_ROUNDS, MAX_SPAWNED_WHILE_REAPING);
        for (int i = 0; i < world->scenes.count; i++)
            if (world->scenes.items[i]->state.firstDoomed)
                reap_scene(world->scenes.items[i]);
    }
    return true;
}

void fb_destroy_objects_of(FB_Scene *scene)
{
    int place = 0;
    for (Object *object = fb_next_object(scene, &place); object; object = fb_next_object(scene, &place))
        fb_doom_object(object);
    if (scene->state.firstDoomed)
        reap_scene(scene);
}
