/* Runs a set's state graph for one playback: parameters, transitions, and the blending that they ask for. */
#ifndef FB_ANIMATION_PLAYBACK_GRAPH_PLAYER_H
#define FB_ANIMATION_PLAYBACK_GRAPH_PLAYER_H

#include "Animation/Playback/playback.h"

void fb_reset_parameter_values(const Graph *graph, ParameterValue *values);

/* `text` is for a string, and NULL for the rest. */
bool fb_set_parameter(Playback *playback, const char *name, double number, const char *text);

/* NULL if there is no such parameter, or no playback. */
const ParameterValue *fb_get_parameter(const Playback *playback, const char *name);

bool fb_can_switch_state(const Playback *playback, const char *state);
bool fb_switch_state(Playback *playback, const PlaybackHost *host, const char *state);

/* Takes the step's one transition, if any is ready. */
void fb_step_graph(Playback *playback, const PlaybackHost *host);

/* The afterComplete transition that would follow if the animation ended now, if any. */
const Edge *fb_find_completion_edge(const Playback *playback);
void fb_take_edge(Playback *playback, const PlaybackHost *host, const Edge *edge);

const Clip *fb_state_clip(const Playback *playback, int state);

/* The number of the first condition that does not hold, or -1. */
int fb_first_false_condition(const Playback *playback, const Edge *edge);

void fb_advance_blend(Playback *playback, Ticks dt);
void fb_end_fade(Playback *playback);

/* Whether the current state is drawn in another way than alone. */
static inline bool fb_state_blends(const Playback *playback)
{
    const Graph *graph = playback->compiled->graph;
    return graph && graph->def.states[playback->extras->graph.state].blendMode != FB_BLEND_OVERRIDE;
}

static inline bool fb_is_blending(const Playback *playback)
{
    return playback->extras && (playback->extras->graph.fadeLeft || playback->extras->graph.beneath.clip);
}

#endif
