/* Time, rounding, speed, freezing, and the limits on them. */
#include "Support/animators.h"

#include <math.h>

#define UNITS(count) ((count) / 720000.0)

static FB_Animator *looping(FB_AnimationData animation)
{
    FB_AnimationSet *set = empty_set();
    animation.name = "run";
    animation.frameCount = 4;
    animation.loop = true;
    assert_ok(add_on_sheet(set, animation));
    return animator_playing(set, "run");
}

static FB_Animator *runner(void)
{
    return looping((FB_AnimationData){ 0 });
}

static long units_left(FB_Animator *animator)
{
    return lround(FB_GetAnimatorInfo(animator).frameTimeLeft * 720000);
}

TEST(a_frame_is_left_at_the_instant_its_time_is_used_up)
{
    FB_Animator *animator = runner();
    assert_step(animator, 0.1 - UNITS(1), "");
    assert_shows(animator, "run 0 playing");
    assert_step(animator, UNITS(1), "");
    assert_shows(animator, "run 1 playing");
    assert_int_equal(units_left(animator), 72000);
}

TEST(common_frame_rates_never_drift)
{
    const int rates[] = { 12, 24, 30, 60, 120, 144, 1000 };
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        FB_Animator *animator = looping((FB_AnimationData){ .fps = 12 });
        for (int step = 0; step < 10 * rates[i]; step++)
            assert_ok(FB_StepAnimator(animator, 1.0 / rates[i]));
        assert_shows(animator, "run 0 playing");
        assert_int_equal(units_left(animator), 60000);
    }
}

TEST(seconds_round_to_the_nearest_unit_with_halves_up)
{
    FB_Animator *animator = runner();
    assert_step(animator, UNITS(0.49), "");
    assert_int_equal(units_left(animator), 72000);

    /* Exactly 2812.5 units, in binary too. */
    assert_step(animator, 1.0 / 256, "");
    assert_int_equal(units_left(animator), 72000 - 2813);
    assert_int_equal(units_left(looping((FB_AnimationData){ .frameDuration = 1.0 / 256 })), 2813);
}

TEST(a_duration_left_out_is_a_twelfth_of_a_second)
{
    FB_AnimationSet *set = empty_set();
    assert_ok(FB_AddAnimation(set, &(FB_AnimationData){ .name = "still", .sheet = "sheet.png" }));
    assert_int_equal(units_left(animator_playing(set, "still")), 60000);
}

TEST(a_frame_lasts_its_duration_divided_by_both_speeds_and_rounded_once)
{
    FB_Animator *animator = looping((FB_AnimationData){ .frameDuration = UNITS(10), .speed = 3 });
    assert_int_equal(units_left(animator), 3);
    assert_ok(FB_SetAnimatorSpeed(animator, 0.5) && FB_PlayAnimator(animator, "run"));
    assert_int_equal(units_left(animator), 7);
}

TEST(a_frame_lasts_from_one_unit_to_two_to_the_thirtieth)
{
    assert_int_equal(units_left(looping((FB_AnimationData){ .frameDuration = 1e-12 })), 1);
    assert_int_equal(units_left(looping((FB_AnimationData){ .speed = 1e300 })), 1);
    assert_int_equal(units_left(looping((FB_AnimationData){ .frameDuration = 1e300 })), 1 << 30);

    FB_Animator *animator = looping((FB_AnimationData){ .speed = 1e-300 });
    assert_ok(FB_SetAnimatorSpeed(animator, 1e-300));
    assert_int_equal(units_left(animator), 1 << 30);
}

TEST(time_left_over_goes_on_to_the_next_frame_and_the_next_animation)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "shoot", .frameCount = 3, .nextAnimation = "land");
    ADD(set, .name = "land", .frameCount = 2);
    FB_Animator *animator = animator_playing(set, "shoot");
    assert_step(animator, 0.43, "finished shoot, started land");
    assert_shows(animator, "land 1 playing");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.07);
}

TEST(an_animators_speed_starts_at_one_and_outlives_each_animation)
{
    FB_Animator *animator = runner();
    assert_near(FB_GetAnimatorInfo(animator).speed, 1);
    assert_ok(FB_SetAnimatorSpeed(animator, 2) && FB_PlayAnimator(animator, "run"));
    assert_step(animator, 0.15, "interrupted run, started run");
    assert_shows(animator, "run 3 playing");
}

