/* Warnings about a state graph that is valid, but cannot do what it says. */
#ifndef FB_FORMATS_COMPILE_GRAPH_ADVICE_H
#define FB_FORMATS_COMPILE_GRAPH_ADVICE_H

#include "Formats/Compile/compilation.h"

/* It must have been read from `at` with no errors. */
void fb_advise_on_graph(FlatBank *flat, JsonAt at, const FB_StateGraphDef *def);

#endif
