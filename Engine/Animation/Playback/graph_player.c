#include "Animation/Playback/graph_player.h"

#include "Animation/Playback/requests.h"
#include "Animation/Set/set.h"

#include <string.h>

void fb_reset_parameter_values(const Graph *graph, ParameterValue *values)
{
    for (int i = 0; i < graph->def.parameterCount; i++) {
        const FB_GraphParameter *parameter = &graph->def.parameters[i];
        values[i] = (ParameterValue){ .number = parameter->type == FB_PARAMETER_STRING ? 0 : parameter->value };
        if (parameter->text)
            SDL_strlcpy(values[i].text, parameter->text, sizeof values[i].text);
    }
}

/* The number of a state or a parameter; or -1, logged, since games seldom look at these calls' results. */
static int require(const Playback *playback, int (*find)(const Graph *, const char *), const char *name)
{
    const Graph *graph = playback->compiled->graph;
    if (!graph)
        fb_set_error("there is no \"%s\", because the set has no state graph", name ? name : "");
    int index = graph ? find(graph, name) : -1;
    if (index < 0)
        fb_log_set_error(playback->compiled->set);
    return index;
}

bool fb_set_parameter(Playback *playback, const char *name, double number, const char *text)
{
    int index = require(playback, fb_find_parameter, name);
    if (index < 0)
        return false;
    if (!fb_check_parameter_value(&playback->compiled->graph->def.parameters[index], number, text)) {
        fb_log_set_error(playback->compiled->set);
        return false;
    }
    ParameterValue value = { .number = number };
    SDL_strlcpy(value.text, text ? text : "", sizeof value.text);
    playback->extras->graph.values[index] = value;
    return true;
}

const ParameterValue *fb_get_parameter(const Playback *playback, const char *name)
{
    int index = playback ? require(playback, fb_find_parameter, name) : -1;
    return index < 0 ? NULL : &playback->extras->graph.values[index];
}

static bool holds(const FB_Condition *condition, const ParameterValue *value)
{
    double left = condition->text ? strcmp(value->text, condition->text) != 0 : value->number;
    double right = condition->text ? 0 : condition->value;
    switch (condition->comparison) {
    case FB_IS_TRUE:
        return value->number != 0 || *value->text;
    case FB_IS_EQUAL:
        return left == right;
    case FB_IS_NOT_EQUAL:
        return left != right;
    case FB_IS_LESS:
        return left < right;
    case FB_IS_LESS_OR_EQUAL:
        return left <= right;
    case FB_IS_GREATER:
        return left > right;
    case FB_IS_GREATER_OR_EQUAL:
        return left >= right;
    }
    return false;
}

int fb_first_false_condition(const Playback *playback, const Edge *edge)
{
    for (int i = 0; i < edge->transition->conditionCount; i++)
        if (!holds(&edge->transition->conditions[i], &playback->extras->graph.values[edge->parameters[i]]))
            return i;
    return -1;
}

const Clip *fb_state_clip(const Playback *playback, int state)
{
    return fb_clip(playback->compiled, playback->compiled->graph->animations[state]);
}

static const Edge *find_edge(const Playback *playback, bool atCompletion)
{
    const Graph *graph = playback->compiled->graph;
    for (int i = 0; graph && i < graph->def.transitionCount; i++) {
        const Edge *edge = &graph->edges[i];
        if (!fb_edge_leaves_state(edge, playback->extras->graph.state) || fb_first_false_condition(playback, edge) >= 0)
            continue;
        if (edge->transition->type == FB_TRANSITION_AFTER_COMPLETE
                ? atCompletion || playback->status == FB_STATUS_FINISHED
                : !atCompletion && !fb_is_blocked(playback, fb_state_clip(playback, edge->to)))
            return edge;
    }
    return NULL;
}

const Edge *fb_find_completion_edge(const Playback *playback)
{
    return find_edge(playback, true);
}

static FB_BlendMode state_mode(const Playback *playback)
{
    return playback->compiled->graph->def.states[playback->extras->graph.state].blendMode;
}

