/*
 * A document's state graph. However the file spelled it, it reads as lists of parameters, states and transitions, with
 * the keys of parts.h. A state without an animationName plays the animation of its own name.
 */
#ifndef FB_EDITOR_MODEL_GRAPH_EDITS_H
#define FB_EDITOR_MODEL_GRAPH_EDITS_H

#include "Animation/Set/graph.h"
#include "Editor/Model/parts.h"
#include "Formats/Bank/bank.h"

#include <flipbook/state_graph.h>

/* The field's place among words such as fb_blend_mode_words, under any spelling that loads. 0 if absent. */
int fb_field_choice(const Document *document, Part part, const char *key, const char *const *words);

/* These return the new index, or -1. A name that is taken gets a number. The graph comes and goes with its states. */
int fb_add_state(Document *document, const char *name, const char *animation, const SDL_FPoint *position); /* or NULL */
int fb_add_parameter(Document *document, const char *name, FB_ParameterType type);
int fb_add_transition(Document *document, int fromState, int toState);
int fb_add_condition(Document *document, int transition, int parameter);

/* In the diagram, in pixels. States that were never placed, and ANY_STATE, are laid out on a ring. */
SDL_FPoint fb_state_position(const Document *document, int state);
bool fb_set_state_position(Document *document, int state, SDL_FPoint position);
bool fb_has_placed_states(const Document *document);

/* Forgets the places that were given by hand. */
bool fb_arrange_states(Document *document);

/* For a condition on a flag or a trigger, however it is spelled. */
bool fb_condition_wants_set(const Document *document, Part condition);
bool fb_set_condition_wants_set(Document *document, Part condition, bool set);

FB_ParameterType fb_parameter_type(const Document *document, int parameter);

/* These keep values and operators fit for the parameter's type. */
bool fb_set_parameter_type(Document *document, int parameter, FB_ParameterType type);
bool fb_set_condition_parameter(Document *document, Part condition, int parameter);

#endif
