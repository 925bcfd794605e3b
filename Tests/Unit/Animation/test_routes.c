/* Sections, sustain and release, playing backwards, and time on the route. */
#include "Support/animators.h"

#include "Core/text_buffer.h"

#define SECTIONS(...) .sections = FB_ARRAY(FB_AnimationSection, __VA_ARGS__)

/* The frames that it shows, a tenth of a second apart, until it finishes or there are enough. */
static const char *frames_played(FB_Animator *animator, int most)
{
    static char text[256];
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    for (int i = 0; i < most && FB_IsAnimatorPlaying(animator, NULL); i++) {
        fb_append(&buffer, "%d", FB_GetAnimatorInfo(animator).frame);
        assert_ok(FB_StepAnimator(animator, 0.1));
    }
    return text;
}

static FB_Animator *player_of(FB_AnimationData data)
{
    FB_AnimationSet *set = empty_set();
    data.name = "a";
    assert_ok(add_on_sheet(set, data));
    return animator_playing(set, "a");
}

#define PLAYER(...) player_of((FB_AnimationData){ __VA_ARGS__ })
#define assert_route(expected, ...) assert_string_equal(frames_played(PLAYER(__VA_ARGS__), 40), expected)

TEST(a_section_plays_its_own_route_and_goes_on_from_its_far_side)
{
    assert_route("01231234", .frameCount = 5, SECTIONS({ 1, 3, .repeat = 2 }));
    assert_route("03214", .frameCount = 5, SECTIONS({ 1, 3, .direction = FB_REVERSE }));
    assert_route("0123214", .frameCount = 5, SECTIONS({ 1, 3, .direction = FB_PINGPONG }));
    assert_route("00021", .frameCount = 3, SECTIONS({ 1, 2, FB_PINGPONG_REVERSE, .repeat = 1 }, { 0, 0, .repeat = 3 }));
}

TEST(a_pass_that_runs_backwards_turns_its_sections_round)
{
    assert_route("4321230", .frameCount = 5, .direction = FB_REVERSE, SECTIONS({ 1, 3, .direction = FB_PINGPONG }));
    assert_route("032132141231230", .frameCount = 5, .direction = FB_PINGPONG,
                 SECTIONS({ 1, 3, FB_REVERSE, .repeat = 2 }));
}

TEST(sections_lie_inside_each_other_in_any_order_of_listing)
{
    assert_route("0122312234", .frameCount = 5, SECTIONS({ 2, 2, .repeat = 2 }, { 1, 3, .repeat = 2 }));
    assert_route("0121121", .frameCount = 3, SECTIONS({ 1, 2, .repeat = 2 }, { 1, 2, .direction = FB_PINGPONG }));
}

TEST(a_pingpong_plays_the_section_that_it_turns_on_once)
{
    assert_route("012343210", .frameCount = 5, .direction = FB_PINGPONG, SECTIONS({ 2, 4, .direction = FB_PINGPONG }));
    assert_route("0123210", .frameCount = 4, .direction = FB_PINGPONG, SECTIONS({ 3, 3, .repeat = 1 }));
    assert_route("0110", .frameCount = 2, .direction = FB_PINGPONG, SECTIONS({ 0, 1, .repeat = 1 }));
    FB_Animator *loop =
        PLAYER(.frameCount = 3, .direction = FB_PINGPONG, .loop = true, SECTIONS({ 0, 0, .repeat = 2 }));
    assert_string_equal(frames_played(loop, 10), "0012100121");
}

TEST(only_a_cycle_and_a_sustained_lap_report_looped)
{
    FB_Animator *animator = PLAYER(.frameCount = 3, .loop = true, SECTIONS({ 1, 2, .repeat = 2 }));
    assert_step(animator, 0.499, "");
    assert_step(animator, 0.001, "looped a");
}

static FB_Animator *charging(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "charge", .frameCount = 5, SECTIONS({ 1, 2, .sustain = true }), .animsToBlock = FB_LIST("*"),
        .events = FB_ARRAY(FB_FrameEvent, { .type = "glow", .frame = 1, .frameCount = 2 }));
    ADD(set, .name = "charge walking", .frameCount = 5, SECTIONS({ 1, 2, .sustain = true }));
    ADD(set, .name = "idle", .frameCount = 1);
    return animator_playing(set, "charge");
}

