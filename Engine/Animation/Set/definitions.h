/* Deep copies of the definition structs, which must have been checked. Afterwards, look at `arena->failed`. */
#ifndef FB_ANIMATION_SET_DEFINITIONS_H
#define FB_ANIMATION_SET_DEFINITIONS_H

#include "Core/memory.h"

#include <flipbook/animation_set.h>
#include <flipbook/state_graph.h>

FB_Socket fb_copy_socket(Arena *arena, FB_Socket socket);
const FB_Socket *fb_copy_sockets(Arena *arena, const FB_Socket *sockets, int count);
FB_FrameEvent fb_copy_frame_event(Arena *arena, FB_FrameEvent event);
FB_AnimationData fb_copy_animation(Arena *arena, FB_AnimationData animation);
FB_AnimationAmendment fb_copy_amendment(Arena *arena, FB_AnimationAmendment amendment);
FB_StateGraphDef fb_copy_graph(Arena *arena, FB_StateGraphDef graph);

#endif
