/* animation.h, animator.h and events.h, but for saved state. */
#include "definitions.h"

#include <string.h>

static FB_Request any_request(void)
{
    return (FB_Request)any_int(FB_REQUEST_PLAY, FB_REQUEST_IN_SYNC);
}

static FB_AnimationId any_id(void)
{
    return (FB_AnimationId)any_int(1, 4);
}

COMMAND(15, FB_SetAnimationSet, watched_object(), any_set());
COMMAND(50, FB_PlayAnimation, watched_object(), any_animation());
COMMAND(30, FB_TryPlayAnimation, watched_object(), any_animation());
COMMAND(20, FB_ForceAnimation, watched_object(), any_animation());
COMMAND(25, FB_QueueAnimation, watched_object(), any_animation());
COMMAND(25, FB_PlayAnimationInSync, watched_object(), any_animation());
COMMAND(20, FB_RequestAnimation, watched_object(), any_request(), any_id());
COMMAND(15, FB_StopAnimation, watched_object(), SOMETIMES(2, any_animation()));
COMMAND(8, FB_PauseAnimation, watched_object());
COMMAND(15, FB_ResumeAnimation, watched_object());
COMMAND(20, FB_SeekAnimation, watched_object(), any_int(0, 2));
COMMAND(10, FB_SeekAnimationTime, watched_object(), any_double(0, 0.2));
COMMAND(10, FB_ReleaseAnimationSustain, watched_object());
COMMAND(6, FB_ScatterAnimations, (FB_GameObject[]){ watched_object() }, 1, SOMETIMES(2, any_animation()));
COMMAND(15, FB_SetAnimationSpeed, watched_object(), any_double(-2, 4));
COMMAND(8, FB_FreezeAnimation, watched_object(), any_double(0, 0.2));
COMMAND(15, FB_SetFacing, watched_object(), any_facing());
COMMAND(30, FB_SetAnimationParameter, watched_object(), any_parameter(), any_parameter_value());
COMMAND(8, FB_SetAnimationParameterText, watched_object(), any_text_parameter(), any_parameter_text());
COMMAND(20, FB_SwitchGraphState, watched_object(), any_state());
COMMAND(3, FB_GetAnimationSet, any_object());
QUESTION(6, FB_IsAnimationPlaying, any_object(), any_animation());
QUESTION(4, FB_GetAnimationLength, any_set(), any_animation());
QUESTION(4, FB_GetAnimationName, any_object());
QUESTION(4, FB_GetAnimationFrame, any_object());
QUESTION(15, FB_GetAnimationInfo, any_object());
QUESTION(10, FB_IsAnimationRangeOpen, any_object(), any_event_type());
QUESTION(8, FB_GetAnimationParameter, any_object(), any_parameter());
QUESTION(4, FB_GetAnimationParameterText, any_object(), any_text_parameter());
QUESTION(6, FB_CanSwitchGraphState, any_object(), any_state());

COMMAND(120, FB_StepAnimator, any_animator(), any_step());
COMMAND(20, FB_PlayAnimator, watched_animator(), any_animation());
COMMAND(10, FB_TryPlayAnimator, watched_animator(), any_animation());
COMMAND(10, FB_ForceAnimator, watched_animator(), any_animation());
COMMAND(10, FB_QueueAnimator, watched_animator(), any_animation());
COMMAND(10, FB_PlayAnimatorInSync, watched_animator(), any_animation());
COMMAND(10, FB_RequestAnimator, watched_animator(), any_request(), any_id());
COMMAND(6, FB_StopAnimator, watched_animator(), SOMETIMES(2, any_animation()));
COMMAND(4, FB_PauseAnimator, watched_animator());
COMMAND(8, FB_ResumeAnimator, watched_animator());
COMMAND(10, FB_SeekAnimator, watched_animator(), any_int(0, 2));
COMMAND(5, FB_SeekAnimatorTime, watched_animator(), any_double(0, 0.2));
COMMAND(5, FB_ReleaseAnimatorSustain, watched_animator());
COMMAND(4, FB_ScatterAnimators, (FB_Animator *[]){ watched_animator() }, 1, SOMETIMES(2, any_animation()),
        (uint64_t)below(100));