TEST(a_sustained_section_laps_until_it_is_released_and_then_ends_its_lap)
{
    FB_Animator *animator = charging();
    assert_false(FB_GetAnimatorInfo(animator).sustaining);
    assert_step(animator, 0.5, "begin charge 1 glow, looped charge, looped charge");
    assert_true(FB_GetAnimatorInfo(animator).sustaining);
    assert_ok(FB_ReleaseAnimatorSustain(animator));
    assert_false(FB_GetAnimatorInfo(animator).sustaining);
    assert_string_equal(frames_played(animator, 9), "1234");

    assert_ok(FB_PlayAnimator(animator, "charge"));
    assert_string_equal(frames_played(animator, 6), "012121");
}

TEST(released_early_it_plays_one_lap)
{
    FB_Animator *animator = charging();
    assert_ok(FB_ReleaseAnimatorSustain(animator));
    assert_string_equal(frames_played(animator, 9), "01234");
}

TEST(the_queue_releases_it_only_while_something_waits)
{
    FB_Animator *animator = charging();
    assert_ok(FB_StepAnimator(animator, 0.1) && FB_QueueAnimator(animator, "idle"));
    assert_string_equal(frames_played(animator, 9), "12340");

    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .frameCount = 3, .isDefault = true, SECTIONS({ 0, 1, .sustain = true }));
    animator = animator_of(set);
    assert_ok(FB_QueueAnimator(animator, "a") && FB_StopAnimator(animator, NULL));
    assert_string_equal(frames_played(animator, 5), "01010");
}

TEST(a_sustained_pingpong_laps_as_a_loop_does)
{
    FB_Animator *animator = PLAYER(.frameCount = 5, SECTIONS({ 1, 3, FB_PINGPONG, .repeat = 7, .sustain = true }));
    assert_string_equal(frames_played(animator, 7), "0123212");
    assert_ok(FB_ReleaseAnimatorSustain(animator));
    assert_string_equal(frames_played(animator, 9), "324");
}

TEST(playing_in_sync_keeps_the_place_and_the_release)
{
    FB_Animator *animator = charging();
    assert_ok(FB_ForceAnimator(animator, "charge walking") && FB_StepAnimator(animator, 0.3));
    assert_ok(FB_ReleaseAnimatorSustain(animator) && FB_PlayAnimatorInSync(animator, "charge"));
    assert_string_equal(frames_played(animator, 9), "1234");
}

TEST(backwards_a_sustained_section_laps_and_leads_out_by_its_near_side)
{
    FB_Animator *animator = charging();
    assert_ok(FB_SetAnimatorSpeed(animator, -1) && FB_ForceAnimator(animator, "charge"));
    assert_string_equal(frames_played(animator, 6), "432121");
    assert_ok(FB_ReleaseAnimatorSustain(animator));
    assert_string_equal(frames_played(animator, 9), "210");
    assert_shows(animator, "charge 0 finished");
    assert_near(FB_GetAnimatorInfo(animator).time, 0);
}

TEST(turning_round_gives_back_the_time_that_was_used)
{
    FB_Animator *animator = PLAYER(.frameCount = 3, .loop = true);
    assert_ok(FB_StepAnimator(animator, 0.03) && FB_SetAnimatorSpeed(animator, 0) && FB_SetAnimatorSpeed(animator, -2));
    assert_near(FB_GetAnimatorInfo(animator).speed, -2);
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.015);
    assert_near(FB_GetAnimatorInfo(animator).time, 0.03);
    assert_step(animator, 0.015, "looped a");
    assert_shows(animator, "a 2 playing");
}

TEST(a_frame_with_no_time_left_is_left_by_the_next_step_in_which_it_plays)
{
    FB_Animator *animator = PLAYER(.frameCount = 3);
    assert_ok(FB_StepAnimator(animator, 0.1) && FB_SetAnimatorSpeed(animator, -1) && FB_FreezeAnimator(animator, 0.2));
    assert_ok(FB_StepAnimator(animator, 0.1));
    assert_shows(animator, "a 1 playing");
    assert_ok(FB_FreezeAnimator(animator, 0) && FB_StepAnimator(animator, 0));
    assert_shows(animator, "a 0 playing");
}

TEST(stopped_while_backwards_it_rests_on_the_start_of_its_route)
{
    FB_Animator *animator = PLAYER(.frameCount = 3);
    assert_ok(FB_SetAnimatorSpeed(animator, -1) && FB_ForceAnimator(animator, "a") && FB_StopAnimator(animator, NULL));
    assert_shows(animator, "a 0 stopped");
    assert_near(FB_GetAnimatorInfo(animator).time, 0);
}