TEST(a_change_of_speed_scales_the_time_left)
{
    FB_Animator *animator = runner();
    assert_step(animator, 0.1 - UNITS(5), "");
    assert_ok(FB_SetAnimatorSpeed(animator, 2));
    assert_int_equal(units_left(animator), 3);
    assert_ok(FB_SetAnimatorSpeed(animator, 0.5));
    assert_int_equal(units_left(animator), 12);
    assert_ok(FB_SetAnimatorSpeed(animator, 1000));
    assert_int_equal(units_left(animator), 1);
}

TEST(a_speed_of_zero_keeps_the_time_left_as_it_was)
{
    FB_Animator *animator = runner();
    assert_step(animator, 0.075, "");
    assert_ok(FB_SetAnimatorSpeed(animator, 0));
    assert_step(animator, 9, "");
    assert_shows(animator, "run 0 playing");
    assert_near(FB_GetAnimatorInfo(animator).speed, 0);
    assert_int_equal(units_left(animator), 18000);
    assert_ok(FB_SetAnimatorSpeed(animator, 0.5));
    assert_int_equal(units_left(animator), 36000);
}

TEST(a_freeze_takes_its_time_from_the_next_steps_whatever_the_speed)
{
    FB_Animator *animator = runner();
    assert_ok(FB_SetAnimatorSpeed(animator, 2) && FB_FreezeAnimator(animator, 0.25));
    assert_step(animator, 0.2, "");
    assert_shows(animator, "run 0 playing");
    assert_near(FB_GetAnimatorInfo(animator).freezeLeft, 0.05);
    assert_step(animator, 0.1, "");
    assert_shows(animator, "run 1 playing");
    assert_int_equal(units_left(animator), 36000);
}

TEST(a_freeze_replaces_the_last_and_outlives_a_new_animation)
{
    FB_Animator *animator = runner();
    assert_ok(FB_FreezeAnimator(animator, 5) && FB_FreezeAnimator(animator, 0.2) && FB_PlayAnimator(animator, "run"));
    assert_step(animator, 0.3, "interrupted run, started run");
    assert_shows(animator, "run 1 playing");
}

TEST(a_step_or_freeze_that_is_negative_and_any_that_is_not_finite_are_refused)
{
    FB_Animator *animator = runner();
    const double wrong[] = { -0.001, INFINITY, -INFINITY, NAN };
    for (size_t i = 0; i < SDL_arraysize(wrong); i++) {
        if (!isfinite(wrong[i]))
            assert_fails(FB_SetAnimatorSpeed(animator, wrong[i]), "a speed of", "out of range");
        assert_fails(FB_StepAnimator(animator, wrong[i]), "a step of", "out of range");
        assert_fails(FB_FreezeAnimator(animator, wrong[i]), "a freeze of", "out of range");
    }
    assert_step(animator, 0.1, "");
    assert_shows(animator, "run 1 playing");
}

TEST(a_step_may_last_a_thousand_seconds_and_no_more)
{
    FB_Animator *animator = looping((FB_AnimationData){ .frameDuration = 300 });
    assert_fails(FB_StepAnimator(animator, 1000.001), "1000 s");
    assert_shows(animator, "run 0 playing");
    assert_step(animator, 1000, "");
    assert_shows(animator, "run 3 playing");
}

TEST(a_step_enters_at_most_ten_thousand_frames_and_drops_the_rest_of_its_time)
{
    FB_Animator *animator = looping((FB_AnimationData){ .frameDuration = 0.001 });
    assert_ok(FB_StepAnimator(animator, 10.0005));
    assert_fails(FB_StepAnimator(animator, 10.001), "\"run\"", "10000 frames");
    assert_shows(animator, "run 0 playing");
    assert_step(animator, 0, "");
    assert_shows(animator, "run 0 playing");
}

TEST(a_steady_animator_allocates_nothing)
{
    FB_Animator *animator = looping((FB_AnimationData){
        .animsToBlock = FB_LIST("run"),
        .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .frame = 1, .frameCount = 2, .box = { 0, 0, 2, 2 } }) });
    assert_ok(FB_StepAnimator(animator, 2));
    long before = allocation_count();
    for (int i = 0; i < 200; i++) {
        uint8_t state[256];
        assert_ok(FB_StepAnimator(animator, 0.07) && !FB_PlayAnimator(animator, "run"));
        assert_ok(FB_RestoreAnimatorState(animator, state, FB_SaveAnimatorState(animator, state, sizeof state)));
    }
    assert_int_equal(allocation_count(), before);
}

TEST(a_step_may_enter_exactly_the_limit_of_frames_and_then_finish)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "long", .frameCount = 1, .repeat = 10001, .frameDuration = 0.001);
    FB_Animator *animator = animator_playing(set, "long");
    assert_step(animator, 20, "finished long");
}
