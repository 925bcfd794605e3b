/*
 * The input is a saved state without its checksum, which is added here so that the checks behind it are reached.
 * A refusal must change nothing, and whatever is accepted must play, move to a changed set, and save again.
 */
#include "Fuzz/harness.h"

#include "Animation/Playback/pose.h"
#include "Animation/Set/set.h"
#include "Animation/animator.h"

#include <stdlib.h>
#include <string.h>

enum { CAPACITY = 1 << 13 };

typedef struct State {
    uint8_t bytes[2 * CAPACITY];
    size_t size;
} State;

static void add(FB_AnimationSet *set, FB_AnimationData animation)
{
    animation.sheet = "sheet.png";
    animation.srcRect = (SDL_Rect){ 0, 0, 8, 8 };
    FB_AddAnimation(set, &animation);
}

static void create_animations(FB_AnimationSet *set)
{
    add(set, (FB_AnimationData){ .name = "a", .frameCount = 3, .loop = true, .direction = FB_PINGPONG });
    add(set,
        (FB_AnimationData){
            .name = "b",
            .frameCount = 4,
            .repeat = 2,
            .sections = FB_ARRAY(FB_AnimationSection, { 1, 3, FB_PINGPONG, .sustain = true }, { 2, 3, .repeat = 3 }),
            .animsToBlock = FB_LIST("a"),
            .events = FB_ARRAY(FB_FrameEvent,
                               { .type = "hitbox",
                                 .frameCount = 2,
                                 .frameBoxes = FB_ARRAY(SDL_FRect, { 0, 0, 2, 2 }, { 1, 1, 2, 2 }) },
                               { .type = "hitbox", .frame = 1, .box = { 0, 0, 4, 4 } },
                               { .type = "cancel", .frame = 3, .frameCount = 1 }) });
    add(set, (FB_AnimationData){
                 .name = "c",
                 .frameCount = 1,
                 .holdLastFrame = true,
                 .facing = FB_FACING_RIGHT,
                 .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .frameCount = 1, .box = { 0, 0, 1, 1 } }) });
    FB_SetStateGraph(
        set,
        &(FB_StateGraphDef){
            .states = FB_ARRAY(FB_GraphState, { .name = "a" }, { .name = "b", .blendMode = FB_BLEND_ADDITIVE },
                               { .name = "c" }),
            .parameters =
                FB_ARRAY(FB_GraphParameter, { .name = "t", .type = FB_PARAMETER_TRIGGER },
                         { .name = "n", .type = FB_PARAMETER_INT }, { .name = "s", .type = FB_PARAMETER_STRING }),
            .transitions = FB_ARRAY(
                FB_Transition,
                { .to = "b", .conditions = FB_ARRAY(FB_Condition, { .parameter = "t" }), .type = FB_TRANSITION_SMOOTH },
                { .to = "c", .conditions = FB_ARRAY(FB_Condition, { .parameter = "s" }), .type = FB_TRANSITION_SMOOTH },
                { .to = "a",
                  .conditions = FB_ARRAY(FB_Condition, { .parameter = "n" }),
                  .type = FB_TRANSITION_AFTER_COMPLETE }) });
}

static FB_AnimationSet *shared_set(void)
{
    static FuzzInput noFile = { .path = "none" };
    static FB_AnimationSet *set;
    if (!set)
        set = FB_CreateAnimationSet(&(FB_AnimationSetDef){
            .name = "f", .CreateAnimations = create_animations, .assetReader = fuzz_reader(&noFile) });
    fuzz_require(set, "the set loads");
    return set;
}

static void save(FB_Animator *animator, State *state)
{
    state->size = FB_SaveAnimatorState(animator, state->bytes, sizeof state->bytes);
    fuzz_require(state->size, "the state saves");
}

static void require_state(FB_Animator *animator, const State *expected, const char *what)
{
    State state;
    save(animator, &state);
    fuzz_require(state.size == expected->size && memcmp(state.bytes, expected->bytes, state.size) == 0, what);
}

static void look_at(FB_Animator *animator)
{
    Pose poses[MAX_POSES];
    for (int i = fb_get_poses(fb_animator_playback(animator), poses) - 1; i >= 0; i--)
        fuzz_require(poses[i].frame >= 0 && poses[i].frame < poses[i].clip->frameCount && poses[i].opacity >= 0 &&
                         poses[i].opacity <= 1,
                     "a pose can be drawn");
    FB_Hitbox hitboxes[2];
    FB_GetAnimatorHitboxes(animator, hitboxes, 2);
    char text[256];
    FB_ExplainAnimator(animator, text, sizeof text);

    State state;
    save(animator, &state);
    fuzz_require(FB_RestoreAnimatorState(animator, state.bytes, state.size), "its own state restores");
    require_state(animator, &state, "saving and restoring changes nothing");
}

static void play_on(FB_Animator *animator)
{
    look_at(animator);
    FB_StepAnimator(animator, 0.002);
    look_at(animator);
    FB_SetAnimatorSpeed(animator, -1);
    FB_StepAnimator(animator, 0.2);
    FB_SetAnimatorSpeed(animator, 2);
    FB_PlayAnimatorInSync(animator, "c");
    FB_StepAnimator(animator, 0.3);
    fuzz_require(fb_recompile_set(shared_set(), false), "the set compiles again");
    look_at(animator);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    SDL_LogSetAllPriority(SDL_LOG_PRIORITY_CRITICAL);
    if (size > CAPACITY)
        return 0;
    uint8_t *sealed = SDL_malloc(size + 4);
    FB_Animator *animator = FB_CreateAnimator(shared_set());
    if (!sealed || !animator)
        abort();
    uint32_t checksum = SDL_SwapLE32(SDL_crc32(0, bytes, size));
    memcpy(sealed, bytes, size);
    memcpy(sealed + size, &checksum, 4);

    State before;
    save(animator, &before);
    if (FB_RestoreAnimatorState(animator, sealed, size + 4))
        play_on(animator);
    else
        require_state(animator, &before, "a refusal changes nothing");
    FB_DestroyAnimator(animator);
    SDL_free(sealed);
    return 0;
}
