/* The text that answers "why is this not playing?". */
#include "Support/animators.h"

static const char *explanation_of(FB_Animator *animator)
{
    static char text[1024];
    size_t length = FB_ExplainAnimator(animator, text, sizeof text);
    assert_int_equal(length, strlen(text));
    return text;
}

static FB_AnimationSet *moves(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "idle", .frameCount = 2, .loop = true);
    ADD(set, .name = "run", .frameCount = 4, .loop = true);
    ADD(set, .name = "taunt", .frameCount = 3, .holdLastFrame = true, .animsToBlock = FB_LIST("run"),
        .events = FB_ARRAY(FB_FrameEvent, { .type = "grin", .frame = 1, .frameCount = 1 }));
    return set;
}

TEST(an_explanation_gives_the_frame_open_ranges_and_queue)
{
    FB_Animator *animator = animator_of(moves());
    assert_string_equal(explanation_of(animator), "no animation\n");
    animator = animator_playing(moves(), "taunt");
    assert_ok(FB_StepAnimator(animator, 0.1) && FB_QueueAnimator(animator, "run") &&
              FB_QueueAnimator(animator, "idle"));
    assert_ok(FB_SetAnimatorSpeed(animator, 2) && FB_FreezeAnimator(animator, 0.5));
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_UP_LEFT));
    assert_string_equal(explanation_of(animator),
                        "taunt: frame 1 of 3, playing, speed 2, frozen for 0.50 s, facing up_left\n"
                        "open: grin\nqueue: run, idle\n");
}

TEST(the_first_explanation_already_knows_the_latest_refusal)
{
    FB_Animator *animator = animator_playing(moves(), "taunt");
    assert_ok(FB_StepAnimator(animator, 0.18) && !FB_PlayAnimator(animator, "run"));
    assert_contains(explanation_of(animator), "run: blocked by taunt, 0.12 s left\n");

    animator = animator_playing(moves(), "taunt");
    assert_ok(!FB_PlayAnimator(animator, "run") && FB_PlayAnimator(animator, "idle"));
    assert_contains(explanation_of(animator), "run: was blocked by taunt\n");
}

TEST(a_blocker_that_will_not_end_says_why)
{
    FB_Animator *animator = animator_playing(moves(), "taunt");
    assert_ok(FB_PauseAnimator(animator) && !FB_PlayAnimator(animator, "run"));
    assert_contains(explanation_of(animator), "run: blocked by taunt, which is paused\n");
    assert_ok(FB_ResumeAnimator(animator) && FB_SetAnimatorSpeed(animator, 0) && !FB_PlayAnimator(animator, "run"));
    assert_contains(explanation_of(animator), "run: blocked by taunt, which has a speed of 0\n");
    assert_ok(FB_SetAnimatorSpeed(animator, 1) && FB_StepAnimator(animator, 1) && !FB_PlayAnimator(animator, "run"));
    assert_contains(explanation_of(animator), "run: blocked by taunt, which holds its last frame\n");
}

TEST(the_latest_requests_come_newest_first_and_a_repeat_pushes_none_out)
{
    FB_Animator *animator = animator_of(moves());
    explanation_of(animator);
    assert_ok(FB_PlayAnimator(animator, "idle") && FB_PlayAnimator(animator, "taunt") &&
              FB_QueueAnimator(animator, "idle"));
    assert_ok(!FB_PlayAnimator(animator, "rnu"));
    for (int i = 0; i < 20; i++)
        assert_ok(!FB_TryPlayAnimator(animator, "taunt") && !FB_TryPlayAnimator(animator, "run"));
    assert_string_equal(strstr(explanation_of(animator), "latest"), "latest requests:\n"
                                                                    "  run: blocked by taunt, 0.30 s left\n"
                                                                    "  taunt: already playing\n"
                                                                    "  rnu: no such animation (did you mean \"run\"?)\n"
                                                                    "  idle: queued\n"
                                                                    "  taunt: started\n");
}

TEST(an_explanation_says_what_each_transition_waits_for)
{
    FB_AnimationSet *set = moves();
    SET_GRAPH(
        set,
        .states = FB_ARRAY(FB_GraphState, { .name = "Idle", .animation = "idle", .switchesTo = FB_LIST("Run") },
                           { .name = "Run", .animation = "run" }, { .name = "Taunt", .animation = "taunt" }),
        .parameters = FB_ARRAY(FB_GraphParameter, { .name = "speed" }, { .name = "won", .type = FB_PARAMETER_BOOL },
                               { .name = "mood", .type = FB_PARAMETER_STRING, .text = "calm" }),
        .transitions =
            FB_ARRAY(FB_Transition,
                     { .from = "Idle",
                       .to = "Run",
                       .conditions = FB_ARRAY(FB_Condition,
                                              { .parameter = "speed", .comparison = FB_IS_GREATER, .value = 0.1 }) },
                     { .from = "ANY",
                       .to = "Taunt",
                       .conditions = FB_ARRAY(FB_Condition, { .parameter = "won" }),
                       .type = FB_TRANSITION_AFTER_COMPLETE },
                     { .from = "Run", .to = "Idle" }));
    FB_Animator *animator = animator_of(set);
    assert_string_equal(explanation_of(animator), "idle: frame 0 of 2, playing\n"
                                                  "state: Idle; may switch to Run\n"
                                                  "speed = 0, won = false, mood = \"calm\"\n"
                                                  "Idle -> Run waits: speed > 0.1 is false\n"
                                                  "ANY -> Taunt waits: won is false\n");
    assert_ok(FB_SetAnimatorParameter(animator, "speed", 1) && FB_SetAnimatorParameter(animator, "won", true));
    assert_contains(explanation_of(animator), "Idle -> Run is ready\n", "ANY -> Taunt waits: idle has not ended\n");
    assert_ok(FB_PlayAnimator(animator, "taunt"));
    assert_contains(explanation_of(animator), "Idle -> Run waits: blocked by taunt, 0.30 s left\n");
}

TEST(an_explanation_names_the_side_that_is_kept)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "run", .frameCount = 2, .keepSide = true);
    FB_Animator *animator = animator_playing(set, "run");
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_LEFT));
    assert_contains(explanation_of(animator), "playing, facing left\n");
    assert_ok(FB_SetAnimatorFacing(animator, FB_FACING_UP));
    assert_contains(explanation_of(animator), "playing, facing up but shown facing left\n");
}

TEST(an_explanation_is_cut_to_fit_and_gives_its_whole_length)
{
    FB_Animator *animator = animator_playing(moves(), "run");
    char text[8];
    assert_int_equal(FB_ExplainAnimator(animator, text, sizeof text), strlen("run: frame 0 of 4, playing\n"));
    assert_string_equal(text, "run: fr");
    assert_int_equal(FB_ExplainAnimator(animator, NULL, 0), strlen("run: frame 0 of 4, playing\n"));
}
