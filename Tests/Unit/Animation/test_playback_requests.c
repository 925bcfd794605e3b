/* Play, Try, Force, Queue, Switch, Stop, Pause and Seek, and what blocks them. */
#include "Support/animators.h"

static FB_AnimationSet *moves(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "run", .frameCount = 4, .loop = true);
    ADD(set, .name = "land", .startFrame = 8, .frameCount = 2);
    ADD(set, .name = "taunt", .frameCount = 3, .animsToBlock = FB_LIST("run", "taunt"));
    ADD(set, .name = "die", .frameCount = 2, .holdLastFrame = true, .animsToBlock = FB_LIST("*"));
    ADD(set, .name = "jab", .frameCount = 4, .animsToBlock = FB_LIST("!die", "*"),
        .events = FB_ARRAY(FB_FrameEvent, { .type = "cancel", .frame = 1, .frameCount = 1, .allow = FB_LIST("land") },
                           { .type = "cancel", .frame = 3, .frameCount = 1 }));
    return set;
}

static FB_AnimationSet *moves_with_default(void)
{
    FB_AnimationSet *set = moves();
    ADD(set, .name = "idle", .frameCount = 2, .loop = true, .isDefault = true);
    return set;
}

static int queue_length(FB_Animator *animator)
{
    return FB_GetAnimatorInfo(animator).queueLength;
}

TEST(the_default_animation_starts_by_itself)
{
    FB_Animator *animator = animator_of(moves_with_default());
    assert_events(animator, "started idle");
    assert_shows(animator, "idle 0 playing");
}

TEST(without_a_default_an_animator_shows_nothing_at_first)
{
    FB_Animator *animator = animator_of(moves());
    assert_ok(FB_PauseAnimator(animator) && FB_ResumeAnimator(animator) && FB_StopAnimator(animator, NULL));
    assert_step(animator, 1, "");
    assert_shows(animator, "nothing");
    assert_int_equal(FB_GetAnimatorInfo(animator).frame, -1);
    assert_fails(FB_GetAnimatorPicture(animator, &(FB_Picture){ 0 }), "no current animation");
}

TEST(a_start_swaps_the_picture_at_once)
{
    FB_Animator *animator = animator_playing(moves(), "run");
    assert_ok(FB_PlayAnimator(animator, "land"));
    assert_int_equal(cell_shown_by(animator), 8);
    assert_events(animator, "interrupted run, started land");
}

TEST(play_restarts_and_try_does_not)
{
    FB_Animator *animator = animator_playing(moves(), "run");
    assert_step(animator, 0.25, "");
    assert_fails(FB_TryPlayAnimator(animator, "run"), "run: already playing");
    assert_shows(animator, "run 2 playing");
    assert_ok(FB_PlayAnimator(animator, "run"));
    assert_events(animator, "interrupted run, started run");
    assert_shows(animator, "run 0 playing");
}

TEST(try_starts_a_finished_animation_again)
{
    FB_Animator *animator = animator_playing(moves(), "land");
    assert_step(animator, 1, "finished land");
    assert_ok(FB_TryPlayAnimator(animator, "land"));
    assert_events(animator, "started land");
}

TEST(an_animation_blocks_what_it_lists_until_it_finishes)
{
    FB_Animator *animator = animator_playing(moves(), "taunt");
    assert_step(animator, 0.29, "");
    assert_fails(FB_PlayAnimator(animator, "run"), "run: blocked by taunt");
    assert_fails(FB_TryPlayAnimator(animator, "run"), "run: blocked by taunt");
    assert_fails(FB_PlayAnimatorInSync(animator, "run"), "run: blocked by taunt");
    assert_fails(FB_PlayAnimator(animator, "taunt"), "taunt: blocked by taunt");
    assert_fails(FB_TryPlayAnimator(animator, "taunt"), "taunt: already playing");
    assert_step(animator, 0.01, "finished taunt");
    assert_ok(FB_PlayAnimator(animator, "run"));
}

TEST(what_is_not_listed_interrupts_and_force_ignores_the_list)
{
    FB_Animator *animator = animator_playing(moves(), "taunt");
    assert_ok(FB_PlayAnimator(animator, "land") && FB_PlayAnimator(animator, "taunt"));
    assert_ok(FB_ForceAnimator(animator, "run"));
    assert_events(animator,
                  "interrupted taunt, started land, interrupted land, started taunt, interrupted taunt, started run");
}

TEST(a_paused_animation_stands_still_and_still_blocks)
{
    FB_Animator *animator = animator_playing(moves(), "taunt");
    assert_ok(FB_PauseAnimator(animator));
    assert_step(animator, 5, "");
    assert_shows(animator, "taunt 0 paused");
    assert_fails(FB_PlayAnimator(animator, "run"), "blocked by taunt");
    assert_ok(FB_ResumeAnimator(animator));
    assert_step(animator, 0.3, "finished taunt");
    assert_ok(FB_PauseAnimator(animator) && FB_ResumeAnimator(animator));
    assert_shows(animator, "taunt 2 finished");
}

