/*
 * A state graph chooses a set's animations. Each state has one, which takes the place of the default animation.
 * In a simple graph the game asks for switches, and `switchesTo` says which are allowed. In a graph with parameters
 * the game sets those, and in each step at most one transition whose conditions hold is taken. One graph can do both.
 */
#ifndef FLIPBOOK_STATE_GRAPH_H
#define FLIPBOOK_STATE_GRAPH_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef enum FB_ParameterType {
    FB_PARAMETER_FLOAT,
    FB_PARAMETER_INT,
    FB_PARAMETER_BOOL,
    FB_PARAMETER_TRIGGER, /* a bool that the transition which uses it resets */
    FB_PARAMETER_STRING   /* of at most 63 bytes */
} FB_ParameterType;

typedef struct FB_GraphParameter {
    const char *name;
    FB_ParameterType type;
    double value;     /* to start with */
    const char *text; /* a string's */
} FB_GraphParameter;

typedef enum FB_BlendMode {
    FB_BLEND_OVERRIDE,   /* drawn alone */
    FB_BLEND_ADDITIVE,   /* adds its light to the latest override state, which plays on silently beneath */
    FB_BLEND_TRANSLUCENT /* drawn over that state at half strength. In a bank, "blend" */
} FB_BlendMode;

typedef struct FB_GraphState {
    const char *name;
    const char *animation; /* NULL: the one named like the state */
    FB_BlendMode blendMode;
    int priority;                  /* settles a tie between transitions, by their targets */
    const char *const *switchesTo; /* the states that the game may ask for from here */
} FB_GraphState;

typedef enum FB_Comparison {
    FB_IS_TRUE, /* not zero, or not empty */
    FB_IS_EQUAL,
    FB_IS_NOT_EQUAL,
    FB_IS_LESS,
    FB_IS_LESS_OR_EQUAL,
    FB_IS_GREATER,
    FB_IS_GREATER_OR_EQUAL
} FB_Comparison;

typedef struct FB_Condition {
    const char *parameter;
    FB_Comparison comparison;
    double value;
    const char *text; /* to compare a string with */
} FB_Condition;

typedef enum FB_TransitionType {
    FB_TRANSITION_IMMEDIATE,
    FB_TRANSITION_AFTER_COMPLETE, /* at the end of the animation or its cycle; never blocked */
    FB_TRANSITION_SMOOTH          /* at once, with a cross-fade */
} FB_TransitionType;

/*
 * The highest priority wins, then the highest target priority, then the first listed. One whose animation is blocked
 * waits, and meanwhile a lower one can go.
 */
typedef struct FB_Transition {
    const char *from; /* NULL or "ANY": every state but `to` */
    const char *to;
    const FB_Condition *conditions; /* all must hold */
    int conditionCount;
    FB_TransitionType type;
    double transitionTime; /* of the cross-fade. 0: 0.1 s */
    int priority;
} FB_Transition;

typedef struct FB_StateGraphDef {
    const char *defaultState; /* NULL: the first */
    const FB_GraphState *states;
    int stateCount;
    const FB_GraphParameter *parameters;
    int parameterCount;
    const FB_Transition *transitions;
    int transitionCount;
} FB_StateGraphDef;

/* Gives the set this graph in place of any other. Its animations can be added before or after. */
bool FB_SetStateGraph(FB_AnimationSet *set, const FB_StateGraphDef *graph);

FB_END_DECLARATIONS

#endif
