#include "Animation/Playback/explain.h"

#include "Animation/Playback/graph_player.h"
#include "Animation/Playback/hitboxes.h"
#include "Animation/Playback/pose.h"
#include "Animation/Playback/seeking.h"
#include "Animation/Set/facing.h"
#include "Animation/Set/set.h"
#include "Core/text_buffer.h"

#include <string.h>

enum { LOGGED_REQUESTS = 5, LINE_CAPACITY = 160 };

/* The newest comes first. A request that repeats with the same outcome has one line, so it pushes no others out. */
typedef struct RequestLog {
    struct LoggedRequest {
        uint64_t key;
        char line[LINE_CAPACITY];
    } entries[LOGGED_REQUESTS];
    int count;
} RequestLog;

/* NULL if the guarding animation will end by itself. */
static const char *why_endless(const Playback *playback)
{
    if (playback->status != FB_STATUS_PLAYING)
        return playback->status == FB_STATUS_FINISHED ? "holds its last frame" : "is paused";
    if (playback->halted)
        return "has a speed of 0";
    if (fb_is_sustaining(playback))
        return "sustains until it is released";
    return playback->head.clip->loop ? "loops" : NULL;
}

static void append_time_left(TextBuffer *text, const Playback *playback)
{
    if (why_endless(playback)) {
        fb_append(text, ", which %s", why_endless(playback));
        return;
    }
    const Route *route = &playback->head.clip->route;
    double time = fb_route_time(playback);
    double ahead = playback->backwards ? time : fb_route_ticks(route) / TICKS_PER_SECOND - time;
    fb_append(text, ", %s%.2f s left", route->sustained && fb_holds_sustain(playback) ? "at least " : "",
              ahead / playback->speed + fb_seconds(playback->freeze));
}

static void append_blocker(TextBuffer *text, const Playback *playback)
{
    fb_append(text, "blocked by %s", playback->head.clip->name);
    append_time_left(text, playback);
}

static TextBuffer add_line(RequestLog *log, uint64_t key)
{
    int replaced = 0;
    while (replaced < log->count && log->entries[replaced].key != key)
        replaced++;
    replaced = SDL_min(replaced, LOGGED_REQUESTS - 1);
    log->count = SDL_max(log->count, replaced + 1);
    memmove(log->entries + 1, log->entries, (size_t)replaced * sizeof *log->entries);
    log->entries[0].key = key;
    return fb_text_buffer(log->entries[0].line, LINE_CAPACITY);
}

void fb_log_request(const Playback *playback, const Clip *clip, Outcome outcome)
{
    static const char *const OUTCOMES[] = { [OUTCOME_STARTED] = "started",
                                            [OUTCOME_QUEUED] = "queued",
                                            [OUTCOME_BLOCKED] = "",
                                            [OUTCOME_ALREADY_PLAYING] = "already playing",
                                            [OUTCOME_QUEUE_FULL] = "the queue is full" };
    TextBuffer line = add_line(playback->extras->requests, (uint64_t)clip->id << 8 | outcome);
    fb_append(&line, "%s: %s", clip->name, OUTCOMES[outcome]);
    if (outcome == OUTCOME_BLOCKED)
        append_blocker(&line, playback);
}

void fb_note_unknown_request(const Playback *playback, const char *name)
{
    if (!playback->extras || !playback->extras->requests)
        return;
    TextBuffer line = add_line(playback->extras->requests, fb_hash_bytes(name, strlen(name)));
    fb_append(&line, "%s: no such animation%s", name, fb_hint_for_animation(playback->compiled->set, name));
}

bool fb_keep_requests(Playback *playback, const PlaybackHost *host)
{
    if (playback->extras && playback->extras->requests)
        return true;
    if (!fb_playback_extras(playback, host))
        return false;
    RequestLog *log = playback->extras->requests = HEAP_NEW(host->heap, RequestLog);
    const Clip *refused = fb_clip(playback->compiled, playback->refused);
    if (!log || !refused)
        return log != NULL;

    /* The latest refusal is remembered even without a log, and opens it. */
    if (fb_is_blocked(playback, refused) && playback->head.clip->id == playback->refusedBy) {
        fb_log_request(playback, refused, OUTCOME_BLOCKED);
    } else {
        TextBuffer line = add_line(log, (uint64_t)refused->id << 8 | OUTCOME_BLOCKED);
        fb_append(&line, "%s: was blocked by %s", refused->name,
                  fb_name_text(&playback->compiled->set->names, playback->refusedBy));
    }
    return true;
}

/* With sections, the frame alone does not tell how far along it is. */
static void explain_route(TextBuffer *text, const Playback *playback)
{
    const Route *route = &playback->head.clip->route;
    fb_append(text, "route: %.2f of %.2f s", fb_route_time(playback), fb_route_ticks(route) / TICKS_PER_SECOND);
    const RoutePart *section = route->sustained;
    if (section && fb_is_sustaining(playback))
        fb_append(text, ", sustaining %d to %d", section->from, section->to);
    else if (section && fb_is_active(playback) && !fb_holds_sustain(playback))
        fb_append(text, ", released%s", fb_queue_length(playback) && !playback->released ? " by the queue" : "");
    fb_append(text, "\n");
}

static void explain_frame(TextBuffer *text, const Playback *playback)
{
    const Clip *clip = playback->head.clip;
    int count = 0;
    FB_Hitbox hurtbox;
    for (int cursor = 0; fb_next_hurtbox(playback, &cursor, &hurtbox); count++)
        fb_append(text, "%s%s", count ? ", " : "hurtboxes: ", hurtbox.name);
    if (clip->hurtboxCount)
        fb_append(text, "%s\n", count ? "" : "hurtboxes: none in this frame");
    if (!clip->motion || !fb_is_active(playback))
        return;
    SDL_FPoint motion = fb_frame_motion(clip, fb_head_frame(&playback->head), playback->facing);
    fb_append(text, "motion: %g, %g in this frame\n", motion.x, motion.y);
}