TEST(seeking_a_frame_stays_in_the_pass_of_each_section_that_has_it)
{
    FB_Animator *animator =
        PLAYER(.frameCount = 6, .repeat = 2, SECTIONS({ 1, 2, .repeat = 2 }, { 3, 4, .repeat = 2 }));
    assert_ok(FB_StepAnimator(animator, 1.4) && FB_SeekAnimator(animator, 1));
    assert_near(FB_GetAnimatorInfo(animator).time, 1.3);
    assert_ok(FB_SeekAnimator(animator, 4));
    assert_string_equal(frames_played(animator, 9), "4345");
}

TEST(length_and_time_count_repeats_and_the_animations_own_speed_but_not_the_objects)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "gong", .frameCount = 5, .speed = 2, SECTIONS({ 1, 3, .repeat = 2 }));
    ADD(set, .name = "sway", .frameCount = 3, .direction = FB_PINGPONG, .loop = true);
    assert_near(FB_GetAnimationLength(set, "gong"), 0.4);
    assert_near(FB_GetAnimationLength(set, "sway"), 0.4);
    assert_fails(FB_GetAnimationLength(set, "gang") != 0, "gang", "gong");

    FB_Animator *animator = animator_playing(set, "gong");
    assert_ok(FB_SetAnimatorSpeed(animator, 0.5) && FB_StepAnimator(animator, 0.44));
    assert_near(FB_GetAnimatorInfo(animator).length, 0.4);
    assert_near(FB_GetAnimatorInfo(animator).time, 0.22);
    assert_ok(FB_StepAnimator(animator, 5));
    assert_near(FB_GetAnimatorInfo(animator).time, 0.4);
}

TEST(seeking_a_time_opens_ranges_and_fires_no_points)
{
    FB_Animator *animator = PLAYER(.frameCount = 5, SECTIONS({ 1, 3, .repeat = 2 }),
                                   .events = FB_ARRAY(FB_FrameEvent, { .type = "tick", .frame = 2 },
                                                      { .type = "glow", .frame = 2, .frameCount = 1 }));
    assert_ok(FB_SeekAnimatorTime(animator, 0.525));
    assert_events(animator, "begin a 2 glow");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 0.075);
    assert_fails(FB_SeekAnimatorTime(animator, 0.81), "0.81", "\"a\" lasts from 0 to 0.8 s");
    assert_fails(FB_SeekAnimatorTime(animator, -0.1), "\"a\" lasts");
    assert_fails(FB_SeekAnimatorTime(animator, NAN), "\"a\" lasts");
    assert_ok(FB_SeekAnimatorTime(animator, 0.8));
    assert_step(animator, 0, "end a 2 glow, finished a");
}

TEST(a_loop_takes_any_time)
{
    FB_Animator *animator = PLAYER(.frameCount = 3, .loop = true);
    assert_ok(FB_SeekAnimatorTime(animator, 3.15));
    assert_near(FB_GetAnimatorInfo(animator).time, 0.15);
    assert_ok(FB_SeekAnimatorTime(animator, -0.05));
    assert_near(FB_GetAnimatorInfo(animator).time, 0.25);
    assert_fails(FB_SeekAnimatorTime(animator, INFINITY), "cannot seek");
}

TEST(a_route_of_trillions_of_frames_is_played_from_either_end_and_sought)
{
    FB_Animator *animator = PLAYER(.frameCount = 4, .repeat = 1000, .frameDuration = 0.001,
                                   SECTIONS({ 1, 3, .repeat = 1000 }, { 2, 3, .repeat = 1000000 }));
    double length = 1000 * (1 + 1000 * (1 + 2 * 1e6)) / 1000;
    assert_true(FB_GetAnimatorInfo(animator).length == length);
    assert_ok(FB_SeekAnimatorTime(animator, length / 2 - 0.001));
    assert_shows(animator, "a 3 playing");
    assert_ok(FB_StepAnimator(animator, 0.001));
    assert_shows(animator, "a 0 playing");
    assert_ok(FB_SetAnimatorSpeed(animator, -1) && FB_ForceAnimator(animator, "a") && FB_StepAnimator(animator, 0.001));
    assert_shows(animator, "a 2 playing");
}

