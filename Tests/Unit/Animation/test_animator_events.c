/* Points and ranges: their order, their data, and their callbacks. */
#include "Support/animators.h"

static FB_AnimationSet *with_swing(FB_AnimationData swing)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "run", .frameCount = 4, .loop = true);
    swing.name = "swing";
    swing.frameCount = swing.frameCount ? swing.frameCount : 4;
    assert_ok(add_on_sheet(set, swing));
    return set;
}

#define SWING(...) animator_playing(with_swing((FB_AnimationData){ __VA_ARGS__ }), "swing")
#define EVENTS(...) .events = FB_ARRAY(FB_FrameEvent, __VA_ARGS__)

TEST(a_start_comes_before_its_frames_events_which_come_in_listed_order)
{
    FB_Animator *animator = animator_of(with_swing((FB_AnimationData){
        EVENTS({ .type = "c" }, { .type = "a", .frameCount = 2 }, { .type = "later", .frame = 1 }, { .type = "b" }) }));
    assert_ok(FB_PlayAnimator(animator, "swing"));
    assert_events(animator, "started swing, event swing 0 c, begin swing 0 a, event swing 0 b");
}

TEST(ranges_end_before_a_loop_is_reported_and_the_next_frame_is_entered_after)
{
    FB_Animator *animator =
        SWING(.loop = true, EVENTS({ .type = "first" }, { .type = "b", .frame = 3, .frameCount = 1 },
                                   { .type = "a", .frame = 2, .frameCount = 2 }));
    assert_step(animator, 0.3, "begin swing 2 a, begin swing 3 b");
    assert_step(animator, 0.1, "end swing 3 b, end swing 2 a, looped swing, event swing 0 first");
}

TEST(ranges_end_before_a_finish_or_an_interruption)
{
    FB_Animator *animator = SWING(.nextAnimation = "run", EVENTS({ .type = "a", .frameCount = 4 }));
    assert_ok(FB_PlayAnimator(animator, "swing"));
    assert_events(animator, "end swing 0 a, interrupted swing, started swing, begin swing 0 a");
    assert_step(animator, 0.4, "end swing 0 a, finished swing, started run");
}

TEST(a_long_step_enters_every_frame_that_it_passes_over)
{
    FB_Animator *animator =
        SWING(.loop = true, EVENTS({ .type = "a", .frame = 1, .frameCount = 2 }, { .type = "p", .frame = 2 }));
    assert_step(animator, 0.8,
                "begin swing 1 a, event swing 2 p, end swing 1 a, looped swing, "
                "begin swing 1 a, event swing 2 p, end swing 1 a, looped swing");
}

TEST(a_range_is_entered_from_either_side_and_stays_open_through_a_turn)
{
    FB_Animator *animator =
        SWING(.frameCount = 5, .direction = FB_REVERSE, EVENTS({ .type = "a", .frame = 1, .frameCount = 3 }));
    assert_step(animator, 0.1, "begin swing 1 a");
    assert_step(animator, 0.2, "");
    assert_step(animator, 0.1, "end swing 1 a");

    animator = SWING(.direction = FB_PINGPONG,
                     EVENTS({ .type = "a", .frame = 2, .frameCount = 2 }, { .type = "p", .frame = 3 }));
    assert_step(animator, 0.5, "begin swing 2 a, event swing 3 p, end swing 2 a");
}

TEST(a_range_that_covers_a_whole_loop_begins_once)
{
    FB_Animator *animator =
        SWING(.frameCount = 1, .loop = true, EVENTS({ .type = "a", .frameCount = 1 }, { .type = "p" }));
    assert_step(animator, 0.2, "looped swing, event swing 0 p, looped swing, event swing 0 p");
    assert_true(FB_IsAnimatorRangeOpen(animator, "a"));
    assert_false(FB_IsAnimatorRangeOpen(animator, "p"));
}

TEST(a_seek_ends_and_begins_ranges_but_fires_no_points)
{
    FB_Animator *animator =
        SWING(EVENTS({ .type = "late", .frame = 2, .frameCount = 2 }, { .type = "all", .frameCount = 4 },
                     { .type = "early", .frameCount = 1 }, { .type = "p", .frame = 3 }));
    assert_ok(FB_PauseAnimator(animator) && FB_SeekAnimator(animator, 3));
    assert_events(animator, "end swing 0 early, begin swing 2 late");
    assert_ok(FB_SeekAnimator(animator, 3) && FB_ResumeAnimator(animator));
    assert_step(animator, 0.1, "end swing 2 late, end swing 0 all, finished swing");

    assert_ok(FB_SeekAnimator(animator, 0));
    assert_events(animator, "");
    assert_false(FB_IsAnimatorRangeOpen(animator, "all"));
}

TEST(a_step_drops_the_events_that_the_step_before_left_unread)
{
    FB_Animator *animator = SWING(EVENTS({ .type = "missed", .frame = 1 }));
    assert_ok(FB_StepAnimator(animator, 0.1) && FB_PlayAnimator(animator, "run"));
    assert_step(animator, 0.1, "interrupted swing, started run");
}

