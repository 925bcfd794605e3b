/* Amending a set, and adding to it while it is being played. */
#include "Support/animators.h"

static FB_AnimationSet *with_run(void)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "run", .frameCount = 4, .loop = true,
        .sockets =
            FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 1, 1 }) }, { "foot", FB_ARRAY(SDL_FPoint, { 2, 2 }) }),
        .events = FB_ARRAY(FB_FrameEvent, { .type = "dust", .frame = 1, .frameCount = 2 }));
    return set;
}

TEST(an_amendment_changes_the_rules_that_it_names_and_no_others)
{
    FB_AnimationSet *set = with_run();
    ADD(set, .name = "land", .frameCount = 2);
    AMEND(set, .name = "run", .loopOff = true, .makeDefault = true, .nextAnimation = "land");
    AMEND(set, .name = "run", .speed = 2, .animsToBlock = FB_LIST("land"),
          .events = FB_ARRAY(FB_FrameEvent, { .type = "step", .frame = 1 }));
    AMEND(set, .name = "land", .loopOn = true);
    FB_Animator *animator = animator_playing(set, NULL);
    assert_fails(FB_PlayAnimator(animator, "land"), "blocked by run");
    assert_step(animator, 0.4,
                "begin run 1 dust, event run 1 step, end run 1 dust, finished run, started land, looped land");
}

TEST(an_amendment_can_let_go_of_a_held_last_frame)
{
    FB_AnimationSet *set = with_run();
    ADD(set, .name = "fall", .frameCount = 1, .holdLastFrame = true);
    AMEND(set, .name = "run", .makeDefault = true);
    AMEND(set, .name = "fall", .holdLastFrameOff = true);
    FB_Animator *animator = animator_playing(set, "fall");
    assert_step(animator, 0.1, "finished fall, started run");
}

TEST(an_amendment_moves_the_pivot_and_replaces_sockets_by_name)
{
    FB_AnimationSet *set = with_run();
    AMEND(set, .name = "run", .pivot.anchor = FB_ANCHOR_TOP_LEFT,
          .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { 7, 7 }) }));
    FB_Animator *animator = animator_playing(set, "run");
    SDL_FPoint hand;
    SDL_FPoint foot;
    assert_ok(FB_GetAnimatorSocketOffset(animator, "hand", &hand) &&
              FB_GetAnimatorSocketOffset(animator, "foot", &foot));
    assert_near(hand.x, 7);
    assert_near(foot.x, 2);
}

static SDL_FPoint corner_from_pivot(FB_Animator *animator)
{
    FB_Picture picture;
    assert_ok(FB_GetAnimatorPicture(animator, &picture));
    return picture.offset;
}

TEST(an_offset_alone_moves_the_pivot_that_was_there)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "lean", .pivot = { FB_ANCHOR_BOTTOM, { 0, -1 } },
        .frames = FB_ARRAY(FB_FrameData, { .srcRect = { 0, 0, 8, 8 }, .pivot.offset = { 1, 0 } }));
    SDL_FPoint corner = corner_from_pivot(animator_playing(set, "lean"));
    assert_true(corner.x == -5 && corner.y == -7);

    AMEND(set, .name = "lean", .pivot.offset = { 0, -2 });
    corner = corner_from_pivot(animator_playing(set, "lean"));
    assert_true(corner.x == -5 && corner.y == -5);
}

TEST(an_amendment_can_clear_what_follows_and_what_is_blocked)
{
    FB_AnimationSet *set = with_run();
    ADD(set, .name = "jab", .frameCount = 1, .nextAnimation = "run", .animsToBlock = FB_LIST("*"));
    AMEND(set, .name = "jab", .nextAnimation = "", .animsToBlock = FB_LIST(NULL));
    FB_Animator *animator = animator_playing(set, "jab");
    assert_step(animator, 0.1, "finished jab");
    assert_ok(FB_PlayAnimator(animator, "jab") && FB_PlayAnimator(animator, "run"));
}