TEST(a_held_animation_goes_on_blocking_after_it_finishes)
{
    FB_Animator *animator = animator_playing(moves_with_default(), "die");
    assert_step(animator, 1, "finished die");
    assert_fails(FB_TryPlayAnimator(animator, "die"), "already playing");
    assert_fails(FB_PlayAnimator(animator, "idle"), "idle: blocked by die");
    assert_ok(FB_StopAnimator(animator, NULL));
    assert_events(animator, "started idle");
}

TEST(an_exception_passes_a_star)
{
    FB_Animator *animator = animator_playing(moves(), "jab");
    assert_fails(FB_PlayAnimator(animator, "land"), "blocked by jab");
    assert_ok(FB_PlayAnimator(animator, "die"));
}

TEST(a_combo_window_lets_through_what_it_allows_while_it_is_open)
{
    FB_Animator *animator = animator_playing(moves(), "jab");
    assert_step(animator, 0.1, "begin jab 1 cancel");
    assert_fails(FB_PlayAnimator(animator, "run"), "blocked by jab");
    assert_ok(FB_PlayAnimator(animator, "land"));

    animator = animator_playing(moves(), "jab");
    assert_step(animator, 0.2, "begin jab 1 cancel, end jab 1 cancel");
    assert_fails(FB_PlayAnimator(animator, "land"), "blocked by jab");
    assert_step(animator, 0.1, "begin jab 3 cancel");
    assert_ok(FB_PlayAnimator(animator, "run"));
}

TEST(a_cancel_point_opens_no_window)
{
    FB_AnimationSet *set = moves();
    AMEND(set, .name = "taunt", .events = FB_ARRAY(FB_FrameEvent, { .type = "cancel" }));
    assert_fails(FB_PlayAnimator(animator_playing(set, "taunt"), "run"), "blocked by taunt");
}

TEST(a_combo_window_closes_when_a_held_animation_finishes)
{
    FB_AnimationSet *set = moves();
    AMEND(set, .name = "jab", .holdLastFrameOn = true);
    FB_Animator *animator = animator_playing(set, "jab");
    assert_ok(FB_StepAnimator(animator, 1));
    assert_fails(FB_PlayAnimator(animator, "run"), "blocked by jab");
}

TEST(a_refused_request_changes_nothing_and_logs_nothing)
{
    FB_Animator *animator = animator_playing(moves(), "taunt");
    assert_ok(FB_QueueAnimator(animator, "land"));
    assert_step(animator, 0.15, "");
    assert_fails(FB_PlayAnimator(animator, "run"), "blocked");
    assert_step(animator, 0.15, "finished taunt, started land");
    assert_string_equal(logged_text(), "");
}

TEST(an_unknown_name_is_answered_with_the_nearest_and_logged_once)
{
    FB_Animator *animator = animator_playing(moves(), "land");
    bool (*const requests[])(FB_Animator *,
                             const char *) = { FB_PlayAnimator,  FB_TryPlayAnimator,    FB_ForceAnimator,
                                               FB_QueueAnimator, FB_PlayAnimatorInSync, FB_StopAnimator };
    for (size_t i = 0; i < SDL_arraysize(requests); i++)
        assert_fails(requests[i](animator, "rnu"), "\"rnu\"", "did you mean \"run\"?");
    assert_string_equal(logged_text(), "Flipbook: there is no animation \"rnu\" (did you mean \"run\"?)\n");
    assert_fails(FB_PlayAnimator(animator, NULL), "no animation");
    assert_shows(animator, "land 0 playing");
}

TEST(an_animation_can_be_requested_by_id)
{
    FB_AnimationSet *set = moves();
    FB_Animator *animator = animator_playing(set, "taunt");
    FB_AnimationId run = FB_GetAnimationId(set, "run");
    assert_fails(FB_RequestAnimator(animator, FB_REQUEST_TRY, run), "blocked by taunt");
    assert_ok(FB_RequestAnimator(animator, FB_REQUEST_FORCE, run));
    assert_int_equal(FB_GetAnimatorInfo(animator).animationId, run);
    assert_fails(FB_RequestAnimator(animator, FB_REQUEST_PLAY, 0), "the id 0");
    assert_fails(FB_RequestAnimator(animator, FB_REQUEST_PLAY, 99), "the id 99");
    assert_fails(FB_RequestAnimator(animator, (FB_Request)7, run), "not an FB_Request");
}

TEST(queue_starts_at_once_when_nothing_is_active_and_is_never_blocked)
{
    FB_Animator *animator = animator_playing(moves(), "die");
    assert_step(animator, 1, "finished die");
    assert_ok(FB_QueueAnimator(animator, "taunt") && FB_QueueAnimator(animator, "run"));
    assert_events(animator, "started taunt");
    assert_step(animator, 0.3, "finished taunt, started run");
}

