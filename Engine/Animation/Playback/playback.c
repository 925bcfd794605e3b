#include "Animation/Playback/playback.h"

#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/motion.h"
#include "Animation/Playback/seeking.h"

PlaybackExtras *fb_playback_extras(Playback *playback, const PlaybackHost *host)
{
    if (!playback->extras)
        playback->extras = HEAP_NEW(host->heap, PlaybackExtras);
    if (playback->extras)
        playback->extras->heap = host->heap;
    return playback->extras;
}

void fb_report(Playback *playback, const PlaybackHost *host, FB_AnimationEventKind kind, const ClipEvent *source)
{
    if (host->listens || (source && fb_matters_unheard(source)))
        fb_push_event(&host->events, kind, playback->compiled, playback->head.clip, source,
                      fb_head_frame(&playback->head));
}

void fb_end_ranges(Playback *playback, const PlaybackHost *host, int nextFrame)
{
    const Clip *clip = playback->head.clip;
    int frame = fb_head_frame(&playback->head);
    for (const ClipEvent *event = clip->events; event < clip->events + clip->eventCount; event++) {
        bool isRange = event->def.frameCount > 0;
        if (!fb_event_covers(&event->def, frame) || (isRange && fb_event_covers(&event->def, nextFrame)))
            continue;
        if (isRange)
            fb_report(playback, host, FB_ANIMATION_RANGE_END, event);
        if (event->effect == EFFECT_HITBOX)
            fb_close_hitbox(playback, event);
    }
}

void fb_enter_frame(Playback *playback, const PlaybackHost *host, int previousFrame, bool firePoints)
{
    const Clip *clip = playback->head.clip;
    int frame = fb_head_frame(&playback->head);
    playback->pictureChanged = true;
    for (const ClipEvent *event = clip->events; event < clip->events + clip->eventCount; event++) {
        if (!fb_event_covers(&event->def, frame))
            continue;
        bool isRange = event->def.frameCount > 0;
        if (isRange ? !fb_event_covers(&event->def, previousFrame) : firePoints)
            fb_report(playback, host, isRange ? FB_ANIMATION_RANGE_BEGIN : FB_ANIMATION_POINT, event);
        if (event->effect == EFFECT_HITBOX && !fb_show_hitbox(playback, event, frame))
            host->events.queue->ranOutOfMemory = true;
    }
}

void fb_start_head(Playback *playback, const PlaybackHost *host, Playhead head, bool firePoints)
{
    playback->head = head;
    playback->status = FB_STATUS_PLAYING;
    playback->released = false;
    fb_report(playback, host, FB_ANIMATION_STARTED, NULL);
    fb_enter_frame(playback, host, NO_FRAME, firePoints);
}

void fb_start_clip(Playback *playback, const PlaybackHost *host, const Clip *clip)
{
    Playhead head = { .clip = clip, .step = clip->startStep };
    if (playback->backwards)
        head = fb_head_at(clip, fb_route_point(&clip->route, clip->route.length - 1));
    head.timeLeft = fb_head_length(playback, &head);
    fb_start_head(playback, host, head, true);
}

void fb_interrupt(Playback *playback, const PlaybackHost *host)
{
    if (!fb_is_active(playback))
        return;
    fb_end_ranges(playback, host, NO_FRAME);
    fb_report(playback, host, FB_ANIMATION_INTERRUPTED, NULL);
    playback->status = FB_STATUS_STOPPED;
}

void fb_show_no_animation(Playback *playback)
{
    playback->head = (Playhead){ 0 };
    playback->status = FB_STATUS_NONE;
    playback->pictureChanged = true;
}

const Clip *fb_default_clip(const Playback *playback)
{
    const CompiledSet *compiled = playback->compiled;
    const PlaybackExtras *extras = playback->extras;
    return fb_clip(compiled,
                   extras && compiled->graph ? compiled->graph->animations[extras->graph.state] : compiled->defaultId);
}

