#include "Animation/Playback/graph_player.h"
#include "Scene/Collision/hits.h"
#include "Scene/Collision/overlaps.h"
#include "Scene/Components/animation_pool.h"
#include "Scene/Components/delivery.h"
#include "Scene/Components/effects.h"
#include "Scene/Components/transform.h"
#include "Scene/Components/user_components.h"
#include "Scene/Objects/lifetime.h"
#include "Scene/Objects/listeners.h"

static bool follow_socket(Object *object, void *context)
{
    (void)context;
    fb_object_moved(object);
    return object->extras->socket != NULL;
}

static bool step_graph(Object *object, void *context)
{
    (void)context;
    Playback *playback = object->builtIns & HAS_ANIMATION ? fb_open_playback(object) : NULL;
    if (!playback || !playback->compiled->graph)
        return false;
    EventSink sink = fb_sink_of(object);
    fb_step_graph(playback, &sink);
    fb_close_playback(object);
    return true;
}

/* Each problem is logged as it happens, since a later callback can overwrite the error. */
typedef struct StepErrors {
    World *world;
    bool any;
    char first[ERROR_CAPACITY];
} StepErrors;

static void expect(StepErrors *errors, bool ok)
{
    if (ok)
        return;
    if (!errors->any)
        SDL_strlcpy(errors->first, FB_GetError(), sizeof errors->first);
    errors->any = true;
    fb_complain(errors->world);
}

static void step_scene(FB_Scene *scene, Ticks ticks, double dt, StepErrors *errors)
{
    scene->time += ticks;
    scene->stepCount++;
    fb_drop_delivered_events(&scene->events);

    expect(errors, fb_advance_pools(scene, ticks));
    fb_walk_roster(scene, ROSTER_SOCKET, follow_socket, NULL);
    fb_move_particles(scene, (float)fb_seconds(ticks));
    expect(errors, fb_deliver_events(scene));

    if (scene->def.Update)
        scene->def.Update(scene, dt);
    fb_update_objects(scene, dt);
    fb_walk_roster(scene, ROSTER_GRAPH, step_graph, NULL);

    fb_report_overlaps(scene);
    fb_report_hits(scene);
    expect(errors, fb_deliver_events(scene));

    expect(errors, fb_check_event_queue(&scene->events));
    expect(errors, !scene->ranOutOfMemory || FAIL("out of memory: a part of the step was left out"));
    scene->ranOutOfMemory = false;
}

bool fb_step_world(World *world, Ticks ticks, double dt)
{
    StepErrors errors;
    errors.world = world;
    errors.any = false;
    FB_Scene *scene = fb_active_scene(world);
    world->time += ticks;

    world->callbackDepth++;
    if (scene)
        step_scene(scene, ticks, dt, &errors);
    expect(&errors, fb_reap_objects(world));
    world->callbackDepth--;

    for (int i = 0; i < world->scenes.count; i++)
        fb_tidy_scene(world->scenes.items[i]);
    fb_free_removed_components(world);
    expect(&errors, fb_apply_scene_changes(world));
    return !errors.any || FAIL("%s", errors.first);
}

void fb_catch_up_scenes(World *world)
{
    for (int i = 0; i < world->scenes.count; i++)
        for (int j = 0; j < world->scenes.items[i]->pools.count; j++)
            fb_refresh_pool(world->scenes.items[i], world->scenes.items[i]->pools.items[j]);
}