static void append_facing(TextBuffer *text, const Playback *playback)
{
    FB_Facing facing = fb_plain_facing(playback->facing);
    fb_append(text, ", facing %s", fb_facing_name(facing));
    if (!playback->head.clip)
        return;
    const FacingFrames *faced = &playback->head.clip->facings[playback->facing];
    FB_Facing shown = faced->mirrored ? fb_mirror_facing(faced->drawnFacing) : faced->drawnFacing;
    if (shown != facing && shown != FB_FACING_NONE)
        fb_append(text, " but shown facing %s", fb_facing_name(shown));
}

static void explain_head(TextBuffer *text, const Playback *playback, const char *remark)
{
    static const char *const STATUSES[] = { "", "playing", "paused", "finished", "stopped" };
    const Clip *clip = playback->head.clip;
    if (clip)
        fb_append(text, "%s: frame %d of %d, %s", clip->name, fb_head_frame(&playback->head), clip->frameCount,
                  STATUSES[playback->status]);
    else
        fb_append(text, "no animation");
    if (fb_signed_speed(playback) != 1)
        fb_append(text, ", speed %g", fb_signed_speed(playback));
    if (playback->freeze)
        fb_append(text, ", frozen for %.2f s", fb_seconds(playback->freeze));
    if (playback->facing != FB_FACING_NONE)
        append_facing(text, playback);
    fb_append(text, "%s\n", remark);
    if (clip && clip->route.hasSections)
        explain_route(text, playback);
    if (clip)
        explain_frame(text, playback);

    for (int i = 0; clip && fb_is_active(playback) && i < clip->eventCount; i++)
        if (clip->events[i].def.frameCount && fb_event_covers(&clip->events[i].def, fb_head_frame(&playback->head)))
            fb_append(text, "open: %s\n", clip->events[i].def.type);
    for (int i = 0; i < fb_queue_length(playback); i++)
        fb_append(text, "%s%s%s", i ? ", " : "queue: ", fb_clip(playback->compiled, playback->extras->queue[i])->name,
                  i + 1 == fb_queue_length(playback) ? "\n" : "");
}

static void append_value(TextBuffer *text, FB_ParameterType type, double number, const char *string)
{
    if (type == FB_PARAMETER_STRING)
        fb_append(text, "\"%s\"", string);
    else if (type >= FB_PARAMETER_BOOL)
        fb_append(text, "%s", number != 0 ? "true" : "false");
    else
        fb_append(text, "%g", number);
}

static void explain_edge(TextBuffer *text, const Playback *playback, const Edge *edge)
{
    const Graph *graph = playback->compiled->graph;
    fb_append(text, "%s -> %s ", edge->from == ANY_STATE ? "ANY" : edge->transition->from, edge->transition->to);
    int failing = fb_first_false_condition(playback, edge);
    bool afterComplete = edge->transition->type == FB_TRANSITION_AFTER_COMPLETE;

    if (failing >= 0) {
        const FB_Condition *condition = &edge->transition->conditions[failing];
        fb_append(text, "waits: %s", condition->parameter);
        if (condition->comparison != FB_IS_TRUE) {
            fb_append(text, " %s ", fb_comparison_symbol(condition->comparison));
            append_value(text, graph->def.parameters[edge->parameters[failing]].type, condition->value,
                         condition->text);
        }
        fb_append(text, " is false");
    } else if (afterComplete && fb_is_active(playback)) {
        fb_append(text, "waits: %s has not ended", playback->head.clip->name);
    } else if (!afterComplete && fb_is_blocked(playback, fb_clip(playback->compiled, graph->animations[edge->to]))) {
        fb_append(text, "waits: ");
        append_blocker(text, playback);
    } else {
        fb_append(text, "is ready");
    }
    fb_append(text, "\n");
}

static void explain_graph(TextBuffer *text, const Playback *playback)
{
    const Graph *graph = playback->compiled->graph;
    const GraphPlayer *player = &playback->extras->graph;
    const FB_GraphState *state = &graph->def.states[player->state];
    fb_append(text, "state: %s", state->name);
    if (player->fadeLeft)
        fb_append(text, ", fading in for %.2f s", fb_seconds(player->fadeLeft));
    for (int i = 0; i < fb_list_length(state->switchesTo); i++)
        fb_append(text, "%s%s", i ? ", " : "; may switch to ", state->switchesTo[i]);
    fb_append(text, "\n");

    for (int i = 0; i < graph->def.parameterCount; i++) {
        fb_append(text, "%s = ", graph->def.parameters[i].name);
        append_value(text, graph->def.parameters[i].type, player->values[i].number, player->values[i].text);
        fb_append(text, "%s", i + 1 < graph->def.parameterCount ? ", " : "\n");
    }
    for (int i = 0; i < graph->def.transitionCount; i++)
        if (fb_edge_leaves_state(&graph->edges[i], player->state))
            explain_edge(text, playback, &graph->edges[i]);
}

size_t fb_explain(Playback *playback, const PlaybackHost *host, const char *remark, char *text, size_t capacity)
{
    TextBuffer buffer = fb_text_buffer(text, capacity);
    if (!playback)
        return 0;
    explain_head(&buffer, playback, remark);
    if (playback->compiled->graph)
        explain_graph(&buffer, playback);
    const RequestLog *log = fb_keep_requests(playback, host) ? playback->extras->requests : NULL;
    for (int i = 0; log && i < log->count; i++)
        fb_append(&buffer, "%s  %s\n", i ? "" : "latest requests:\n", log->entries[i].line);
    return buffer.length;
}
