#include "Scene/Components/animation_step.h"

#include "Animation/Playback/motion.h"
#include "Animation/Set/set.h"
#include "Scene/Components/animation_component.h"
#include "Scene/Objects/object_lists.h"

/* A pool is in no order that a game may see, so the events that a pass over the pools has raised are sorted. */
static void put_events_in_order(FB_Scene *scene, int first)
{
    EventQueue *queue = fb_scene_events(scene);
    Sorter *order = &scene->sorter;
    int count = queue->events.count - first;
    if (count < 2)
        return;
    if (!fb_grow_sorter(order, count)) {
        scene->ranOutOfMemory = true;
        return;
    }
    QueuedEvent *events = queue->events.items + first;
    order->count = 0;
    for (int i = 0; i < count; i++)
        fb_add_to_sorter(order, fb_peek_object(events[i].event.object)->birth, (uint32_t)i);
    fb_sort(order);

    /* Each cycle of the new order is turned by one place. */
    for (uint32_t start = 0; start < (uint32_t)count; start++) {
        if (order->items[start].value == start)
            continue;
        QueuedEvent displaced = events[start];
        for (uint32_t to = start; order->items[to].value != to;) {
            uint32_t from = order->items[to].value;
            events[to] = from == start ? displaced : events[from];
            order->items[to].value = to;
            to = from;
        }
    }
}

static void catch_up_pool(FB_Scene *scene, AnimationPool *pool)
{
    CompiledSet *old = pool->compiled;
    CompiledSet *latest = old && old->outdated ? fb_latest_compiled_set(old->set) : old;
    if (latest == old)
        return;
    pool->compiled = fb_retain_compiled_set(latest);
    fb_release_compiled_set(old);
    for (int place = 0; place < pool->count; place++)
        fb_catch_up_object(fb_object_at(&scene->objects, pool->slots[place]));
}

void fb_catch_up_animations(FB_Scene *scene)
{
    const SceneAnimations *animations = fb_scene_animations(scene);
    int firstEvent = animations->events.events.count;
    for (int i = 0; i < animations->pools.count; i++)
        catch_up_pool(scene, animations->pools.items[i]);
    put_events_in_order(scene, firstEvent);
}

static bool advance_by_the_rules(Object *object, Ticks dt)
{
    PlaybackHost host = fb_host_of(object);
    MotionMeter motion = { .scale = fb_multiply(object->transform.scale, fb_flip_signs(object->sprite.flip)),
                           .size = object->transform.size };
    host.motion = &motion;
    bool ok = fb_advance_playback(fb_shown_playback(object), &host, dt);
    if (motion.x != 0 || motion.y != 0)
        fb_add_frame_move(&fb_scene_animations(object->scene)->moves,
                          (FrameMove){ object, fb_measured_motion(&motion) });
    object->animation.advancedInStep = object->scene->state.stepCount;
    fb_commit_playback(object);
    return ok || FAIL_IN("%s", fb_object_name(object));
}

static bool advance_pool(FB_Scene *scene, AnimationPool *pool, Ticks dt)
{
    bool ok = true;
    uint16_t left[DUE_RUN];
    for (int first = 0; first < pool->count; first += DUE_RUN) {
        int count = fb_advance_pool_run(pool, first, dt, left);
        for (int i = 0; i < count; i++)
            ok &= advance_by_the_rules(fb_object_at(&scene->objects, pool->slots[first + left[i]]), dt);
    }
    return ok;
}

bool fb_advance_animations(FB_Scene *scene, Ticks dt)
{
    SceneAnimations *animations = fb_scene_animations(scene);
    fb_drop_delivered_events(&animations->events);
    fb_catch_up_animations(scene);

    bool ok = true;
    int firstEvent = animations->events.events.count;
    for (int i = 0; i < animations->pools.count; i++)
        ok &= advance_pool(scene, animations->pools.items[i], dt);
    put_events_in_order(scene, firstEvent);
    fb_make_frame_moves(&animations->moves);
    return ok;
}

static bool step_graph(Object *object)
{
    Playback *playback = object->builtIns & HAS_ANIMATION ? fb_current_playback(object) : NULL;
    if (!playback || !playback->compiled->graph)
        return false;
    PlaybackHost host = fb_host_of(object);
    fb_step_graph(playback, &host);
    fb_commit_playback(object);
    return true;
}

bool fb_step_graphs(FB_Scene *scene, Ticks dt)
{
    (void)dt;
    fb_walk_list(scene, LIST_GRAPH, step_graph);
    return true;
}
