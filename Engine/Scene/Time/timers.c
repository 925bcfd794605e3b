#include "Scene/Time/timers.h"

#include "Scene/Objects/handles.h"
#include "Scene/Time/tweens.h"

#include <stdlib.h>

enum { MAX_SECONDS = 1000000000, MAX_REPEATS_IN_A_STEP = 10000 };

typedef struct Timer {
    FB_TimerId id;
    int64_t start;   /* of this round, in the scene's time */
    int64_t length;  /* of a round: for a ping-pong, both ways */
    ObjectRef owner; /* all zero if it has none */
    bool repeats, destroysOwner, isTween, pingPong, stopped;
    FB_TimerCallback *Callback;
    void *userData;
    uint64_t tweenKey; /* 0 unless it is the one in `latestTweens` */
    Tween tween;
} Timer;

typedef struct Timers {
    ARRAY(Timer) live;  /* by id. Those that have ended leave in the next step */
    IdMap latestTweens; /* from a tween's key to the tag of the one that moves that thing now */
    FB_TimerId lastId;
} Timers;

static Timers *timers_of(const FB_Scene *scene)
{
    return scene->builtIns[BUILT_IN_TIMERS];
}

static FB_GameObject owner_of(const FB_Scene *scene, const Timer *timer)
{
    return timer->owner.generation ? fb_handle_from_ref(scene, timer->owner) : (FB_GameObject){ 0 };
}

/* Objects know nothing of their timers, so that those without any pay nothing. */
static bool has_ended(const FB_Scene *scene, const Timer *timer)
{
    return timer->stopped || fb_is_owner_gone(scene, timer->owner);
}

static int compare_id(const void *id, const void *timer)
{
    FB_TimerId wanted = *(const FB_TimerId *)id;
    FB_TimerId own = ((const Timer *)timer)->id;
    return (wanted > own) - (wanted < own);
}

/* It may have ended. */
static Timer *find_listed(const Timers *timers, FB_TimerId id)
{
    if (!timers->live.count)
        return NULL;
    return bsearch(&id, timers->live.items, (size_t)timers->live.count, sizeof(Timer), compare_id);
}

static Timer *find_timer(const FB_Scene *scene, FB_TimerId id)
{
    Timer *timer = find_listed(timers_of(scene), id);
    return timer && !has_ended(scene, timer) ? timer : NULL;
}

/* An id in the 32 bits that a map holds. It is the id itself until those run out, and then begins again. */
static uint32_t tag_of(FB_TimerId id)
{
    return (uint32_t)((id - 1) % UINT32_MAX) + 1;
}

static Timer *find_latest_tween(const Timers *timers, uint64_t key)
{
    for (FB_TimerId id = fb_id_map_get(&timers->latestTweens, key); id && id <= timers->lastId; id += UINT32_MAX) {
        Timer *timer = find_listed(timers, id);
        if (timer && timer->tweenKey == key)
            return timer;
    }
    return NULL;
}

/* The one before it is stopped here, so that a step need look nothing up. */
static bool begin_tween(FB_Scene *scene, Timer *timer)
{
    Timers *timers = timers_of(scene);
    FB_GameObject owner = owner_of(scene, timer);
    uint64_t key = fb_tween_key(&timer->tween, owner);
    Timer *earlier = find_latest_tween(timers, key);
    if (!fb_id_map_set(&timers->latestTweens, key, tag_of(timer->id)))
        return false;
    if (earlier) {
        earlier->stopped = true;
        earlier->tweenKey = 0;
    }
    timer->tweenKey = key;
    timer->tween.from = fb_read_tweened(&timer->tween, owner);
    return true;
}

static bool to_ticks(const char *what, double seconds, int64_t *ticks)
{
    if (!(seconds >= 0 && seconds <= MAX_SECONDS))
        return FAIL("%s of %g s is out of range: it must be from 0 to %d s", what, seconds, MAX_SECONDS);
    *ticks = (int64_t)fb_whole_ticks(seconds);
    return true;
}

static bool read_timer(FB_Scene *scene, const FB_TimerDef *def, Timer *timer)
{
    if (!def)
        return FAIL("a timer needs a definition");
    *timer = (Timer){ .id = timers_of(scene)->lastId + 1,
                      .start = scene->state.time,
                      .repeats = def->loop,
                      .destroysOwner = def->destroyWhenFinished,
                      .Callback = def->Callback,
                      .userData = def->userData };
    if (!to_ticks("a timer", def->seconds, &timer->length) || !fb_read_owner(scene, def->owner, &timer->owner))
        return false;
    if (def->loop && !timer->length)
        return FAIL("a timer that loops needs more than 0 seconds");
    if (def->destroyWhenFinished && (def->loop || !def->owner.engine))
        return FAIL("destroyWhenFinished needs an owner, and a timer that does not loop");
    return true;
}

static bool read_tween(FB_Scene *scene, const FB_TweenDef *def, Timer *timer)
{
    if (!def)
        return FAIL("a tween needs a definition");
    FB_TimerDef clock = { def->owner, def->seconds, def->loop, def->destroyWhenFinished, def->Callback, def->userData };
    int64_t delay = 0;
    if (!read_timer(scene, &clock, timer) || !to_ticks("a delay", def->delay, &delay) || !fb_check_tween(def))
        return false;
    timer->start += delay;
    timer->length *= def->pingPong ? 2 : 1;
    timer->isTween = true;
    timer->pingPong = def->pingPong;
    timer->tween = (Tween){ .property = def->property, .ease = def->ease, .value = def->value, .to = def->to };
    return true;
}

