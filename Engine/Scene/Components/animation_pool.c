#include "Scene/Components/animation_pool.h"

#include "Animation/Playback/graph_player.h"
#include "Animation/Set/set.h"
#include "Scene/Components/transform.h"

static bool grow_column(void *address, int capacity, int wanted, size_t size)
{
    return fb_grow_array(address, &capacity, wanted, size);
}

static bool make_room(AnimationPool *pool)
{
    if (pool->count < pool->capacity)
        return true;
    int wanted = (pool->capacity + pool->capacity / 2 + 2 * DUE_LANES) / DUE_LANES * DUE_LANES;
    if (!grow_column(&pool->timeLeft, pool->capacity, wanted, sizeof *pool->timeLeft) ||
        !grow_column(&pool->cursors, pool->capacity, wanted, sizeof *pool->cursors) ||
        !grow_column(&pool->objects, pool->capacity, wanted, sizeof *pool->objects) ||
        (pool->speeds && !grow_column(&pool->speeds, pool->capacity, wanted, sizeof *pool->speeds)))
        return false;
    while (pool->capacity < wanted)
        pool->timeLeft[pool->capacity++] = PARKED;
    return true;
}

static void destroy_pool(AnimationPool *pool)
{
    fb_release_compiled_set(pool->compiled);
    SDL_free(pool->timeLeft);
    SDL_free(pool->cursors);
    SDL_free(pool->objects);
    SDL_free(pool->speeds);
    SDL_free(pool);
}

AnimationPool *fb_prepare_pool(FB_Scene *scene, CompiledSet *compiled)
{
    for (int i = scene->pools.count - 1; i >= 0; i--) {
        AnimationPool *pool = scene->pools.items[i];
        if (pool->compiled->set == compiled->set) {
            fb_refresh_pool(scene, pool);
            return (pool->compiled == compiled || OUT_OF_MEMORY()) && make_room(pool) ? pool : NULL;
        }
    }
    AnimationPool *pool = NEW(AnimationPool);
    if (!pool)
        return NULL;
    pool->compiled = fb_retain_compiled_set(compiled);
    if (!make_room(pool) || !ARRAY_PUSH(scene->pools, pool)) {
        destroy_pool(pool);
        return NULL;
    }
    return pool;
}

void fb_join_pool(Object *object, AnimationPool *pool)
{
    object->animation.pool = pool;
    object->animation.slot = (uint32_t)pool->count;
    pool->objects[pool->count++] = object->index;
}

void fb_leave_pool(Object *object)
{
    AnimationPool *pool = object->animation.pool;
    uint32_t slot = object->animation.slot;
    int last = --pool->count;
    pool->timeLeft[slot] = pool->timeLeft[last];
    pool->cursors[slot] = pool->cursors[last];
    pool->objects[slot] = pool->objects[last];
    if (pool->speeds)
        pool->speeds[slot] = pool->speeds[last];
    fb_object_at(&object->scene->world->objects, pool->objects[slot])->animation.slot = slot;
    pool->timeLeft[last] = PARKED;
    object->animation.pool = NULL;
}

void fb_free_pools(FB_Scene *scene)
{
    for (int i = 0; i < scene->pools.count; i++)
        destroy_pool(scene->pools.items[i]);
    ARRAY_FREE(scene->pools);
}

static void add_speeds(AnimationPool *pool)
{
    pool->speeds = fb_allocate((size_t)pool->capacity, sizeof *pool->speeds);
    for (int i = 0; pool->speeds && i < pool->count; i++)
        pool->speeds[i] = 1;
}

void fb_close_playback(Object *object)
{
    const Playback *playback = &object->animation.playback;
    AnimationPool *pool = object->animation.pool;
    uint32_t slot = object->animation.slot;
    if (playback->speed != 1 && !pool->speeds)
        add_speeds(pool);
    if (pool->speeds)
        pool->speeds[slot] = playback->speed;

    bool attended = playback->freeze || fb_is_blending(playback);
    uint32_t watched = STEP_ENDS_PASS | STEP_HAS_EFFECTS;
    if (playback->listening)
        watched |= STEP_ENDS_CYCLE | STEP_HAS_EVENTS;
    if (fb_queue_length(playback) || playback->compiled->graph)
        watched |= STEP_ENDS_CYCLE;

    /* The last two are for when memory has run out: the ordinary rules need neither the pool's speeds nor its table. */
    if (attended || playback->covered || (playback->speed != 1 && !pool->speeds) ||
        playback->compiled != pool->compiled)
        watched |= STEP_ANY;
    pool->cursors[slot] = playback->head.step | watched;
    pool->timeLeft[slot] =
        playback->status == FB_STATUS_PLAYING && !playback->halted ? playback->head.timeLeft : PARKED;
    if (attended)
        pool->timeLeft[slot] = ATTENDED;

    if (playback->compiled->graph)
        fb_enroll(object, ROSTER_GRAPH);
    if (playback->extras && playback->extras->hitboxes.count)
        fb_enroll(object, ROSTER_HITBOX);
    fb_sockets_moved(object);
}

