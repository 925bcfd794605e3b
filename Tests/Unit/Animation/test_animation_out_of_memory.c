/* Each allocation in the life of a set and an animator fails in turn. */
#include "Support/animators.h"
#include "Support/failing_allocations.h"

static void create_animations(FB_AnimationSet *set)
{
    TRY_ADD(set, .name = "idle", .frameCount = 2, .loop = true,
            .facingRows = FB_ARRAY(FB_Facing, FB_FACING_UP, FB_FACING_LEFT));
    TRY_ADD(set, .name = "swing", .frameCount = 3, .animsToBlock = FB_LIST("idle"),
            .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 1, 1 }) }),
            .events =
                FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .frame = 1, .frameCount = 2, .box = { 0, 0, 1, 1 } }));
    FB_SetStateGraph(set, &(FB_StateGraphDef){ .states = FB_ARRAY(FB_GraphState, { .name = "idle" }),
                                               .parameters = FB_ARRAY(FB_GraphParameter, { .name = "speed" }) });
}

static bool live_a_life(void)
{
    FB_AnimationSet *set = FB_CreateAnimationSet(
        &(FB_AnimationSetDef){ .name = "Hero", .assetRoot = scratch_folder(), .CreateAnimations = create_animations });
    FB_Animator *first = FB_CreateAnimator(set);
    FB_Animator *second = first ? FB_CreateAnimator(set) : NULL;
    uint8_t bytes[256];
    char text[256];
    bool ok = second && FB_PlayAnimator(first, "swing") && FB_QueueAnimator(first, "idle") &&
              FB_StepAnimator(first, 0.1) &&
              FB_RestoreAnimatorState(second, bytes, FB_SaveAnimatorState(first, bytes, sizeof bytes)) &&
              FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "swing", .speed = 2 }) &&
              FB_CheckAnimationSet(set) && FB_StepAnimator(second, 5) && FB_ExplainAnimator(second, text, sizeof text);
    FB_DestroyAnimator(first);
    FB_DestroyAnimator(second);
    FB_DestroyAnimationSet(set);
    return ok;
}

TEST(animation_survives_every_failed_allocation_without_a_leak)
{
    empty_set();
    assert_true(fail_each_allocation(live_a_life) > 50);
}