static bool add_timer(FB_Scene *scene, Timer *timer)
{
    Timers *timers = timers_of(scene);
    if (!ARRAY_RESERVE(timers->live, timers->live.count + 1))
        return false;
    if (timer->isTween && timer->start == scene->state.time && !begin_tween(scene, timer))
        return false;
    timers->live.items[timers->live.count++] = *timer;
    timers->lastId = timer->id;
    return true;
}

FB_TimerId FB_StartTimer(FB_Scene *scene, const FB_TimerDef *def)
{
    if (!scene)
        return 0;
    Timer timer;
    if (!read_timer(scene, def, &timer) || !add_timer(scene, &timer))
        return fb_complain(scene->world);
    return timer.id;
}

FB_TimerId FB_StartTween(FB_Scene *scene, const FB_TweenDef *def)
{
    if (!scene)
        return 0;
    Timer timer;
    if (!read_tween(scene, def, &timer) || !add_timer(scene, &timer))
        return fb_complain(scene->world);
    return timer.id;
}

bool FB_StopTimer(FB_Scene *scene, FB_TimerId id)
{
    Timer *timer = scene ? find_timer(scene, id) : NULL;
    if (timer)
        timer->stopped = true;
    return scene != NULL;
}

double FB_GetTimerTimeLeft(FB_Scene *scene, FB_TimerId id)
{
    const Timer *timer = scene ? find_timer(scene, id) : NULL;
    return timer ? fb_seconds(SDL_max(timer->start + timer->length - scene->state.time, 0)) : 0;
}

static bool move_tween(FB_Scene *scene, Timer *timer)
{
    if (!timer->tweenKey && !begin_tween(scene, timer))
        return false;
    int64_t elapsed = scene->state.time - timer->start;
    double progress = elapsed < timer->length ? (double)elapsed / (double)timer->length : 1;
    if (timer->pingPong)
        progress = 1 - fabs(1 - 2 * progress);

    /* The refusal has been logged. */
    if (!fb_apply_tween(&timer->tween, owner_of(scene, timer), progress))
        timer->stopped = true;
    return true;
}

static void end_round(FB_Scene *scene, Timer *timer)
{
    FB_TimerEvent event = { scene, owner_of(scene, timer), timer->userData, timer->id };
    bool destroysOwner = timer->destroysOwner;
    timer->start += timer->length;
    timer->stopped = !timer->repeats;
    if (timer->Callback)
        timer->Callback(&event);
    if (destroysOwner && FB_IsAlive(event.owner))
        FB_DestroyGameObject(event.owner);
}

/* By its place, since a callback that starts another can move them all. */
static bool run_timer(FB_Scene *scene, int place)
{
    int64_t now = scene->state.time;
    for (int round = 0;; round++) {
        Timer *timer = &timers_of(scene)->live.items[place];
        if (now < timer->start || has_ended(scene, timer))
            return true;
        if (timer->isTween && !move_tween(scene, timer))
            return false;
        if (timer->stopped || now - timer->start < timer->length)
            return true;
        if (round == MAX_REPEATS_IN_A_STEP) {
            timer->start = now;
            return FAIL("a timer of %g s passed the limit of %d repeats in one step, and the rest were left out",
                        fb_seconds(timer->length), MAX_REPEATS_IN_A_STEP);
        }
        end_round(scene, timer);
    }
}

static void drop_ended(FB_Scene *scene)
{
    Timers *timers = timers_of(scene);
    int kept = 0;
    for (int i = 0; i < timers->live.count; i++) {
        const Timer *timer = &timers->live.items[i];
        if (has_ended(scene, timer)) {
            if (timer->tweenKey)
                fb_id_map_remove(&timers->latestTweens, timer->tweenKey);
            continue;
        }
        if (kept != i)
            timers->live.items[kept] = *timer;
        kept++;
    }
    timers->live.count = kept;
}

bool fb_run_timers(FB_Scene *scene)
{
    bool ok = true;
    int count = timers_of(scene)->live.count;
    for (int place = 0; place < count; place++)
        ok &= run_timer(scene, place);
    drop_ended(scene);
    return ok;
}

static void describe(FB_Scene *scene, TextBuffer *text)
{
    const Timers *timers = timers_of(scene);
    for (int i = 0; i < timers->live.count; i++) {
        const Timer *timer = &timers->live.items[i];
        if (has_ended(scene, timer))
            continue;
        fb_append(text, "scene: timer %llu, from %.7f for %.7f", (unsigned long long)timer->id,
                  fb_seconds(timer->start), fb_seconds(timer->length));
        if (timer->isTween)
            fb_append(text, ", tween from %.9g %.9g to %.9g %.9g", timer->tween.from.x, timer->tween.from.y,
                      timer->tween.to.x, timer->tween.to.y);
        fb_append(text, "\n");
    }
}

static void transfer(Archive *archive, FB_Scene *scene)
{
    Timers *timers = timers_of(scene);
    TRANSFER_ARRAY(archive, timers->live);
    fb_transfer_id_map(archive, &timers->latestTweens);
    TRANSFER(archive, timers->lastId);
}

static void free_scene(FB_Scene *scene)
{
    ARRAY_FREE(timers_of(scene)->live);
    fb_free_id_map(&timers_of(scene)->latestTweens);
}

const BuiltIn fb_built_in_timers = {
    .stateSize = sizeof(Timers), .DescribeScene = describe, .FreeScene = free_scene, .Transfer = transfer
};
