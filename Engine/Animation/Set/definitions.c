#include "Animation/Set/definitions.h"

FB_Socket fb_copy_socket(Arena *arena, FB_Socket socket)
{
    socket.name = fb_arena_string(arena, socket.name);
    socket.points = ARENA_COPY(arena, socket.points, socket.pointCount);
    return socket;
}

const FB_Socket *fb_copy_sockets(Arena *arena, const FB_Socket *sockets, int count)
{
    FB_Socket *copy = ARENA_COPY(arena, sockets, count);
    for (int i = 0; copy && i < count; i++)
        copy[i] = fb_copy_socket(arena, copy[i]);
    return copy;
}

FB_FrameEvent fb_copy_frame_event(Arena *arena, FB_FrameEvent event)
{
    FB_EventValue *data = ARENA_COPY(arena, event.data, event.dataCount);
    for (int i = 0; data && i < event.dataCount; i++) {
        data[i].key = fb_arena_string(arena, data[i].key);
        data[i].text = fb_arena_string(arena, data[i].text);
    }
    event.data = data;
    event.type = event.type ? fb_arena_string(arena, event.type) : "gamelogic";
    event.sound = fb_arena_string(arena, event.sound);
    event.frameBoxes = ARENA_COPY(arena, event.frameBoxes, event.frameBoxCount);
    event.effect = fb_arena_string(arena, event.effect);
    event.socket = fb_arena_string(arena, event.socket);
    event.allow = fb_arena_list(arena, event.allow);
    return event;
}

static const FB_FrameEvent *copy_events(Arena *arena, const FB_FrameEvent *events, int count)
{
    FB_FrameEvent *copy = ARENA_COPY(arena, events, count);
    for (int i = 0; copy && i < count; i++)
        copy[i] = fb_copy_frame_event(arena, copy[i]);
    return copy;
}

static const FB_Hurtbox *copy_hurtboxes(Arena *arena, const FB_Hurtbox *hurtboxes, int count)
{
    FB_Hurtbox *copy = ARENA_COPY(arena, hurtboxes, count);
    for (int i = 0; copy && i < count; i++) {
        copy[i].name = fb_arena_string(arena, copy[i].name);
        copy[i].frameBoxes = ARENA_COPY(arena, copy[i].frameBoxes, copy[i].frameBoxCount);
    }
    return copy;
}

/* The part that a variant has too. */
static void copy_pictures(Arena *arena, FB_AnimationData *animation)
{
    FB_FrameData *frames = ARENA_COPY(arena, animation->frames, animation->frameCount);
    for (int i = 0; frames && i < animation->frameCount; i++)
        frames[i].file = fb_arena_string(arena, frames[i].file);
    animation->frames = frames;
    animation->files = fb_arena_list(arena, animation->files);
    animation->sheet = fb_arena_string(arena, animation->sheet);
    animation->from = fb_arena_string(arena, animation->from);
    animation->cells = ARENA_COPY(arena, animation->cells, animation->cellCount);
    animation->sockets = fb_copy_sockets(arena, animation->sockets, animation->socketCount);
}

FB_AnimationData fb_copy_animation(Arena *arena, FB_AnimationData animation)
{
    copy_pictures(arena, &animation);
    FB_AnimationData *variants = ARENA_COPY(arena, animation.variants, animation.variantCount);
    for (int i = 0; variants && i < animation.variantCount; i++)
        copy_pictures(arena, &variants[i]);
    animation.variants = variants;
    animation.facingRows = ARENA_COPY(arena, animation.facingRows, animation.facingRowCount);
    animation.name = fb_arena_string(arena, animation.name);
    animation.nextAnimation = fb_arena_string(arena, animation.nextAnimation);
    animation.animsToBlock = fb_arena_list(arena, animation.animsToBlock);
    animation.events = copy_events(arena, animation.events, animation.eventCount);
    animation.frameDurations = ARENA_COPY(arena, animation.frameDurations, animation.frameDurationCount);
    animation.hurtboxes = copy_hurtboxes(arena, animation.hurtboxes, animation.hurtboxCount);
    animation.motion = ARENA_COPY(arena, animation.motion, animation.motionCount);
    animation.sections = ARENA_COPY(arena, animation.sections, animation.sectionCount);
    return animation;
}

FB_AnimationAmendment fb_copy_amendment(Arena *arena, FB_AnimationAmendment amendment)
{
    amendment.name = fb_arena_string(arena, amendment.name);
    amendment.nextAnimation = fb_arena_string(arena, amendment.nextAnimation);
    amendment.animsToBlock = fb_arena_list(arena, amendment.animsToBlock);
    amendment.sockets = fb_copy_sockets(arena, amendment.sockets, amendment.socketCount);
    amendment.events = copy_events(arena, amendment.events, amendment.eventCount);
    amendment.hurtboxes = copy_hurtboxes(arena, amendment.hurtboxes, amendment.hurtboxCount);
    amendment.motion = ARENA_COPY(arena, amendment.motion, amendment.motionCount);
    amendment.sections = ARENA_COPY(arena, amendment.sections, amendment.sectionCount);
    return amendment;
}

static FB_Transition copy_transition(Arena *arena, FB_Transition transition)
{
    FB_Condition *conditions = ARENA_COPY(arena, transition.conditions, transition.conditionCount);
    for (int i = 0; conditions && i < transition.conditionCount; i++) {
        conditions[i].parameter = fb_arena_string(arena, conditions[i].parameter);
        conditions[i].text = fb_arena_string(arena, conditions[i].text);
    }
    transition.conditions = conditions;
    transition.from = fb_arena_string(arena, transition.from);
    transition.to = fb_arena_string(arena, transition.to);
    return transition;
}

FB_StateGraphDef fb_copy_graph(Arena *arena, FB_StateGraphDef graph)
{
    FB_GraphState *states = ARENA_COPY(arena, graph.states, graph.stateCount);
    for (int i = 0; states && i < graph.stateCount; i++) {
        states[i].name = fb_arena_string(arena, states[i].name);
        states[i].animation = states[i].animation ? fb_arena_string(arena, states[i].animation) : states[i].name;
        states[i].switchesTo = fb_arena_list(arena, states[i].switchesTo);
    }
    FB_GraphParameter *parameters = ARENA_COPY(arena, graph.parameters, graph.parameterCount);
    for (int i = 0; parameters && i < graph.parameterCount; i++) {
        parameters[i].name = fb_arena_string(arena, parameters[i].name);
        parameters[i].text = fb_arena_string(arena, parameters[i].text);
    }
    FB_Transition *transitions = ARENA_COPY(arena, graph.transitions, graph.transitionCount);
    for (int i = 0; transitions && i < graph.transitionCount; i++)
        transitions[i] = copy_transition(arena, transitions[i]);

    graph.defaultState = fb_arena_string(arena, graph.defaultState);
    graph.states = states;
    graph.parameters = parameters;
    graph.transitions = transitions;
    return graph;
}