/* The animation that follows the end of the current one, if any does. */
static const Clip *successor(const Playback *playback, const PlaybackHost *host, const Edge *afterComplete)
{
    const CompiledSet *compiled = playback->compiled;
    const Clip *clip = playback->head.clip;
    if (fb_queue_length(playback))
        return fb_clip(compiled, playback->extras->queue[0]);
    if (afterComplete)
        return fb_state_clip(playback, afterComplete->to);
    if (clip->next)
        return fb_clip(compiled, clip->next);
    const Clip *fallback = fb_default_clip(playback);
    return clip->holdLastFrame || fallback == clip || host->skipsDefault ? NULL : fallback;
}

static void finish(Playback *playback, const PlaybackHost *host, const Edge *afterComplete)
{
    const Clip *clip = playback->head.clip;
    const Clip *next = successor(playback, host, afterComplete);
    fb_end_ranges(playback, host, NO_FRAME);
    fb_report(playback, host, FB_ANIMATION_FINISHED, NULL);
    playback->status = FB_STATUS_FINISHED;
    playback->finished = clip->id;
    playback->head.timeLeft = 0;

    PlaybackExtras *extras = playback->extras;
    if (fb_queue_length(playback)) {
        SDL_memmove(extras->queue, extras->queue + 1, (size_t)--extras->queueLength * sizeof *extras->queue);
        fb_start_clip(playback, host, next);
    } else if (afterComplete) {
        fb_take_edge(playback, host, afterComplete);
    } else if (next) {
        fb_start_clip(playback, host, next);
    } else if (host->hasOwnPicture && !clip->holdLastFrame && !fb_default_clip(playback)) {
        fb_show_no_animation(playback);
    }
}

static inline HeadMove next_move(const Playback *playback)
{
    return fb_move_head(playback->compiled, &playback->head, playback->backwards, fb_holds_sustain(playback));
}

static void leave_frame(Playback *playback, const PlaybackHost *host)
{
    Playhead *head = &playback->head;
    HeadMove move = next_move(playback);
    if (move.turn == ROUTE_ENDS) {
        const Edge *afterComplete = fb_find_completion_edge(playback);
        if (!head->clip->loop || afterComplete || fb_queue_length(playback) || playback->playsOnce) {
            finish(playback, host, afterComplete);
            return;
        }
    }
    int frame = fb_head_frame(head);
    if (move.mayHaveEvents)
        fb_end_ranges(playback, host, fb_head_frame(&move.to));
    if (move.turn != ROUTE_GOES_ON)
        fb_report(playback, host, FB_ANIMATION_LOOPED, NULL);

    *head = move.to;
    head->timeLeft = fb_head_length(playback, head);
    playback->pictureChanged = true;
    if (move.mayHaveEvents)
        fb_enter_frame(playback, host, frame, true);
}

/* Whether leaving this frame would enter no other. */
static bool comes_to_rest(const Playback *playback, const PlaybackHost *host)
{
    return next_move(playback).turn == ROUTE_ENDS && !playback->head.clip->loop &&
           !successor(playback, host, fb_find_completion_edge(playback));
}

static inline void spend_time(Playback *playback, const PlaybackHost *host, Ticks spent)
{
    if (playback->head.clip->motion && host->motion)
        fb_measure_motion(playback, host->motion, spent);
    playback->head.timeLeft -= spent;
}

bool fb_advance_playback(Playback *playback, const PlaybackHost *host, Ticks dt)
{
    Ticks frozen = SDL_min(dt, playback->freeze);
    playback->freeze -= frozen;
    dt -= frozen;
    playback->finished = 0;
    if (playback->freeze)
        return true;
    if (playback->compiled->graph)
        fb_advance_blend(playback, dt);

    for (int entered = 0; playback->status == FB_STATUS_PLAYING && !playback->halted; entered++) {
        if (dt < playback->head.timeLeft) {
            spend_time(playback, host, dt);
            break;
        }
        if (entered == MAX_FRAMES_PER_STEP && !comes_to_rest(playback, host))
            return FAIL(
                "animation \"%s\" would enter more than %d frames in one step, so the rest of its time was dropped",
                playback->head.clip->name, MAX_FRAMES_PER_STEP);
        dt -= playback->head.timeLeft;
        spend_time(playback, host, playback->head.timeLeft);
        leave_frame(playback, host);
    }
    return true;
}

