/* A state graph as its set holds it: checked, with names turned into numbers. graph_player.h runs it. */
#ifndef FB_ANIMATION_SET_GRAPH_H
#define FB_ANIMATION_SET_GRAPH_H

#include "Core/names.h"
#include "Core/ticks.h"

#include <flipbook/events.h>
#include <flipbook/state_graph.h>

enum { ANY_STATE = -1, PARAMETER_TEXT_CAPACITY = 64, MAX_GRAPH_ITEMS = 4096 };

typedef struct Edge {
    const FB_Transition *transition;
    int from, to;
    int targetPriority;
    const int *parameters; /* each condition's */
    Ticks fadeLength;
} Edge;

static inline bool fb_edge_leaves_state(const Edge *edge, int state)
{
    return edge->from == state || (edge->from == ANY_STATE && edge->to != state);
}

typedef struct Graph {
    FB_StateGraphDef def;
    int defaultState;
    FB_AnimationId *animations;       /* each state's; the set fills these in */
    Edge *edges;                      /* the one that would win comes first */
    Names stateNames, parameterNames; /* numbered as in `def`, but from 1 */
    HintCache *stateHints, *parameterHints;
    int references;
    Arena arena;
} Graph;

bool fb_check_graph(const FB_StateGraphDef *def);

/* It must have been checked. The caller gets the reference. */
Graph *fb_compile_graph(const FB_StateGraphDef *def);

/* Both take NULL. */
Graph *fb_retain_graph(Graph *graph);
void fb_release_graph(Graph *graph);

/* These give -1, with no error set. */
int fb_state_index(const Graph *graph, const char *name);
int fb_parameter_index(const Graph *graph, const char *name);

/* These give -1, with an error that suggests a name. */
int fb_find_state(const Graph *graph, const char *name);
int fb_find_parameter(const Graph *graph, const char *name);

/* Whether a parameter can hold this: `text` for a string, `value` for the rest. */
bool fb_check_parameter_value(const FB_GraphParameter *parameter, double value, const char *text);

/* "==", ">=" and so on; "" for FB_IS_TRUE. */
const char *fb_comparison_symbol(FB_Comparison comparison);

#endif