TEST(play_try_and_force_empty_the_queue)
{
    FB_AnimationSet *set = moves();
    for (FB_Request request = FB_REQUEST_PLAY; request <= FB_REQUEST_FORCE; request++) {
        FB_Animator *animator = animator_playing(set, "run");
        assert_ok(FB_QueueAnimator(animator, "jab") &&
                  FB_RequestAnimator(animator, request, FB_GetAnimationId(set, "land")));
        assert_step(animator, 1, "interrupted run, started land, finished land");
    }
}

TEST(the_queue_holds_sixty_four)
{
    FB_Animator *animator = animator_playing(moves(), "run");
    for (int i = 0; i < 64; i++)
        assert_ok(FB_QueueAnimator(animator, "land"));
    assert_fails(FB_QueueAnimator(animator, "land"), "queue is full", "64");
    assert_int_equal(queue_length(animator), 64);
}

TEST(stop_with_another_name_does_nothing)
{
    FB_Animator *animator = animator_playing(moves_with_default(), "taunt");
    assert_ok(FB_QueueAnimator(animator, "run") && FB_StopAnimator(animator, "run"));
    assert_events(animator, "");
    assert_int_equal(queue_length(animator), 1);
    assert_ok(FB_StopAnimator(animator, "taunt"));
    assert_events(animator, "interrupted taunt, started idle");
    assert_int_equal(queue_length(animator), 0);
}

TEST(stop_only_empties_the_queue_while_the_default_is_active)
{
    FB_Animator *animator = animator_playing(moves_with_default(), NULL);
    assert_ok(FB_QueueAnimator(animator, "run") && FB_StepAnimator(animator, 0.1) && FB_StopAnimator(animator, NULL));
    assert_shows(animator, "idle 1 playing");
    assert_step(animator, 0.1, "looped idle");
}

TEST(stop_restarts_a_default_that_has_finished)
{
    FB_AnimationSet *set = moves();
    AMEND(set, .name = "land", .makeDefault = true);
    FB_Animator *animator = animator_playing(set, NULL);
    assert_step(animator, 1, "finished land");
    assert_ok(FB_StopAnimator(animator, NULL));
    assert_events(animator, "started land");
}

TEST(stop_without_a_default_rests_on_the_starting_frame_and_blocks_nothing)
{
    FB_AnimationSet *set = moves();
    ADD(set, .name = "rise", .frameCount = 3, .direction = FB_REVERSE, .holdLastFrame = true,
        .animsToBlock = FB_LIST("*"));
    FB_Animator *animator = animator_playing(set, "rise");
    assert_ok(FB_StepAnimator(animator, 0.15) && FB_StopAnimator(animator, NULL) && FB_ResumeAnimator(animator));
    assert_step(animator, 1, "interrupted rise");
    assert_shows(animator, "rise 2 stopped");
    assert_ok(FB_TryPlayAnimator(animator, "rise"));
}

TEST(a_seek_gives_the_frame_its_full_time_and_keeps_the_status)
{
    FB_Animator *animator = animator_playing(moves(), "taunt");
    assert_ok(FB_StepAnimator(animator, 0.07) && FB_PauseAnimator(animator) && FB_SeekAnimator(animator, 2));
    assert_shows(animator, "taunt 2 paused");
    assert_ok(FB_ResumeAnimator(animator));
    assert_step(animator, 0.099, "");
    assert_step(animator, 0.001, "finished taunt");
    assert_ok(FB_SeekAnimator(animator, 0));
    assert_step(animator, 1, "");
    assert_shows(animator, "taunt 0 finished");
}

TEST(a_seek_needs_a_frame_that_exists)
{
    FB_Animator *animator = animator_of(moves());
    assert_fails(FB_SeekAnimator(animator, 0), "no current animation");
    assert_ok(FB_PlayAnimator(animator, "land"));
    assert_fails(FB_SeekAnimator(animator, 2), "frame 2", "\"land\" has frames 0 to 1");
    assert_fails(FB_SeekAnimator(animator, -1), "frame -1");
}

TEST(calls_on_a_null_animator_fail_and_keep_the_earlier_error)
{
    FB_AnimationSet *set = FB_CreateAnimationSet(&(FB_AnimationSetDef){ .assetRoot = scratch_path("nowhere") });
    FB_Animator *animator = FB_CreateAnimator(set);
    assert_fails(FB_StepAnimator(animator, 1) || FB_PlayAnimator(animator, "run") || FB_SeekAnimator(animator, 0) ||
                     FB_FlipAnimator(animator, SDL_FLIP_NONE) || FB_GetAnimatorPicture(animator, &(FB_Picture){ 0 }) ||
                     FB_GetAnimatorSocketOffset(animator, "hand", &(SDL_FPoint){ 0 }) ||
                     FB_GetAnimatorHitboxes(animator, NULL, 0) || FB_GetAnimatorParameterText(animator, "x") ||
                     FB_SaveAnimatorState(animator, NULL, 0) || FB_ExplainAnimator(animator, NULL, 0),
                 "nowhere");
    assert_shows(animator, "nothing");
    FB_DestroyAnimator(animator);
}