void fb_end_fade(Playback *playback)
{
    if (!playback->compiled->graph)
        return;
    GraphPlayer *player = &playback->extras->graph;
    player->fadeLeft = player->fadeLength = 0;
    player->outgoing = (Playhead){ 0 };
    if (state_mode(playback) == FB_BLEND_OVERRIDE)
        player->beneath = (Playhead){ 0 };
}

static void enter_state(Playback *playback, const PlaybackHost *host, int state, Ticks fadeLength)
{
    GraphPlayer *player = &playback->extras->graph;
    fb_end_fade(playback);
    FB_BlendMode oldMode = state_mode(playback);
    bool showedOwnAnimation = playback->head.clip == fb_state_clip(playback, player->state);
    player->state = state;

    if (oldMode == FB_BLEND_OVERRIDE && state_mode(playback) != FB_BLEND_OVERRIDE)
        player->beneath = playback->head;
    else
        player->outgoing = playback->head;
    player->outgoingMode = showedOwnAnimation ? oldMode : FB_BLEND_OVERRIDE;
    player->fadeLeft = player->fadeLength = fadeLength;
    if (!fadeLength)
        fb_end_fade(playback);
    fb_force_clip(playback, host, fb_state_clip(playback, state));
}

void fb_take_edge(Playback *playback, const PlaybackHost *host, const Edge *edge)
{
    for (int i = 0; i < edge->transition->conditionCount; i++)
        if (playback->compiled->graph->def.parameters[edge->parameters[i]].type == FB_PARAMETER_TRIGGER)
            playback->extras->graph.values[edge->parameters[i]].number = 0;
    enter_state(playback, host, edge->to, edge->fadeLength);
}

void fb_step_graph(Playback *playback, const PlaybackHost *host)
{
    const Edge *edge = find_edge(playback, false);
    if (edge)
        fb_take_edge(playback, host, edge);
}

/* The state's number, or -1 if the switch is refused. */
static int judge_switch(const Playback *playback, const char *name)
{
    int state = require(playback, fb_find_state, name);
    if (state < 0 || state == playback->extras->graph.state)
        return state;
    const FB_GraphState *current = &playback->compiled->graph->def.states[playback->extras->graph.state];
    if (!fb_list_has(current->switchesTo, name))
        fb_set_error_parts(name, ": the graph allows no switch to it from ", current->name);
    else if (fb_is_blocked(playback, fb_state_clip(playback, state)))
        fb_set_error_parts(name, ": blocked by ", playback->head.clip->name);
    else
        return state;
    return -1;
}

bool fb_can_switch_state(const Playback *playback, const char *state)
{
    return judge_switch(playback, state) >= 0;
}

bool fb_switch_state(Playback *playback, const PlaybackHost *host, const char *state)
{
    int target = judge_switch(playback, state);
    if (target >= 0 && target != playback->extras->graph.state)
        enter_state(playback, host, target, 0);
    return target >= 0;
}

/* Loops, sustains, or rests on its last frame. */
static void advance_silently(const Playback *playback, Playhead *head, Ticks dt)
{
    for (int entered = 0; head->clip && entered < MAX_FRAMES_PER_STEP; entered++) {
        if (dt < head->timeLeft) {
            head->timeLeft -= dt;
            return;
        }
        dt -= head->timeLeft;
        head->timeLeft = 0;
        HeadMove move = fb_move_head(playback->compiled, head, playback->backwards, true);
        if (move.turn == ROUTE_ENDS && !head->clip->loop)
            return;
        *head = move.to;
        head->timeLeft = fb_head_length(playback, head);
    }
}

void fb_advance_blend(Playback *playback, Ticks dt)
{
    GraphPlayer *player = &playback->extras->graph;
    if (playback->halted || playback->status == FB_STATUS_PAUSED)
        return;
    advance_silently(playback, &player->beneath, dt);
    advance_silently(playback, &player->outgoing, dt);
    player->fadeLeft -= SDL_min(dt, player->fadeLeft);
    if (!player->fadeLeft)
        fb_end_fade(playback);
}
