/* What only an object does with a route. test_tuned_path.c shows that the rest is as for an animator. */
#include "Support/stage.h"

#include "Scene/Components/animation_component.h"

enum { CROWD = 30 };

static FB_AnimationSet *archer_set(FB_Scene *scene)
{
    FB_AnimationSet *set = stage_set(scene);
    ADD(set, .name = "walk", .frameCount = 4, .loop = true, .direction = FB_PINGPONG, .isDefault = true);
    ADD(set, .name = "draw", .frameCount = 4, .sections = FB_ARRAY(FB_AnimationSection, { 1, 2, .sustain = true }));
    return set;
}

TEST(a_crowd_is_scattered_by_the_scenes_random_numbers_or_not_at_all)
{
    double firstTimes[2];
    for (int run = 0; run < 2; run++) {
        FB_Scene *scene = STAGE(.seed = 5);
        FB_AnimationSet *set = archer_set(scene);
        FB_GameObject crowd[CROWD + 1] = { [CROWD] = SPAWN(scene, .name = "rock") };
        for (int i = 0; i < CROWD; i++)
            crowd[i] = SPAWN(scene, .animationSet = set);
        assert_fails(FB_ScatterAnimations(crowd, CROWD + 1, NULL), "rock");
        assert_fails(FB_ScatterAnimations(crowd, CROWD, "wlak"), "wlak");
        assert_near(FB_GetAnimationInfo(crowd[0]).time, 0);

        assert_ok(FB_ScatterAnimations(crowd, CROWD, NULL));
        STEP(scene, 0.05);
        unsigned framesShown = 0;
        for (int i = 0; i < CROWD; i++)
            framesShown |= 1U << FB_GetAnimationFrame(crowd[i]);
        assert_int_equal(framesShown, 0xF);
        firstTimes[run] = FB_GetAnimationInfo(crowd[0]).time;
    }
    assert_true(firstTimes[0] == firstTimes[1]);
}

TEST(a_checkpoint_has_the_place_the_way_and_the_release)
{
    FB_Scene *scene = STAGE(0);
    FB_GameObject archer = SPAWN(scene, .animationSet = archer_set(scene), .animation = "draw");
    STEP(scene, 0.45);
    assert_ok(FB_ReleaseAnimationSustain(archer) && FB_SetAnimationSpeed(archer, -1));
    FB_Checkpoint *checkpoint = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
    assert_ok(FB_SaveCheckpoint(scene, checkpoint));
    assert_ok(FB_SetAnimationSpeed(archer, 1) && FB_PlayAnimation(archer, "draw"));
    STEP(scene, 1);
    assert_ok(FB_RestoreCheckpoint(scene, checkpoint));
    STEP(scene, 0.2);
    assert_int_equal(FB_GetAnimationFrame(archer), 0);
    assert_near(FB_GetAnimationInfo(archer).time, 0.05);
}

TEST(those_who_walk_stay_on_the_tuned_path_beside_those_who_sustain_or_go_backwards)
{
    FB_Scene *scene = STAGE(0);
    FB_AnimationSet *set = archer_set(scene);
    FB_GameObject walker = SPAWN(scene, .animationSet = set);
    FB_GameObject archer = SPAWN(scene, .animationSet = set, .animation = "draw");
    assert_ok(FB_SetAnimationSpeed(SPAWN(scene, .animationSet = set), -1));
    for (int i = 0; i < 40; i++)
        STEP(scene, 0.05);
    assert_int_equal(fb_peek_object(walker)->animation.advancedInStep, 0);
    assert_int_not_equal(fb_peek_object(archer)->animation.advancedInStep, 0);
}
