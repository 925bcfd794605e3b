/* A change to a set costs what it changes, however large the set is and however often it has changed. */
#include "Support/animators.h"

#include "Animation/Set/set.h"

static const char *numbered(char name[16], int number)
{
    SDL_snprintf(name, 16, "a%d", number);
    return name;
}

static FB_AnimationSet *set_of(int count)
{
    FB_AnimationSet *set = empty_set();
    char name[16];
    for (int i = 0; i < count; i++)
        ADD(set, .name = numbered(name, i), .frameCount = 1 + i % 4, .loop = true);
    assert_ok(FB_CheckAnimationSet(set));
    return set;
}

static long allocations_to_change(int count)
{
    FB_AnimationSet *set = set_of(count);
    FB_Animator *animator = animator_playing(set, "a0");
    long before = allocation_count();
    ADD(set, .name = "new", .frameCount = 2);
    assert_ok(FB_PlayAnimator(animator, "new"));
    AMEND(set, .name = "a3", .speed = 2);
    assert_ok(FB_PlayAnimator(animator, "a3"));
    SET_GRAPH(set, .states = FB_ARRAY(FB_GraphState, { .name = "a1" }));
    assert_ok(FB_StepAnimator(animator, 0));
    return allocation_count() - before;
}

TEST(changing_a_large_set_allocates_about_as_much_as_changing_a_small_one)
{
    assert_true(allocations_to_change(1100) < allocations_to_change(11) + 20);
}

TEST(a_plain_addition_gives_players_nothing_to_catch_up_with)
{
    FB_AnimationSet *set = set_of(3);
    const CompiledSet *played = set->compiled;
    FB_Animator *animator = animator_playing(set, "a2");
    char name[16];
    for (int i = 3; i < 1100; i++) {
        ADD(set, .name = numbered(name, i), .frameCount = 3);
        assert_ptr_equal(fb_latest_compiled_set(set), played);
    }
    assert_step(animator, 0.2, "");
    assert_shows(animator, "a2 2 playing");
    for (int i = 0; i < 1100; i++)
        assert_string_equal(fb_clip(played, (FB_AnimationId)i + 1)->name, numbered(name, i));
    assert_null(fb_clip(played, 1101));
    assert_null(fb_clip(played, UINT32_MAX));
}

TEST(a_held_compiled_set_stays_as_it_was_and_shares_what_did_not_change)
{
    FB_AnimationSet *set = set_of(40);
    CompiledSet *held = fb_retain_compiled_set(set->compiled);
    const Clip *clip = fb_find_clip(held, "a3");
    Step step = held->steps.items[clip->firstStep];
    char name[16];
    for (int i = 40; i < 200; i++) {
        AMEND(set, .name = "a3", .speed = i);
        ADD(set, .name = numbered(name, i), .frameCount = 4);
        assert_ok(FB_CheckAnimationSet(set));
    }
    assert_true(held->outdated);
    assert_ptr_equal(fb_find_clip(held, "a3"), clip);
    assert_int_equal(held->steps.items[clip->firstStep].length, step.length);
    assert_int_equal(held->steps.items[clip->firstStep].next, step.next);
    assert_null(fb_find_clip(held, "a40"));
    assert_ptr_not_equal(fb_find_clip(set->compiled, "a3"), clip);
    assert_ptr_equal(fb_find_clip(set->compiled, "a4"), fb_find_clip(held, "a4"));

    fb_unload_set(set);
    assert_non_null(set->compiled);
    fb_release_compiled_set(held);
    fb_unload_set(set);
    assert_null(set->compiled);
    assert_null(set->steps.block);
}

TEST(a_set_that_was_changed_bit_by_bit_is_the_one_that_compiling_it_whole_gives)
{
    FB_AnimationSet *set = set_of(5);
    AMEND(set, .name = "a1", .speed = 3,
          .events = FB_ARRAY(FB_FrameEvent, { .type = "hitbox", .box = { 0, 0, 1, 1 } }));
    assert_ok(FB_CheckAnimationSet(set));
    ADD(set, .name = "late", .frameCount = 2, .isDefault = true);
    assert_ok(FB_CheckAnimationSet(set));
    CompiledSet *stepwise = fb_retain_compiled_set(set->compiled);
    assert_ok(fb_recompile_set(set, false));
    assert_ptr_not_equal(set->compiled, stepwise);
    assert_int_equal(stepwise->fingerprint, set->compiled->fingerprint);
    assert_int_equal(stepwise->defaultId, set->compiled->defaultId);
    assert_true(stepwise->hasHitboxes);
    fb_release_compiled_set(stepwise);
}

TEST(amending_and_setting_the_graph_again_and_again_holds_no_more_memory)
{
    FB_AnimationSet *set = set_of(4);
    FB_Animator *animator = animator_playing(set, "a3");
    int held = 0;
    uint32_t steps = 0;
    for (int round = 1; round <= 2000; round++) {
        AMEND(set, .name = "a3", .speed = round, .nextAnimation = round % 2 ? "a0" : "a1",
              .sockets = FB_ARRAY(FB_Socket, { "hand", FB_ARRAY(SDL_FPoint, { (float)round, 0 }) }));
        AMEND(set, .name = "a2", .makeDefault = true);
        SET_GRAPH(set, .states = FB_ARRAY(FB_GraphState, { .name = "a3" }));
        assert_ok(FB_StepAnimator(animator, 0));
        if (round == 10) {
            held = held_block_count();
            steps = set->steps.end;
        }
    }
    assert_int_equal(held_block_count(), held);
    assert_int_equal(set->steps.end, steps);
    assert_int_equal(fb_find_clip(set->compiled, "a3")->facings[0].frames->socketCount, 1);
}

TEST(the_latest_call_that_names_a_default_wins_however_amendments_are_merged)
{
    FB_AnimationSet *set = set_of(2);
    AMEND(set, .name = "a0", .makeDefault = true);
    AMEND(set, .name = "a1", .makeDefault = true);
    AMEND(set, .name = "a0", .speed = 2);
    assert_int_equal(fb_checked_compiled_set(set)->defaultId, 2);
    AMEND(set, .name = "a0", .makeDefault = true);
    assert_int_equal(fb_checked_compiled_set(set)->defaultId, 1);
    fb_unload_set(set);
    assert_int_equal(fb_checked_compiled_set(set)->defaultId, 1);
}

TEST(a_mistake_is_not_compiled_again_at_each_request)
{
    FB_AnimationSet *set = set_of(2);
    ADD(set, .name = "jump", .frameCount = 1, .nextAnimation = "land");
    assert_false(FB_CheckAnimationSet(set));
    long before = allocation_count();
    assert_fails(FB_CheckAnimationSet(set), "\"land\", which does not exist");
    assert_int_equal(allocation_count(), before);
}

TEST(asking_for_each_name_before_adding_it_works_out_few_hints)
{
    FB_AnimationSet *set = set_of(300);
    char name[16];
    int hints = 0;
    for (int i = 300; i < 590; i++) {
        assert_int_equal(FB_GetAnimationId(set, numbered(name, i)), 0);
        hints += SDL_strstr(FB_GetError(), "did you mean") != NULL;
        ADD(set, .name = name, .frameCount = 1);
    }
    assert_in_range(hints, 1, 50);
}