TEST(a_wrong_amendment_is_refused)
{
    FB_AnimationSet *set = with_run();
    assert_fails(FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "rnu" }), "did you mean \"run\"");
    assert_fails(FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "run", .loopOn = true, .loopOff = true }),
                 "\"run\"", "both loopOn and loopOff");
    assert_fails(FB_AmendAnimation(
                     set, &(FB_AnimationAmendment){ .name = "run", .events = FB_ARRAY(FB_FrameEvent, { .frame = 4 }) }),
                 "\"run\"", "frame 4 is outside");
    assert_ok(FB_CheckAnimationSet(set));
}

TEST(adding_to_a_set_in_use_disturbs_nothing)
{
    FB_AnimationSet *set = with_run();
    FB_Animator *animator = animator_playing(set, "run");
    assert_step(animator, 0.13, "begin run 1 dust");
    ADD(set, .name = "land", .frameCount = 2);
    assert_ok(FB_QueueAnimator(animator, "land"));
    ADD(set, .name = "jump", .frameCount = 2);
    assert_step(animator, 0.169, "");
    assert_step(animator, 0.101, "end run 1 dust, finished run, started land");
}

TEST(a_range_added_over_the_current_frame_begins_at_once)
{
    FB_AnimationSet *set = with_run();
    FB_Animator *animator = animator_playing(set, "run");
    AMEND(set, .name = "run",
          .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .frameCount = 1, .box = { 0, 0, 1, 1 } }));
    assert_int_equal(FB_GetAnimatorHitboxes(animator, NULL, 0), 1);
    assert_step(animator, 0.1, "begin run 0 hitbox, end run 0 hitbox, begin run 1 dust");
}

TEST(a_new_default_takes_over_from_nothing_but_not_from_the_games_choice)
{
    FB_AnimationSet *set = with_run();
    FB_Animator *waiting = animator_of(set);
    FB_Animator *running = animator_playing(set, "run");
    ADD(set, .name = "idle", .frameCount = 2, .isDefault = true);
    assert_step(waiting, 0, "started idle");
    assert_step(running, 0, "");
}

TEST(a_graph_can_be_given_or_replaced_while_the_set_is_played)
{
    FB_AnimationSet *set = with_run();
    FB_Animator *animator = animator_of(set);
    SET_GRAPH(set, .states = FB_ARRAY(FB_GraphState, { .name = "run" }),
              .parameters = FB_ARRAY(FB_GraphParameter, { .name = "speed" }));
    assert_ok(FB_SetAnimatorParameter(animator, "speed", 4));
    assert_events(animator, "started run");

    SET_GRAPH(set, .states = FB_ARRAY(FB_GraphState, { .name = "idle" }, { .name = "run" }),
              .parameters = FB_ARRAY(FB_GraphParameter, { .name = "height" }, { .name = "speed" }));
    ADD(set, .name = "idle", .frameCount = 2);
    assert_step(animator, 0, "");
    assert_string_equal(FB_GetAnimatorInfo(animator).state, "run");
    assert_near(FB_GetAnimatorParameter(animator, "speed"), 4);
}

TEST(an_addition_that_names_a_missing_animation_waits_for_it_while_the_rest_plays_on)
{
    FB_AnimationSet *set = with_run();
    FB_Animator *animator = animator_playing(set, "run");
    ADD(set, .name = "jump", .frameCount = 1, .nextAnimation = "land");
    assert_step(animator, 0.1, "begin run 1 dust");
    assert_contains(logged_text(), "\"jump\"", "\"land\", which does not exist");
    assert_fails(FB_PlayAnimator(animator, "jump"), "\"land\", which does not exist");
    ADD(set, .name = "land", .frameCount = 1);
    assert_ok(FB_PlayAnimator(animator, "jump"));
}

TEST(a_destroyed_set_lives_until_nothing_plays_it)
{
    FB_AnimationSet *set = FB_CreateAnimationSet(NULL);
    ADD(set, .name = "a", .sheet = write_sheet("strip.png", 4, 4, 3, 1), .columns = 3);
    FB_Animator *animator = animator_playing(set, "a");
    ADD(set, .name = "b", .sheet = scratch_path("strip.png"));
    FB_DestroyAnimationSet(set);
    assert_step(animator, 0.2, "");
    assert_int_equal(cell_shown_by(animator), 2);
}