void fb_refresh_pool(FB_Scene *scene, AnimationPool *pool)
{
    CompiledSet *old = pool->compiled;
    CompiledSet *latest = old->outdated ? fb_latest_compiled_set(old->set) : old;
    if (latest == old)
        return;
    pool->compiled = fb_retain_compiled_set(latest);
    for (int slot = 0; slot < pool->count; slot++) {
        Object *object = fb_object_at(&scene->world->objects, pool->objects[slot]);
        EventSink sink = fb_sink_of(object);
        Playback *playback = fb_peek_playback(object);
        if (object->life == LIFE_ALIVE && !fb_migrate_playback(playback, &sink, latest))
            scene->ranOutOfMemory = true;
        fb_close_playback(object);
    }
    fb_release_compiled_set(old);
}

static bool advance_by_the_rules(FB_Scene *scene, AnimationPool *pool, int slot, Ticks dt)
{
    Object *object = fb_object_at(&scene->world->objects, pool->objects[slot]);
    pool->timeLeft[slot] += dt;
    EventSink sink = fb_sink_of(object);
    bool ok = fb_advance_playback(fb_peek_playback(object), &sink, dt) || FAIL_IN("%s", fb_object_name(object));
    object->animation.advancedInStep = scene->stepCount;
    fb_close_playback(object);
    return ok;
}

/* Moves the due ones to their next frames, and leaves in `due` those who need more than that. */
static inline int advance_quickly(const AnimationPool *pool, int first, uint16_t *due, int dueCount, bool scaled)
{
    Ticks *timeLeft = pool->timeLeft + first;
    uint32_t *cursors = pool->cursors + first;
    const Step *steps = pool->compiled->steps.items;
    const StepTiming *timings = pool->compiled->timings.items;
    int left = 0;

    for (int i = 0; i < dueCount; i++) {
        uint16_t at = due[i];
        uint32_t cursor = cursors[at];
        uint32_t next = cursor & STEP_ANY ? STEP_ANY : steps[cursor & STEP_NUMBER].next;
        uint32_t step = next & STEP_NUMBER;
        Ticks time = 0;
        if (!(cursor & next & ~STEP_NUMBER))
            time = timeLeft[at] +
                   (scaled ? fb_frame_length(timings[step].ticks, timings[step].speed * pool->speeds[first + at])
                           : steps[step].length);
        if (time > 0) {
            timeLeft[at] = time;
            cursors[at] = (cursor & ~STEP_NUMBER) | step;
        } else {
            due[left++] = at;
        }
    }
    return left;
}

static bool advance_pool(FB_Scene *scene, AnimationPool *pool, Ticks dt)
{
    bool ok = true;
    uint16_t due[DUE_RUN];
    for (int first = 0; first < pool->count; first += DUE_RUN) {
        int lanes = (SDL_min(pool->count - first, DUE_RUN) + DUE_LANES - 1) / DUE_LANES * DUE_LANES;
        int count = fb_find_due_frames(pool->timeLeft + first, lanes, dt, due);
        count = pool->speeds ? advance_quickly(pool, first, due, count, true)
                             : advance_quickly(pool, first, due, count, false);
        for (int i = 0; i < count; i++)
            ok = advance_by_the_rules(scene, pool, first + due[i], dt) && ok;
    }
    return ok;
}

bool fb_advance_pools(FB_Scene *scene, Ticks dt)
{
    bool ok = true;
    int kept = 0;
    for (int i = 0; i < scene->pools.count; i++) {
        AnimationPool *pool = scene->pools.items[i];

        /* An empty pool waits for the next spawn, unless its set has been destroyed. */
        if (!pool->count && pool->compiled->set->references == 1) {
            destroy_pool(pool);
            continue;
        }
        scene->pools.items[kept++] = pool;
        fb_refresh_pool(scene, pool);
        ok = advance_pool(scene, pool, dt) && ok;
    }
    scene->pools.count = kept;
    return ok;
}
