/*
 * A bank can say some things in several ways. These rewrite it, in place, to say each in one, so that nothing after
 * them need know the others. What is wrong is left for the compiler to find. They fail only for lack of memory.
 */
#ifndef FB_FORMATS_BANK_SPELLING_H
#define FB_FORMATS_BANK_SPELLING_H

#include "Formats/Json/json_reading.h"

/* Each event gets its `data` as JSON, not as a string. A string that does not parse is an error. */
bool fb_normalise_sequence(const JsonAt *sequence);

/* It gets lists of objects with today's keys, a type for each parameter, and its switches on their states. */
bool fb_normalise_graph(const JsonAt *graph);

/* Both of those, for all that a bank has, with nothing reported. */
bool fb_normalise_bank(json_t *bank);

/* A bank's `graph`, or the bank itself if it has states at its top. Absent if it has neither. */
JsonAt fb_graph_of_bank(const JsonAt *bank);

#endif