bool fb_assign_set(Playback *playback, const PlaybackHost *host, CompiledSet *compiled, const Clip *first)
{
    ParameterValue *values = NULL;
    if (compiled && !fb_prepare_playback_for(playback, host, compiled, &values))
        return false;

    fb_interrupt(playback, host);
    fb_show_no_animation(playback);
    playback->finished = playback->refused = 0;
    PlaybackExtras *extras = playback->extras;
    if (extras) {
        extras->queueLength = extras->hitboxes.count = extras->hits.count = 0;
        fb_heap_free(extras->heap, extras->requests);
        extras->requests = NULL;
        fb_heap_free(extras->heap, extras->graph.values);
        extras->graph = (GraphPlayer){ .state = values ? compiled->graph->defaultState : 0, .values = values };
    }
    CompiledSet *old = playback->compiled;
    playback->compiled = compiled ? fb_retain_compiled_set(compiled) : NULL;
    fb_release_compiled_set(old);

    if (compiled && !first)
        first = fb_default_clip(playback);
    if (compiled && first)
        fb_start_clip(playback, host, first);
    return true;
}

bool fb_prepare_playback_for(Playback *playback, const PlaybackHost *host, const CompiledSet *compiled,
                             ParameterValue **values)
{
    if ((compiled->graph || compiled->hasHitboxes) && !fb_playback_extras(playback, host))
        return false;
    if (!compiled->graph)
        return true;
    *values = fb_heap_allocate(host->heap, (size_t)compiled->graph->def.parameterCount, sizeof **values);
    if (*values)
        fb_reset_parameter_values(compiled->graph, *values);
    return *values != NULL;
}

void fb_free_playback(Playback *playback)
{
    PlaybackExtras *extras = playback->extras;
    if (extras) {
        fb_heap_free(extras->heap, extras->hitboxes.items);
        fb_heap_free(extras->heap, extras->hits.items);
        fb_heap_free(extras->heap, extras->graph.values);
        fb_heap_free(extras->heap, extras->requests);
        fb_heap_free(extras->heap, extras);
    }
    fb_release_compiled_set(playback->compiled);
    *playback = NEW_PLAYBACK;
}

FB_PlaybackInfo fb_playback_info(const Playback *playback)
{
    if (!playback)
        return (FB_PlaybackInfo){ .frame = NO_FRAME };
    const Clip *clip = playback->head.clip;
    const Clip *finished = fb_clip(playback->compiled, playback->finished);
    const Graph *graph = playback->compiled->graph;
    return (FB_PlaybackInfo){ .status = (FB_PlaybackStatus)playback->status,
                              .animationId = clip ? clip->id : 0,
                              .animation = clip ? clip->name : NULL,
                              .frame = fb_head_frame(&playback->head),
                              .frameCount = clip ? clip->frameCount : 0,
                              .frameTimeLeft = fb_seconds(playback->head.timeLeft),
                              .speed = fb_signed_speed(playback),
                              .freezeLeft = fb_seconds(playback->freeze),
                              .queueLength = fb_queue_length(playback),
                              .facing = fb_plain_facing(playback->facing),
                              .finished = finished ? finished->name : NULL,
                              .state = graph ? graph->def.states[playback->extras->graph.state].name : NULL,
                              .length = clip ? fb_route_ticks(&clip->route) / TICKS_PER_SECOND : 0,
                              .time = clip ? fb_route_time(playback) : 0,
                              .sustaining = clip && fb_is_sustaining(playback) };
}

bool fb_is_sustaining(const Playback *playback)
{
    const RoutePart *section = fb_is_active(playback) ? playback->head.clip->route.sustained : NULL;
    int frame = fb_head_frame(&playback->head);
    return section && section->from <= frame && frame <= section->to && fb_holds_sustain(playback);
}

bool fb_is_range_open(const Playback *playback, const char *type)
{
    const Clip *clip = playback->head.clip;
    for (int i = 0; fb_is_active(playback) && i < clip->eventCount; i++) {
        const FB_FrameEvent *event = &clip->events[i].def;
        if (event->frameCount && fb_event_covers(event, fb_head_frame(&playback->head)) &&
            fb_same_text(event->type, type))
            return true;
    }
    return false;
}
