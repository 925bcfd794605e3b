/* Definitions of pictures, animations and graphs. The good ones fit sheet.png, which has 8 by 4 cells of 8x8 pixels. */
#include "definitions.h"

static FB_Pivot any_pivot(void)
{
    if (one_in(2))
        return (FB_Pivot){ 0 };
    return (FB_Pivot){ (FB_Anchor)any_int(FB_ANCHOR_DEFAULT, FB_ANCHOR_BOTTOM_RIGHT), any_point(-4, 4) };
}

static SDL_Rect any_part_of_image(void)
{
    return (SDL_Rect){ any_int(0, 8), any_int(0, 1), any_int(4, 7), any_int(4, 7) };
}

static FB_Socket any_socket_def(int frames)
{
    FB_Socket socket = { .name = any_socket() };
    FILL(SDL_FPoint, socket.points, socket.pointCount, between(1, frames), any_point(0, 8));
    return socket;
}

FB_ColorSwap any_color_swap(void)
{
    return (FB_ColorSwap){ 0xFF0000, (uint32_t)any_int(1, 2) };
}

FB_SpriteData any_sprite(void)
{
    FB_SpriteData sprite = { .file = any_image(), .pivot = any_pivot() };
    if (!one_in(4))
        sprite.srcRect = any_part_of_image();
    FILL(FB_Socket, sprite.sockets, sprite.socketCount, below(2), any_socket_def(1));
    FILL(FB_ColorSwap, sprite.colorSwaps, sprite.colorSwapCount, one_in(6), any_color_swap());
    return sprite;
}

static FB_EventValue any_event_value(void)
{
    return (FB_EventValue){ ANY_TEXT("damage", "volume", "mask", "kind"), any_parameter_value(),
                            SOMETIMES(4, any_name()) };
}

static void make_hitbox(FB_FrameEvent *event)
{
    event->type = ANY_TEXT("hitbox");
    event->facing = SOMETIMES(10, any_facing());
    if (one_in(4))
        FILL(SDL_FRect, event->frameBoxes, event->frameBoxCount, SDL_clamp(event->frameCount, 1, 8), any_box());
    else
        event->box = (SDL_FRect){ any_float(-8, 8), any_float(-8, 8), any_float(8, 24), any_float(8, 24) };
}

static FB_FrameEvent any_frame_event(int frames)
{
    int frame = below(frames);
    FB_FrameEvent event = { .frame = any_int(frame, frame),
                            .frameCount = any_int(0, frames - frame),
                            .Callback = SOMETIMES(2, on_frame_event) };
    FILL(FB_EventValue, event.data, event.dataCount, below(2), any_event_value());
    switch (below(8)) {
    case 0:
        event.type = ANY_TEXT("sound");
        event.sound = any_sound();
        break;
    case 1:
        event.type = ANY_TEXT("vfx");
        event.effect = ANY_TEXT("dust");
        event.socket = SOMETIMES(3, any_socket());
        event.offset = any_point(-4, 4);
        break;
    case 2:
        event.type = ANY_TEXT("cancel");
        event.frameCount = any_int(1, frames - frame);
        event.allow = SOMETIMES(2, any_list(any_usual_animation));
        break;
    case 3:
    case 4:
        event.type = SOMETIMES(2, ANY_TEXT("glow"));
        break;
    default:
        make_hitbox(&event);
    }
    return event;
}

static FB_FrameData any_frame(void)
{
    FB_FrameData frame = { .file = SOMETIMES(3, any_image()),
                           .srcRect = any_part_of_image(),
                           .duration = SOMETIMES(2, any_double(0.02, 0.1)),
                           .pivot = any_pivot(),
                           .rotated = one_in(4) };
    if (one_in(3)) {
        frame.size = (SDL_Point){ any_int(10, 12), any_int(10, 12) };
        frame.trimOffset = (SDL_Point){ any_int(0, 2), any_int(0, 2) };
    }
    return frame;
}