TEST(an_events_data_is_read_by_key_with_a_fallback)
{
    FB_Animator *animator =
        SWING(EVENTS({ .frame = 1,
                       .frameCount = 1,
                       .data = FB_ARRAY(FB_EventValue, { .key = "damage", .number = 12 },
                                        { .key = "kind", .text = "fire" }, { .key = "quoted", .text = "0.0" }) }));
    FB_AnimationEvent event;
    assert_ok(FB_StepAnimator(animator, 0.2) && FB_PollAnimatorEvent(animator, &event));
    assert_true(FB_IsFrameEvent(&event, "gamelogic"));
    assert_false(FB_IsFrameEvent(&event, "sound"));
    assert_near(FB_GetEventNumber(event.frameEvent, "damage", -1), 12);
    assert_near(FB_GetEventNumber(event.frameEvent, "kind", -1), -1);
    assert_near(FB_GetEventNumber(event.frameEvent, "quoted", -1), 0);
    assert_near(FB_GetEventNumber(NULL, "damage", -1), -1);
    assert_string_equal(FB_GetEventText(event.frameEvent, "kind", "none"), "fire");
    assert_string_equal(FB_GetEventText(event.frameEvent, "damage", "none"), "none");

    assert_ok(FB_PollAnimatorEvent(animator, &event));
    assert_int_equal(event.kind, FB_ANIMATION_RANGE_END);
    assert_false(FB_IsFrameEvent(&event, "gamelogic"));
}

static FB_Animator *subject;
static char calls[256];

static void record(FB_GameObject self, const FB_AnimationEvent *event)
{
    assert_null(self.engine);
    SDL_strlcat(calls,
                event->kind == FB_ANIMATION_POINT         ? "."
                : event->kind == FB_ANIMATION_RANGE_BEGIN ? "("
                                                          : ")",
                sizeof calls);
}

/* The test destroys it. */
static void start_subject(FB_AnimationData swing)
{
    calls[0] = '\0';
    subject = FB_CreateAnimator(with_swing(swing));
    assert_ok(FB_PlayAnimator(subject, "swing"));
}

static void expect_last_frame(FB_GameObject self, const FB_AnimationEvent *event)
{
    record(self, event);
    assert_shows(subject, "swing 3 playing");
    assert_fails(FB_StepAnimator(subject, 1), "its own callback");
}

TEST(callbacks_run_in_the_step_and_see_the_state_after_the_whole_advance)
{
    start_subject((FB_AnimationData){
        EVENTS({ .Callback = expect_last_frame }, { .frame = 1, .frameCount = 1, .Callback = expect_last_frame }) });
    assert_string_equal(calls, "");
    assert_ok(FB_StepAnimator(subject, 0.3));
    assert_string_equal(calls, ".()");
    FB_DestroyAnimator(subject);
}

TEST(destroying_an_animator_ends_the_ranges_that_its_callbacks_saw_begin)
{
    FB_AnimationData swing = { EVENTS({ .frameCount = 4, .Callback = record }, { .Callback = record }) };
    start_subject(swing);
    assert_ok(FB_StepAnimator(subject, 0) && FB_PlayAnimator(subject, "swing"));
    FB_DestroyAnimator(subject);
    assert_string_equal(calls, "(.)");

    start_subject(swing);
    FB_DestroyAnimator(subject);
    assert_string_equal(calls, "");
}

static void destroy_subject(FB_GameObject self, const FB_AnimationEvent *event)
{
    record(self, event);
    FB_DestroyAnimator(subject);
}

TEST(a_callback_can_destroy_its_animator_in_a_long_step)
{
    start_subject((FB_AnimationData){
        .loop = true,
        EVENTS({ .frame = 1, .frameCount = 2, .Callback = destroy_subject }, { .frame = 2, .Callback = record }) });
    assert_ok(FB_StepAnimator(subject, 5));
    assert_string_equal(calls, "()");
}

static void restart(FB_GameObject self, const FB_AnimationEvent *event)
{
    record(self, event);
    FB_PlayAnimator(subject, "swing");
}

TEST(callbacks_that_keep_raising_events_are_cut_off_after_sixty_four_rounds)
{
    start_subject((FB_AnimationData){ EVENTS({ .Callback = restart }) });
    assert_fails(FB_StepAnimator(subject, 0), "cut off", "\"swing\"", "64 rounds");
    assert_int_equal(strlen(calls), 64);
    assert_ok(FB_StepAnimator(subject, 0.1));
    assert_shows(subject, "swing 1 playing");
    FB_DestroyAnimator(subject);
}

TEST(callbacks_that_multiply_are_cut_off_before_memory_runs_out)
{
    start_subject((FB_AnimationData){ EVENTS({ .Callback = restart }, { .Callback = restart }) });
    assert_fails(FB_StepAnimator(subject, 0), "cut off", "100000 more events");
    FB_DestroyAnimator(subject);
}

static void get_refused(FB_GameObject self, const FB_AnimationEvent *event)
{
    (void)self, (void)event;
    FB_TryPlayAnimator(subject, "swing");
}

TEST(a_failed_step_keeps_its_error_whatever_its_callbacks_do)
{
    start_subject((FB_AnimationData){ .loop = true, .frameDuration = 0.001, EVENTS({ .Callback = get_refused }) });
    assert_fails(FB_StepAnimator(subject, 20), "10000 frames");
    FB_DestroyAnimator(subject);
}