COMMAND(8, FB_SetAnimatorSpeed, watched_animator(), any_double(-2, 4));
COMMAND(4, FB_FreezeAnimator, watched_animator(), any_double(0, 0.2));
COMMAND(4, FB_FlipAnimator, watched_animator(), any_flip());
COMMAND(6, FB_SetAnimatorFacing, watched_animator(), any_facing());
COMMAND(15, FB_SetAnimatorParameter, watched_animator(), any_parameter(), any_parameter_value());
COMMAND(5, FB_SetAnimatorParameterText, watched_animator(), any_text_parameter(), any_parameter_text());
COMMAND(10, FB_SwitchAnimatorGraphState, watched_animator(), any_state());
COMMAND(3, FB_SetAnimatorUserData, watched_animator(), host_renderer());
QUESTION(4, FB_GetAnimatorUserData, any_animator());
QUESTION(4, FB_IsAnimatorPlaying, any_animator(), any_animation());
QUESTION(8, FB_GetAnimatorInfo, any_animator());
QUESTION(8, FB_IsAnimatorRangeOpen, any_animator(), any_event_type());
QUESTION(6, FB_GetAnimatorParameter, any_animator(), any_parameter());
QUESTION(4, FB_GetAnimatorParameterText, any_animator(), any_text_parameter());
QUESTION(5, FB_CanSwitchAnimatorGraphState, any_animator(), any_state());
QUESTION(3, FB_GetFacingToward, any_float(-1, 1), any_float(-1, 1), one_in(2) ? 4 : any_int(8, 8));

ROW(8, FB_CreateAnimator)
{
    return has_room_for(ANIMATOR) ? done(join_cast(ANIMATOR, FB_CreateAnimator(any_set()), NULL)) : SKIPPED;
}

ROW(5, FB_DestroyAnimator)
{
    FB_Animator *animator = any_animator();
    leave_cast(ANIMATOR, animator);
    FB_DestroyAnimator(animator);
    return returned();
}

/* NULL if there is none. */
static const FB_AnimationEvent *polled_event(void)
{
    FB_AnimationEvent *event = OR_NULL(TEMPORARY(FB_AnimationEvent, 1));
    if (!FB_PollAnimatorEvent(any_animator(), event))
        return NULL;
    REQUIRE(event, "it gave an event, with nowhere to put it");
    observe_event(event);
    return event;
}

static const FB_AnimationEvent *polled_frame_event(void)
{
    const FB_AnimationEvent *event = polled_event();
    while (event && !event->frameEvent)
        event = polled_event();
    return event;
}

static const FB_FrameEvent *any_event_with_data(void)
{
    static const FB_EventValue DATA[] = { { "damage", 3, NULL }, { "kind", 0, "step" } };
    static const FB_FrameEvent OWN = { .data = DATA, .dataCount = 2 };
    const FB_AnimationEvent *event = polled_frame_event();
    return event ? event->frameEvent : OR_NULL(&OWN);
}

SHORT_ROW(15, FB_PollAnimatorEvent, answered(polled_event() != NULL));
QUESTION(8, FB_GetAnimatorMotion, any_animator());
QUESTION(15, FB_IsFrameEvent, polled_frame_event(), any_event_type());
QUESTION(4, FB_GetEventNumber, any_event_with_data(), ANY_TEXT("damage", "kind"), 0);
QUESTION(4, FB_GetEventText, any_event_with_data(), ANY_TEXT("damage", "kind"), NULL);

static Outcome list_hitboxes(Player player)
{
    int capacity = any_count(2);
    FB_Hitbox *hitboxes = OR_NULL(TEMPORARY(FB_Hitbox, SDL_max(capacity, 0)));
    int count = player.animator ? FB_GetAnimatorHitboxes(player.animator, hitboxes, capacity)
                                : FB_GetHitboxes(player.object, hitboxes, capacity);
    observe_hitboxes(hitboxes, SDL_min(count, capacity));
    return answered(OBSERVE(count));
}