static FB_AnimationData any_cells(int frames)
{
    FB_AnimationData data = { .sheet = ANY_TEXT("sheet.png"),
                              .srcRect = { any_int(0, 0), any_int(0, 0), any_int(8, 8), any_int(8, 8) },
                              .columns = any_int(0, 1) ? any_int(6, 6) : 0,
                              .rows = SOMETIMES(8, any_int(1, 2)),
                              .spacing = SOMETIMES(4, any_int(0, 1)),
                              .margin = SOMETIMES(4, any_int(0, 1)) };
    if (one_in(3)) {
        FILL(int, data.cells, data.cellCount, frames, any_int(0, 5));
    } else {
        data.startFrame = any_int(0, 1);
        data.frameCount = any_int(frames, frames);
    }
    if (one_in(6))
        FILL(FB_Facing, data.facingRows, data.facingRowCount, 2, nth ? FB_FACING_UP : (FB_Facing)any_int(1, 5));
    return data;
}

static FB_AnimationData any_pictures(int frames)
{
    FB_AnimationData data = { 0 };
    if (one_in(8)) {
        const char **files = TEMPORARY(const char *, frames + 1);
        for (int i = 0; i < frames; i++)
            files[i] = any_image();
        data.files = files;
    } else if (one_in(4)) {
        data.sheet = any_image();
        FILL(FB_FrameData, data.frames, data.frameCount, frames, any_frame());
    } else {
        data = any_cells(frames);
    }
    data.pivot = any_pivot();
    FILL(FB_Socket, data.sockets, data.socketCount, !one_in(4), any_socket_def(frames));
    return data;
}

static FB_AnimationData any_variant(int frames)
{
    FB_AnimationData variant = any_pictures(frames);
    variant.facingRows = NULL;
    variant.facingRowCount = 0;
    variant.facing = (FB_Facing)any_int(FB_FACING_LEFT, FB_FACING_UP_RIGHT);
    return variant;
}

static FB_Hurtbox any_hurtbox(int frames)
{
    FB_Hurtbox hurtbox = { .name = SOMETIMES(2, ANY_TEXT("head", "body")), .facing = SOMETIMES(10, any_facing()) };
    if (one_in(4)) {
        FILL(SDL_FRect, hurtbox.frameBoxes, hurtbox.frameBoxCount, frames, any_box());
        return hurtbox;
    }
    hurtbox.box = any_box();
    hurtbox.frame = any_int(0, frames - 1);
    hurtbox.frameCount = any_int(0, 1);
    return hurtbox;
}

static FB_AnimationData any_borrowed_frames(int frames)
{
    FB_AnimationData data = { .from = any_usual_animation(), .keepEvents = one_in(2), .pivot = any_pivot() };
    FILL(int, data.cells, data.cellCount, frames, any_int(0, 1));
    return data;
}

static const char *any_blocked_name(void)
{
    return ANY_TEXT(USUAL_ANIMATIONS, "*", "!die");
}

/* Each lies inside the one before. */
static FB_AnimationSection any_section(int depth, int frames, bool maySustain)
{
    FB_AnimationSection section = { .from = SDL_min(depth, frames - 1) };
    section.to = any_int(frames - 1, frames - 1);
    section.direction = (FB_Direction)any_int(FB_FORWARD, FB_PINGPONG_REVERSE);
    section.repeat = any_int(0, 2);
    section.sustain = maySustain && depth == 0 && one_in(2);
    return section;
}

FB_AnimationData any_animation_data(const char *name)
{
    int frames = between(1, 5);
    FB_AnimationData data = one_in(30) ? any_borrowed_frames(frames) : any_pictures(frames);
    data.name = ANY_TEXT(name);
    data.keepSide = one_in(4);
    FILL(FB_Hurtbox, data.hurtboxes, data.hurtboxCount, below(3), any_hurtbox(frames));
    FILL(SDL_FPoint, data.motion, data.motionCount, SOMETIMES(4, frames), any_point(-3, 3));
    if (!data.facingRows && one_in(4)) {
        data.facing = (FB_Facing)any_int(FB_FACING_RIGHT, FB_FACING_DOWN);
        FILL(FB_AnimationData, data.variants, data.variantCount, below(2), any_variant(frames));
    }
    if (one_in(2))
        data.fps = any_double(8, 40);
    else
        data.frameDuration = any_double(0, 0.1);
    data.speed = SOMETIMES(4, any_double(0, 2));
    data.direction = (FB_Direction)any_int(FB_FORWARD, FB_PINGPONG_REVERSE);
    data.loop = one_in(2);
    data.repeat = data.loop ? 0 : any_int(0, 3);
    data.holdLastFrame = !data.loop && one_in(4);
    data.nextAnimation = SOMETIMES(6, any_usual_animation());
    data.isDefault = SDL_strcmp(name, "idle") == 0 && !one_in(4);
    data.animsToBlock = SOMETIMES(3, any_list(any_blocked_name));
    FILL(FB_FrameEvent, data.events, data.eventCount, below(4), any_frame_event(frames));
    FILL(FB_AnimationSection, data.sections, data.sectionCount, SOMETIMES(3, between(1, 2)),
         any_section(nth, frames, !data.loop));
    return data;
}

