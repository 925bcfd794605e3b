#include "Animation/graph_player.h"
#include "Scene/animation_pool.h"
#include "Scene/delivery.h"
#include "Scene/effects.h"
#include "Scene/hits.h"
#include "Scene/lifetime.h"
#include "Scene/listeners.h"
#include "Scene/overlaps.h"
#include "Scene/transform.h"
#include "Scene/user_components.h"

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
    if (!playback || !playback->snapshot->graph)
        return false;
    EventSink sink = fb_sink_of(object);
    fb_step_graph(playback, &sink);
    fb_close_playback(object);
    return true;
}

/* Each problem is logged as it happens, since a later callback can overwrite the error. */
typedef struct Problems {
    World *world;
    bool any;
    char first[ERROR_CAPACITY];
} Problems;

static void expect(Problems *problems, bool ok)
{
    if (ok)
        return;
    if (!problems->any)
        SDL_strlcpy(problems->first, FB_GetError(), sizeof problems->first);
    problems->any = true;
    fb_complain(problems->world);
}

static void step_scene(FB_Scene *scene, Ticks ticks, double dt, Problems *problems)
{
    scene->time += ticks;
    scene->stepCount++;
    fb_drop_delivered_events(&scene->events);

    expect(problems, fb_advance_pools(scene, ticks));
    fb_walk_roster(scene, ROSTER_SOCKET, follow_socket, NULL);
    fb_move_particles(scene, (float)fb_seconds(ticks));
    expect(problems, fb_deliver_events(scene));

    if (scene->def.Update)
        scene->def.Update(scene, dt);
    fb_update_objects(scene, dt);
    fb_walk_roster(scene, ROSTER_GRAPH, step_graph, NULL);

    fb_report_overlaps(scene);
    fb_report_hits(scene);
    expect(problems, fb_deliver_events(scene));

    expect(problems, fb_check_event_queue(&scene->events));
    expect(problems, !scene->ranOutOfMemory || FAIL("out of memory: a part of the step was left out"));
    scene->ranOutOfMemory = false;
}

bool fb_step_world(World *world, Ticks ticks, double dt)
{
    Problems problems;
    problems.world = world;
    problems.any = false;
    FB_Scene *scene = fb_active_scene(world);
    world->time += ticks;

    world->callbackDepth++;
    if (scene)
        step_scene(scene, ticks, dt, &problems);
    expect(&problems, fb_reap_objects(world));
    world->callbackDepth--;

    for (int i = 0; i < world->scenes.count; i++)
        fb_tidy_scene(world->scenes.items[i]);
    fb_free_removed_components(world);
    expect(&problems, fb_apply_scene_changes(world));
    return !problems.any || FAIL("%s", problems.first);
}