SHORT_ROW(12, FB_GetHitboxes, list_hitboxes((Player){ .object = any_object() }));
SHORT_ROW(8, FB_GetAnimatorHitboxes, list_hitboxes((Player){ .animator = any_animator() }));

static Outcome list_hurtboxes(Player player)
{
    int capacity = any_count(2);
    FB_Hitbox *hurtboxes = OR_NULL(TEMPORARY(FB_Hitbox, SDL_max(capacity, 0)));
    int count = player.animator ? FB_GetAnimatorHurtboxes(player.animator, hurtboxes, capacity)
                                : FB_GetHurtboxes(player.object, hurtboxes, capacity);
    for (int i = 0; hurtboxes && i < SDL_min(count, capacity); i++) {
        OBSERVE(hurtboxes[i].box);
        OBSERVE(hurtboxes[i].name);
    }
    return answered(OBSERVE(count));
}

SHORT_ROW(12, FB_GetHurtboxes, list_hurtboxes((Player){ .object = any_object() }));
SHORT_ROW(8, FB_GetAnimatorHurtboxes, list_hurtboxes((Player){ .animator = any_animator() }));

static Outcome explain(Player player)
{
    size_t capacity = PICK(size_t, 0, 1, 30, 4000);
    char *text = OR_NULL(TEMPORARY(char, capacity));
    size_t length = player.animator ? FB_ExplainAnimator(player.animator, text, capacity)
                                    : FB_ExplainAnimation(player.object, text, capacity);
    REQUIRE(!text || !capacity || (OBSERVE(text) && strlen(text) == SDL_min(length, capacity - 1)),
            "the text does not have the length that was returned");
    return answered(length > 0);
}

SHORT_ROW(8, FB_ExplainAnimation, explain((Player){ .object = any_object() }));
SHORT_ROW(5, FB_ExplainAnimator, explain((Player){ .animator = any_animator() }));

ROW(6, FB_GetAnimatorSocketOffset)
{
    SDL_FPoint offset = { 0, 0 };
    bool found = FB_GetAnimatorSocketOffset(any_animator(), any_socket(), OR_NULL(&offset));
    OBSERVE(offset);
    return done(found);
}

ROW(8, FB_GetAnimatorPicture)
{
    FB_Picture picture = { 0 };
    if (!FB_GetAnimatorPicture(any_animator(), OR_NULL(&picture)))
        return FAILED;
    SDL_Rect part = picture.srcRect;
    REQUIRE(picture.page && part.x >= 0 && part.y >= 0 && part.x + part.w <= picture.page->w &&
                part.y + part.h <= picture.page->h,
            "the picture is not within its page");
    OBSERVE(picture.offset);
    return SUCCEEDED;
}

static FB_AnimationLayer any_animation_layer(void)
{
    return (FB_AnimationLayer){ any_set(), any_color(), one_in(2) };
}

ROW(8, FB_SetAnimationLayers)
{
    const FB_AnimationLayer *layers = NULL;
    int count = 0;
    FILL(FB_AnimationLayer, layers, count, below(3), any_animation_layer());
    return done(FB_SetAnimationLayers(watched_object(), layers, count));
}

ROW(2, FB_CreatePainter)
{
    return has_room_for(PAINTER) ? done(join_cast(PAINTER, FB_CreatePainter(OR_NULL(host_renderer())), NULL)) : SKIPPED;
}

ROW(1, FB_DestroyPainter)
{
    FB_Painter *painter = any_pointer(PAINTER);
    leave_cast(PAINTER, painter);
    FB_DestroyPainter(painter);
    return returned();
}

static const FB_DrawDef *any_draw_def(void)
{
    FB_DrawDef def = { .position = any_position(),
                       .scale = any_point(-2, 2),
                       .rotation = SOMETIMES(3, any_float(-360, 360)),
                       .tint = any_color(),
                       .transparency = any_float(0, 1) };
    FILL(FB_AnimationLayer, def.layers, def.layerCount, below(2), any_animation_layer());
    return OR_NULL(COPY(FB_DrawDef, def));
}

PROCEDURE(1, FB_ResetPainter, any_pointer(PAINTER));
COMMAND(2, FB_DrawAnimator, any_pointer(PAINTER), watched_animator(), any_draw_def());