TEST(scattering_starts_each_at_a_time_of_its_own_without_points)
{
    enum { CROWD = 40 };
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "walk", .frameCount = 4, .loop = true, .events = FB_ARRAY(FB_FrameEvent, { .type = "step" }));
    FB_Animator *crowd[CROWD];
    for (int i = 0; i < CROWD; i++)
        crowd[i] = animator_of(set);
    assert_fails(FB_ScatterAnimators(crowd, CROWD, NULL, 1), "no current animation");
    assert_fails(FB_ScatterAnimators(crowd, -1, "walk", 1), "count of -1");
    assert_ok(FB_ScatterAnimators(crowd, CROWD, "walk", 1));
    unsigned framesShown = 0;
    for (int i = 0; i < CROWD; i++) {
        assert_events(crowd[i], "started walk");
        framesShown |= 1U << FB_GetAnimatorInfo(crowd[i]).frame;
    }
    assert_int_equal(framesShown, 0xF);
}

TEST(an_amendment_gives_sections_and_a_player_keeps_his_place)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "a", .frameCount = 4, .loop = true, SECTIONS({ 1, 2, .repeat = 3 }));
    FB_Animator *animator = animator_playing(set, "a");
    assert_ok(FB_StepAnimator(animator, 0.5));
    AMEND(set, .name = "a", .holdLastFrameOn = true);
    assert_string_equal(frames_played(animator, 5), "12301");

    FB_AnimationAmendment sustain = { .name = "a", SECTIONS({ 2, 3, .sustain = true }) };
    assert_fails(FB_AmendAnimation(set, &sustain), "\"a\"", "sustained", "loop");
    sustain.loopOff = true;
    assert_ok(FB_AmendAnimation(set, &sustain));
    assert_string_equal(frames_played(animator, 5), "23232");
    assert_fails(FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "a", .loopOn = true }), "sustained");
}

#define assert_refused(cause, ...) \
    assert_fails(TRY_ADD(set, .name = "bad", .frameCount = 5, __VA_ARGS__), "\"bad\"", cause)

TEST(a_bad_section_is_an_error_that_names_the_animation_and_the_cause)
{
    FB_AnimationSet *set = empty_set();
    assert_refused("section 3 to 5: it is past the frames, which are 0 to 4", SECTIONS({ .from = 3, .to = 5 }));
    assert_refused("past the frames", SECTIONS({ .from = -1 }));
    assert_refused("ends before it begins", SECTIONS({ .from = 3, .to = 2 }));
    assert_refused("section 2 to 4 is partly over section 0 to 2", SECTIONS({ .from = 2, .to = 4 }, { .to = 2 }));
    assert_refused("repeat is -1", SECTIONS({ .repeat = -1 }));
    assert_refused("not an FB_Direction", SECTIONS({ .direction = (FB_Direction)4 }));
    assert_refused("both sustained", SECTIONS({ .sustain = true }, { 2, 3, .sustain = true }));
    assert_refused("turn loop off", .loop = true, SECTIONS({ .sustain = true }));
    assert_refused("10^15", .repeat = 1 << 30, SECTIONS({ .repeat = 1 << 30 }));
    assert_refused("is NULL", .sectionCount = 1);
    static const FB_AnimationSection MANY[1001];
    assert_refused("without its count", .sections = MANY);
    assert_refused("more than 16 deep", .sections = MANY, .sectionCount = 17);
    assert_refused("limit of 1000", .sections = MANY, .sectionCount = 1001);
}

static const char *explanation_of(FB_Animator *animator)
{
    static char text[512];
    FB_ExplainAnimator(animator, text, sizeof text);
    return text;
}

TEST(the_explanation_tells_of_the_route_the_sustain_and_the_way)
{
    FB_Animator *animator = charging();
    assert_ok(FB_StepAnimator(animator, 0.35));
    assert_false(FB_PlayAnimator(animator, "idle"));
    assert_non_null(strstr(explanation_of(animator), "route: 0.15 of 0.50 s, sustaining 1 to 2\n"));
    assert_non_null(strstr(explanation_of(animator), "blocked by charge, which sustains until it is released"));
    assert_ok(FB_ReleaseAnimatorSustain(animator) && FB_SetAnimatorSpeed(animator, -0.5));
    assert_false(FB_PlayAnimator(animator, "idle"));
    assert_non_null(strstr(explanation_of(animator), "speed -0.5\nroute: 0.15 of 0.50 s, released\n"));
    assert_non_null(strstr(explanation_of(animator), "blocked by charge, 0.30 s left"));
}
