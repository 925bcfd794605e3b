/* Carries a playback over from one snapshot of its set to the next, reporting only what really ends or begins. */
#include "Animation/graph_player.h"
#include "Animation/hitboxes.h"
#include "Animation/requests.h"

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
static void report_unmatched_ranges(Playback *playback, const EventSink *sink, FB_AnimationEventKind kind,
                                    const Playhead *other)
{
    const Playhead *head = &playback->head;
    for (int i = 0; i < head->clip->eventCount; i++) {
        const ClipEvent *event = &head->clip->events[i];
        if (event->def.frameCount && fb_event_covers(&event->def, fb_head_frame(head)) &&
            !counterpart(head, event, other))
            fb_report(playback, sink, kind, event);
    }
}

static Playhead carry_head(const Playback *playback, const Playhead *old, const Snapshot *snapshot)
{
    const Clip *clip = old->clip ? fb_clip(snapshot, old->clip->id) : NULL;
    if (!clip)
        return (Playhead){ 0 };
    int frame = SDL_min(fb_head_frame(old), clip->frameCount - 1);
    Playhead head = { .clip = clip,
                      .step = fb_step_of(clip, frame, fb_heads_back(old->clip, old->step)),
                      .pass = clip->loop ? 0 : SDL_min(old->pass, clip->passes - 1) };
    if (old->timeLeft)
        head.timeLeft = fb_rescale_time(old->timeLeft, fb_head_length(playback, old),
                                        fb_step_length(snapshot, head.step, playback->speed));
    return head;
}

static void carry_openings(PlaybackExtras *extras, const Playhead *old, const Playhead *head)
{
    int kept = 0;
    for (int i = 0; head->clip && i < extras->openings.count; i++) {
        Opening opening = extras->openings.items[i];
        const ClipEvent *event = opening.open ? counterpart(old, opening.event, head) : NULL;
        if (event)
            extras->openings.items[kept++] =
                (Opening){ head->clip, event, opening.serial, fb_head_frame(head), fb_head_frame(head), true };
    }
    extras->openings.count = kept;
}

static void carry_queue(PlaybackExtras *extras, const Snapshot *snapshot)
{
    int kept = 0;
    for (int i = 0; i < extras->queueLength; i++)
        if (fb_clip(snapshot, extras->queue[i]))
            extras->queue[kept++] = extras->queue[i];
    extras->queueLength = kept;
}

static void carry_graph(Playback *playback, const Snapshot *snapshot, ParameterValue *values)
{
    GraphPlayer *player = &playback->extras->graph;
    const Graph *old = playback->snapshot->graph;
    const Graph *graph = snapshot->graph;
    GraphPlayer carried = { .values = values, .state = graph ? graph->defaultState : 0 };

    for (int i = 0; old && graph && i < old->def.parameterCount; i++) {
        int index = fb_find_parameter(&graph->def, old->def.parameters[i].name);
        if (index >= 0 && graph->def.parameters[index].type == old->def.parameters[i].type)
            values[index] = player->values[i];
    }
    int state = old && graph ? fb_find_state(&graph->def, old->def.states[player->state].name) : -1;
    if (state >= 0) {
        carried.state = state;
        carried.beneath = carry_head(playback, &player->beneath, snapshot);
    }
    SDL_free(player->values);
    *player = carried;
}

static void reopen_hitboxes(Playback *playback, const EventSink *sink)
{
    const Clip *clip = playback->head.clip;
    int frame = fb_head_frame(&playback->head);
    for (int i = 0; i < clip->eventCount; i++)
        if (clip->events[i].effect == EFFECT_HITBOX && fb_event_covers(&clip->events[i].def, frame) &&
            !fb_show_hitbox(playback, &clip->events[i], frame))
            sink->queue->ranOutOfMemory = true;
}

bool fb_migrate_playback(Playback *playback, const EventSink *sink, Snapshot *snapshot)
{
    ParameterValue *values = NULL;
    if (!fb_prepare_playback_for(playback, snapshot, &values))
        return false;
    Snapshot *oldSnapshot = playback->snapshot;
    const Clip *oldDefault = fb_default_clip(playback);
    Playhead old = playback->head;
    Playhead head = carry_head(playback, &old, snapshot);

    if (!head.clip)
        fb_interrupt(playback, sink);
    else if (fb_is_active(playback))
        report_unmatched_ranges(playback, sink, FB_ANIMATION_RANGE_END, &head);
    if (playback->extras) {
        carry_openings(playback->extras, &old, &head);
        if (!head.clip)
            playback->extras->queueLength = 0;
        carry_queue(playback->extras, snapshot);
        carry_graph(playback, snapshot, values);
    }
    playback->snapshot = fb_retain_snapshot(snapshot);
    playback->head = head;

    if (head.clip && fb_is_active(playback)) {
        report_unmatched_ranges(playback, sink, FB_ANIMATION_RANGE_BEGIN, &old);
        reopen_hitboxes(playback, sink);
    }
    if (old.clip && !head.clip)
        fb_show_default_sprite(playback);

    /* A new default takes over from the old one, or from nothing, but not from what the game chose to play. */
    const Clip *fallback = fb_default_clip(playback);
    bool showedDefault = head.clip && oldDefault && head.clip->id == oldDefault->id && fallback != head.clip;
    if (fallback && (!head.clip || showedDefault))
        fb_force_clip(playback, sink, fallback);
    fb_release_snapshot(oldSnapshot);
    return true;
}
