/* Mistakes that would otherwise do nothing, and say nothing. */
#include "Support/stage.h"

TEST(events_that_can_have_no_effect_are_logged)
{
    FB_AnimationSet *set = empty_set();
    ADD(set, .name = "jab", .frameCount = 3,
        .events = FB_ARRAY(FB_FrameEvent, { .type = "cancel" }, { .type = "hitbox", .frame = 2 }));
    assert_ok(FB_CheckAnimationSet(set));
    assert_contains(logged_text(), "\"jab\": a cancel window", "the hitbox on frame 2 has no box");
}

TEST(a_keycode_in_place_of_a_scancode_is_logged)
{
    FB_Engine *engine = ENGINE(0);
    assert_ok(FB_Step(engine, 0));
    assert_false(FB_IsKeyDown(engine, (SDL_Scancode)SDLK_LEFT));
    assert_contains(logged_text(), "not SDLK_LEFT");
}

TEST(an_alpha_in_place_of_a_transparency_is_refused)
{
    assert_fails(FB_SetSpriteTransparency(SPAWN(STAGE(0), .sprite = { .file = "red.png" }), 128),
                 "from 0, opaque, to 1");
}

TEST(a_scale_given_for_one_axis_leaves_the_other_at_one)
{
    FB_GameObject mirrored = SPAWN(STAGE(0), .scale.x = -1);
    assert_point(FB_GetScale(mirrored), -1, 1);
}

TEST(a_sheet_that_was_never_split_says_how_to_split_it)
{
    assert_fails(
        FB_AddAnimation(empty_set(), &(FB_AnimationData){ .name = "run", .sheet = "sheet.png", .frameCount = 4 }),
        "give srcRect or columns");
}

TEST(asking_whether_a_misspelt_animation_is_playing_is_logged)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "run", .frameCount = 2, .loop = true);
    FB_GameObject runner = SPAWN(scene, .animationSet = set, .animation = "run");
    STEP(scene, 0);
    assert_true(FB_IsAnimationPlaying(runner, "run"));
    assert_false(FB_IsAnimationPlaying(SPAWN(scene, 0), "run"));
    assert_string_equal(logged_text(), "");
    assert_false(FB_IsAnimationPlaying(runner, "rnu"));
    assert_contains(logged_text(), "did you mean \"run\"");
}