FB_AnimationAmendment any_amendment(void)
{
    FB_AnimationAmendment amendment = { .name = any_animation(),
                                        .loopOn = one_in(4),
                                        .loopOff = one_in(6),
                                        .holdLastFrameOn = one_in(4),
                                        .holdLastFrameOff = one_in(6),
                                        .makeDefault = one_in(6),
                                        .speed = SOMETIMES(3, any_double(0, 2)),
                                        .nextAnimation = SOMETIMES(6, any_usual_animation()),
                                        .animsToBlock = SOMETIMES(4, any_list(any_blocked_name)),
                                        .pivot = any_pivot() };
    FILL(FB_Socket, amendment.sockets, amendment.socketCount, one_in(3), any_socket_def(1));
    FILL(FB_FrameEvent, amendment.events, amendment.eventCount, below(2), any_frame_event(between(1, 2)));
    FILL(FB_Hurtbox, amendment.hurtboxes, amendment.hurtboxCount, one_in(3), any_hurtbox(1));
    return amendment;
}

static FB_GraphState any_graph_state(int number)
{
    return (FB_GraphState){ .name = ANY_TEXT(FB_LIST(GRAPH_STATES)[number]),
                            .animation = any_usual_animation(),
                            .blendMode = (FB_BlendMode)SOMETIMES(2, any_int(FB_BLEND_OVERRIDE, FB_BLEND_TRANSLUCENT)),
                            .priority = any_int(0, 1),
                            .switchesTo = any_list(any_state) };
}

/* NUMBER_PARAMETERS are in the order of their types. */
static FB_GraphParameter any_graph_parameter(int type)
{
    if (type == FB_PARAMETER_STRING)
        return (FB_GraphParameter){ any_text_parameter(), FB_PARAMETER_STRING, .text = any_parameter_text() };
    return (FB_GraphParameter){ ANY_TEXT(FB_LIST(NUMBER_PARAMETERS)[type]), (FB_ParameterType)any_int(type, type),
                                .value = SOMETIMES(2, any_double(1, 1)) };
}

static FB_Condition any_condition(void)
{
    if (one_in(5))
        return (FB_Condition){ any_text_parameter(), (FB_Comparison)any_int(FB_IS_EQUAL, FB_IS_NOT_EQUAL),
                               .text = any_parameter_text() };
    if (one_in(2))
        return (FB_Condition){ .parameter = any_parameter() };
    return (FB_Condition){ ANY_TEXT("pace", "combo"), (FB_Comparison)any_int(FB_IS_EQUAL, FB_IS_GREATER_OR_EQUAL),
                           .value = any_parameter_value() };
}

static FB_Transition any_transition(void)
{
    FB_Transition transition = { .from = one_in(4) ? NULL : any_state(),
                                 .to = any_state(),
                                 .type = (FB_TransitionType)any_int(FB_TRANSITION_IMMEDIATE, FB_TRANSITION_SMOOTH),
                                 .priority = any_int(0, 1) };
    transition.transitionTime = transition.type == FB_TRANSITION_SMOOTH ? any_double(0, 0.4) : 0;
    FILL(FB_Condition, transition.conditions, transition.conditionCount, below(3), any_condition());
    return transition;
}

FB_StateGraphDef any_graph(void)
{
    FB_StateGraphDef graph = { .defaultState = SOMETIMES(2, any_state()) };
    FILL(FB_GraphState, graph.states, graph.stateCount, 4, any_graph_state(nth));
    FILL(FB_GraphParameter, graph.parameters, graph.parameterCount, FB_PARAMETER_STRING + 1, any_graph_parameter(nth));
    FILL(FB_Transition, graph.transitions, graph.transitionCount, below(6), any_transition());
    return graph;
}
