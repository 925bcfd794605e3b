/* Carries a playback over from one compiled set of its set to the next, reporting only what really ends or begins. */
#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/requests.h"
#include "Animation/Set/set.h"

static bool are_alike(const ClipEvent *a, const ClipEvent *b)
{
    return a->def.frame == b->def.frame && (a->def.frameCount > 0) == (b->def.frameCount > 0) &&
           fb_same_text(a->def.type, b->def.type) && a->def.Callback == b->def.Callback;
}

/* Events have no names, so the same one is that of the same type, first frame and callback, counted among its like. */
static const ClipEvent *same_event_in(const Clip *clip, const Clip *ownClip, const ClipEvent *event)
{
    int earlier = 0;
    for (const ClipEvent *other = ownClip->events; other < event; other++)
        earlier += are_alike(other, event);
    for (int i = 0; i < clip->eventCount; i++)
        if (are_alike(&clip->events[i], event) && earlier-- == 0)
            return &clip->events[i];
    return NULL;
}

/* The counterpart of an event of `from` that covers the frame of `to`, if there is one. */
static const ClipEvent *counterpart(const Playhead *from, const ClipEvent *event, const Playhead *to)
{
    const ClipEvent *same = same_event_in(to->clip, from->clip, event);
    return same && fb_event_covers(&same->def, fb_head_frame(to)) ? same : NULL;
}

/* Reports the ranges that cover the playback's frame, but have no open counterpart under the other head. */
static void report_unmatched_ranges(Playback *playback, const PlaybackHost *host, FB_AnimationEventKind kind,
                                    const Playhead *other)
{
    const Playhead *head = &playback->head;
    for (int i = 0; i < head->clip->eventCount; i++) {
        const ClipEvent *event = &head->clip->events[i];
        if (event->def.frameCount && fb_event_covers(&event->def, fb_head_frame(head)) &&
            !counterpart(head, event, other))
            fb_report(playback, host, kind, event);
    }
}

static Playhead carry_head(const Playback *playback, const Playhead *old, const CompiledSet *compiled)
{
    const Clip *clip = old->clip ? fb_clip(compiled, old->clip->id) : NULL;
    if (!clip)
        return (Playhead){ 0 };
    Playhead head = fb_carry_head(old, clip, SDL_min(fb_head_frame(old), clip->frameCount - 1));
    head.timeLeft = fb_rescale_time(old->timeLeft, fb_head_length(playback, old),
                                    fb_step_length(compiled, head.step, playback->speed));
    return head;
}

static void carry_hitboxes(PlaybackExtras *extras, const Playhead *old, const Playhead *head)
{
    int kept = 0;
    for (int i = 0; head->clip && i < extras->hitboxes.count; i++) {
        ActiveHitbox hitbox = extras->hitboxes.items[i];
        const ClipEvent *event = hitbox.open ? counterpart(old, hitbox.event, head) : NULL;
        if (!event)
            continue;
        hitbox.clip = head->clip;
        hitbox.event = event;

        /* A frame that has been tested is not tested again, or the box would outlast its range by a step. */
        if (hitbox.firstUntested <= hitbox.lastUntested)
            hitbox.firstUntested = hitbox.lastUntested = fb_head_frame(head);
        extras->hitboxes.items[kept++] = hitbox;
    }
    extras->hitboxes.count = kept;
}

static void carry_queue(PlaybackExtras *extras, const CompiledSet *compiled)
{
    int kept = 0;
    for (int i = 0; i < extras->queueLength; i++)
        if (fb_clip(compiled, extras->queue[i]))
            extras->queue[kept++] = extras->queue[i];
    extras->queueLength = kept;
}

static void carry_graph(Playback *playback, const CompiledSet *compiled, ParameterValue *values)
{
    GraphPlayer *player = &playback->extras->graph;
    const Graph *old = playback->compiled->graph;
    const Graph *graph = compiled->graph;
    GraphPlayer carried = { .values = values, .state = graph ? graph->defaultState : 0 };

    for (int i = 0; old && graph && i < old->def.parameterCount; i++) {
        int index = fb_parameter_index(graph, old->def.parameters[i].name);
        if (index >= 0 && graph->def.parameters[index].type == old->def.parameters[i].type)
            values[index] = player->values[i];
    }
    int state = old && graph ? fb_state_index(graph, old->def.states[player->state].name) : -1;
    if (state >= 0) {
        carried.state = state;
        carried.beneath = carry_head(playback, &player->beneath, compiled);
        carried.outgoing = carry_head(playback, &player->outgoing, compiled);
        carried.outgoingMode = player->outgoingMode;
        carried.fadeLeft = player->fadeLeft;
        carried.fadeLength = player->fadeLength;
    }
    fb_heap_free(playback->extras->heap, player->values);
    *player = carried;
}

static void open_new_hitboxes(Playback *playback, const PlaybackHost *host)
{
    const Clip *clip = playback->head.clip;
    int frame = fb_head_frame(&playback->head);
    for (int i = 0; i < clip->eventCount; i++) {
        const ClipEvent *event = &clip->events[i];
        if (event->effect != EFFECT_HITBOX || !fb_event_covers(&event->def, frame) ||
            fb_find_open_hitbox(playback, event))
            continue;
        if (!fb_show_hitbox(playback, event, frame))
            host->events.queue->ranOutOfMemory = true;
    }
}

static bool migrate(Playback *playback, const PlaybackHost *host, CompiledSet *compiled)
{
    ParameterValue *values = NULL;
    if (!fb_prepare_playback_for(playback, host, compiled, &values))
        return false;
    CompiledSet *oldCompiled = playback->compiled;
    const Clip *oldDefault = fb_default_clip(playback);
    Playhead old = playback->head;
    Playhead head = carry_head(playback, &old, compiled);

    if (!head.clip)
        fb_interrupt(playback, host);
    else if (fb_is_active(playback))
        report_unmatched_ranges(playback, host, FB_ANIMATION_RANGE_END, &head);
    if (playback->extras) {
        carry_hitboxes(playback->extras, &old, &head);
        if (!head.clip)
            playback->extras->queueLength = 0;
        carry_queue(playback->extras, compiled);
        carry_graph(playback, compiled, values);
    }
    playback->compiled = fb_retain_compiled_set(compiled);
    playback->head = head;

    if (head.clip && fb_is_active(playback)) {
        report_unmatched_ranges(playback, host, FB_ANIMATION_RANGE_BEGIN, &old);
        open_new_hitboxes(playback, host);
    }
    if (old.clip && !head.clip)
        fb_show_no_animation(playback);

    /* A new default takes over from the old one, or from nothing, but not from what the game chose to play. */
    const Clip *fallback = fb_default_clip(playback);
    bool showedDefault = head.clip && oldDefault && head.clip->id == oldDefault->id && fallback != head.clip;
    if (fallback && (!head.clip || showedDefault))
        fb_force_clip(playback, host, fallback);
    fb_release_compiled_set(oldCompiled);
    return true;
}

bool fb_catch_up(Playback *playback, const PlaybackHost *host)
{
    if (!playback->compiled->outdated)
        return true;
    CompiledSet *latest = fb_latest_compiled_set(playback->compiled->set);
    if (latest->outdated) /* for want of memory */
        return false;
    return latest == playback->compiled || migrate(playback, host, latest);
}
