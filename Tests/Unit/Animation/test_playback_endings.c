/* What follows when an animation finishes, and switching to another in mid-stride. */
#include "Support/animators.h"

static FB_AnimationSet *with_shot(FB_AnimationData shot)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "idle", .frameCount = 2, .loop = true, .isDefault = true);
    ADD(set, .name = "land", .frameCount = 2);
    ADD(set, .name = "cheer", .frameCount = 2);
    shot.name = "shoot";
    shot.frameCount = 3;
    assert_ok(add_on_sheet(set, shot));
    return set;
}

TEST(the_queue_comes_before_the_next_animation)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ .nextAnimation = "land" }), "shoot");
    assert_ok(FB_QueueAnimator(animator, "cheer") && FB_QueueAnimator(animator, "shoot"));
    assert_step(animator, 0.8,
                "finished shoot, started cheer, finished cheer, started shoot, finished shoot, started land");
}

TEST(the_next_animation_comes_before_holding_and_is_never_blocked)
{
    FB_AnimationData shot = { .nextAnimation = "land", .holdLastFrame = true, .animsToBlock = FB_LIST("*") };
    FB_Animator *animator = animator_playing(with_shot(shot), "shoot");
    assert_step(animator, 0.3, "finished shoot, started land");
}

TEST(holding_the_last_frame_comes_before_the_default)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ .holdLastFrame = true }), "shoot");
    assert_step(animator, 9, "finished shoot");
    assert_shows(animator, "shoot 2 finished");
}

TEST(the_default_follows_once_the_last_frame_has_had_its_full_time)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ 0 }), "shoot");
    assert_step(animator, 0.299, "");
    assert_step(animator, 0.001, "finished shoot, started idle");
}

TEST(a_default_that_finishes_stays_on_its_last_frame)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ .isDefault = true }), NULL);
    assert_step(animator, 9, "finished shoot");
    assert_shows(animator, "shoot 2 finished");
}

TEST(a_loop_finishes_at_the_end_of_its_cycle_only_if_something_is_queued)
{
    FB_AnimationData shot = { .loop = true, .direction = FB_PINGPONG, .nextAnimation = "land" };
    FB_Animator *animator = animator_playing(with_shot(shot), "shoot");
    assert_step(animator, 0.4, "looped shoot");
    assert_ok(FB_QueueAnimator(animator, "cheer"));
    assert_step(animator, 0.399, "");
    assert_step(animator, 0.001, "finished shoot, started cheer");
}

TEST(the_queue_waits_for_every_pass)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ .repeat = 2 }), "shoot");
    assert_ok(FB_QueueAnimator(animator, "cheer"));
    assert_step(animator, 0.5, "");
    assert_step(animator, 0.1, "finished shoot, started cheer");
}

TEST(the_animation_that_finished_is_known_for_that_step_alone)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ 0 }), "shoot");
    assert_ok(FB_StepAnimator(animator, 0.3) && FB_PlayAnimator(animator, "land"));
    assert_string_equal(FB_GetAnimatorInfo(animator).finished, "shoot");
    assert_ok(FB_StepAnimator(animator, 0));
    assert_null(FB_GetAnimatorInfo(animator).finished);
}

TEST(a_switch_keeps_frame_time_status_and_queue)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ 0 }), "land");
    assert_ok(FB_QueueAnimator(animator, "cheer") && FB_StepAnimator(animator, 0.13) && FB_PauseAnimator(animator));
    assert_ok(FB_PlayAnimatorInSync(animator, "shoot"));
    assert_events(animator, "interrupted land, started shoot");
    assert_shows(animator, "shoot 1 paused");
    assert_fails(FB_PlayAnimatorInSync(animator, "shoot"), "already playing");
    assert_ok(FB_ResumeAnimator(animator));
    assert_step(animator, 0.169, "");
    assert_step(animator, 0.001, "finished shoot, started cheer");
}

TEST(a_switch_to_other_timing_wraps_the_frame_and_keeps_the_part_shown)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ .frameDuration = 1 }), "shoot");
    assert_ok(FB_StepAnimator(animator, 2.25) && FB_PlayAnimatorInSync(animator, "land"));
    assert_shows(animator, "land 0 playing");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.075);
}

TEST(a_switch_between_ping_pongs_keeps_the_pass_and_the_heading)
{
    FB_AnimationSet *set = with_shot((FB_AnimationData){ .direction = FB_PINGPONG });
    ADD(set, .name = "sway", .frameCount = 3, .direction = FB_PINGPONG);
    FB_Animator *animator = animator_playing(set, "shoot");
    assert_ok(FB_StepAnimator(animator, 0.3) && FB_PlayAnimatorInSync(animator, "sway") &&
              FB_StepAnimator(animator, 0.1));
    assert_shows(animator, "sway 0 playing");
    assert_step(animator, 0.1, "finished sway, started idle");
}

TEST(a_switch_opens_ranges_but_fires_no_point_a_second_time)
{
    FB_AnimationData shot = { .events = FB_ARRAY(FB_FrameEvent, { .type = "step", .frame = 1 },
                                                 { .type = "aim", .frameCount = 2 }) };
    FB_Animator *animator = animator_playing(with_shot(shot), "land");
    assert_ok(FB_StepAnimator(animator, 0.1) && FB_PlayAnimatorInSync(animator, "shoot") &&
              FB_PlayAnimatorInSync(animator, "land"));
    assert_events(
        animator,
        "interrupted land, started shoot, begin shoot 0 aim, end shoot 0 aim, interrupted shoot, started land");
}

TEST(a_switch_with_nothing_active_starts_from_the_beginning)
{
    FB_Animator *animator = animator_playing(with_shot((FB_AnimationData){ .holdLastFrame = true }), "shoot");
    assert_ok(FB_StepAnimator(animator, 1) && FB_PlayAnimatorInSync(animator, "land"));
    assert_shows(animator, "land 0 playing");
}

TEST(an_animation_is_playing_from_its_start_to_its_finish_even_while_paused)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "run", .frameCount = 2, .loop = true);
    ADD(set, .name = "fall", .frameCount = 1, .holdLastFrame = true);
    FB_Animator *animator = animator_of(set);
    assert_false(FB_IsAnimatorPlaying(animator, NULL) || FB_IsAnimatorPlaying(animator, "run"));
    assert_ok(FB_PlayAnimator(animator, "fall") && FB_PauseAnimator(animator));
    assert_true(FB_IsAnimatorPlaying(animator, NULL) && FB_IsAnimatorPlaying(animator, "fall"));
    assert_false(FB_IsAnimatorPlaying(animator, "run"));
    assert_ok(FB_ResumeAnimator(animator) && FB_StepAnimator(animator, 0.1));
    assert_shows(animator, "fall 0 finished");
    assert_false(FB_IsAnimatorPlaying(animator, NULL) || FB_IsAnimatorPlaying(animator, "fall"));
}
