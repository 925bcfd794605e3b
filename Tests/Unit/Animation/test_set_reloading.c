/* Taking up changed files and images under an animator that is playing them. */
#include "Support/animators.h"

#include "Animation/Set/set.h"

#include <stdio.h>

/*
 * The file has a word for each animation: its name's one letter, then its number of frames. It loops over hero.png, or
 * for "L" over late.png, and has a hitbox on its last frame.
 */
static bool read_words(Source *source)
{
    size_t size = 0;
    const char *path = source->file.path;
    char *text = fb_source_watch(source, path) ? fb_read_file(&source->store->files, path, &size) : NULL;
    bool ok = text != NULL;
    for (size_t at = 0; ok && at < size; at += 3) {
        char name[] = { text[at], '\0' };
        int frameCount = text[at + 1] - '0';
        FB_AnimationData animation = {
            .name = name,
            .sheet = name[0] == 'L' ? "late.png" : "hero.png",
            .srcRect = { 0, 0, 8, 8 },
            .frameCount = frameCount,
            .frameDuration = 0.1,
            .loop = true,
            .events = FB_ARRAY(FB_FrameEvent,
                               { .type = "hitbox", .frame = frameCount - 1, .frameCount = 1, .box = { 0, 0, 1, 1 } })
        };
        ok = SDL_isdigit(text[at + 1]) ? fb_source_add_animation(source, &animation) : FAIL("%s: a bad word", path);
    }
    SDL_free(text);
    return ok;
}

static void poll_files(FB_AnimationSet *set)
{
    fb_reload_set(set, fb_reload_images(set->store));
}

/* As editors save: the new inode shows the change even within one tick of the file system's clock. */
static void replace_file(const char *name, const char *with)
{
    assert_int_equal(rename(with, scratch_path(name)), 0);
}

static void rewrite(FB_AnimationSet *set, const char *words)
{
    replace_file("words", write_text("new", words));
    poll_files(set);
}

static void redraw(FB_AnimationSet *set, int cellWidth, int columns)
{
    replace_file("hero.png", write_sheet("new", cellWidth, 8, columns, 1));
    poll_files(set);
}

static FB_AnimationSet *set_of(const char *words)
{
    FB_AnimationSet *set = empty_set();
    write_sheet("hero.png", 8, 8, 8, 1);
    assert_ok(fb_add_file_to_set(set, &(FB_AnimationFile){ .path = write_text("words", words) }, read_words));
    return set;
}

TEST(a_reload_keeps_frame_time_queue_and_ids)
{
    FB_AnimationSet *set = set_of("a4 b2");
    FB_Animator *animator = animator_playing(set, "a");
    assert_ok(FB_QueueAnimator(animator, "b") && FB_StepAnimator(animator, 0.23));
    rewrite(set, "c1 b2 a6");
    assert_shows(animator, "a 2 playing");
    assert_int_equal(FB_GetAnimationId(set, "a"), 1);
    assert_int_equal(FB_GetAnimationId(set, "c"), 3);
    assert_step(animator, 0.369, "begin a 5 hitbox");
    assert_step(animator, 0.001, "end a 5 hitbox, finished a, started b");
}

TEST(a_reload_ends_and_begins_only_the_ranges_that_it_changes)
{
    FB_AnimationSet *set = set_of("a4");
    FB_Animator *animator = animator_playing(set, "a");
    assert_step(animator, 0.3, "begin a 3 hitbox");
    rewrite(set, "a4 b1");
    assert_step(animator, 0, "");
    rewrite(set, "a2");
    assert_step(animator, 0, "end a 3 hitbox, begin a 1 hitbox");
    assert_shows(animator, "a 1 playing");
    rewrite(set, "a3");
    assert_step(animator, 0, "end a 1 hitbox");
}

TEST(an_animation_that_a_reload_takes_away_is_interrupted)
{
    FB_AnimationSet *set = set_of("a1 b2");
    FB_Animator *animator = animator_playing(set, "a");
    assert_ok(FB_QueueAnimator(animator, "b"));
    rewrite(set, "b2");
    assert_step(animator, 0, "end a 0 hitbox, interrupted a");
    assert_shows(animator, "nothing");
    assert_int_equal(FB_GetAnimatorInfo(animator).queueLength, 0);
    assert_fails(FB_PlayAnimator(animator, "a"), "no animation \"a\"");
}

TEST(a_queued_animation_that_a_reload_takes_away_is_skipped)
{
    FB_AnimationSet *set = set_of("a2 b2 c2");
    FB_Animator *animator = animator_playing(set, "a");
    assert_ok(FB_QueueAnimator(animator, "b") && FB_QueueAnimator(animator, "c"));
    rewrite(set, "a2 c2");
    assert_ok(FB_StepAnimator(animator, 0.2));
    assert_shows(animator, "c 0 playing");
}

TEST(amendments_and_replacements_from_code_survive_a_reload)
{
    FB_AnimationSet *set = set_of("a2 b2");
    AMEND(set, .name = "a", .loopOff = true, .nextAnimation = "b");
    ADD(set, .name = "b", .startFrame = 20, .frameCount = 1);
    FB_Animator *animator = animator_playing(set, "a");
    rewrite(set, "a3 b5");
    assert_step(animator, 0.3, "begin a 2 hitbox, end a 2 hitbox, finished a, started b");
    assert_int_equal(cell_shown_by(animator), 20);
}

TEST(a_broken_file_leaves_the_old_content_and_a_later_fix_is_taken_up)
{
    FB_AnimationSet *set = set_of("a4");
    FB_Animator *animator = animator_playing(set, "a");
    rewrite(set, "a2 ??");
    assert_contains(set->reloadProblem, "words", "a bad word");
    assert_contains(logged_text(), "a bad word");
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 4);
    assert_int_equal(FB_GetAnimatorInfo(animator_playing(set, "a")).frameCount, 4);
    rewrite(set, "a3 b1 c1");
    assert_null(set->reloadProblem);
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 3);
}

TEST(a_file_that_is_removed_and_comes_back_is_taken_up)
{
    FB_AnimationSet *set = set_of("a4");
    FB_Animator *animator = animator_playing(set, "a");
    assert_int_equal(remove(scratch_path("words")), 0);
    poll_files(set);
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 4);
    rewrite(set, "a3 b1");
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 3);
}

TEST(a_failed_reload_is_tried_again_now_and_then_for_a_missing_image_to_turn_up)
{
    FB_AnimationSet *set = set_of("a4");
    rewrite(set, "a4 L2");
    assert_contains(set->reloadProblem, "late.png");
    write_sheet("late.png", 8, 8, 2, 1);
    for (int i = 0; i < 10; i++)
        poll_files(set);
    assert_null(set->reloadProblem);
    assert_shows(animator_playing(set, "L"), "L 0 playing");
}

TEST(a_reload_that_an_amendment_no_longer_fits_is_refused)
{
    FB_AnimationSet *set = set_of("a4");
    AMEND(set, .name = "a", .events = FB_ARRAY(FB_FrameEvent, { .type = "step", .frame = 3 }));
    FB_Animator *animator = animator_playing(set, "a");
    rewrite(set, "a2");
    assert_contains(set->reloadProblem, "the amendment of \"a\"", "frame 3");
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 4);
}

TEST(a_redrawn_image_shows_on_the_same_frame)
{
    FB_AnimationSet *set = set_of("a4");
    FB_Animator *animator = animator_playing(set, "a");
    assert_step(animator, 0.1, "");
    redraw(set, 4, 16);
    assert_step(animator, 0, "");
    assert_shows(animator, "a 1 playing");
    assert_int_equal(cell_shown_by(animator), 3);
}

TEST(an_image_that_is_broken_or_too_small_leaves_the_old_pixels_until_it_is_mended)
{
    FB_AnimationSet *set = set_of("a4");
    FB_Animator *animator = animator_playing(set, "a");
    replace_file("hero.png", write_text("new", "half written"));
    poll_files(set);
    assert_contains(fb_image_problem(set->store), "hero.png", "not an image");
    assert_int_equal(cell_shown_by(animator), 0);

    redraw(set, 4, 4);
    assert_contains(set->reloadProblem, "\"a\"", "hero.png", "past the sheet");
    assert_int_equal(cell_shown_by(animator), 0);

    redraw(set, 4, 16);
    assert_null(set->reloadProblem);
    assert_int_equal(cell_shown_by(animator), 1);
}

TEST(unchanged_files_are_left_alone)
{
    FB_AnimationSet *set = set_of("a4");
    assert_ok(FB_CheckAnimationSet(set));
    long before = allocation_count();
    poll_files(set);
    assert_int_equal(allocation_count(), before);
}

TEST(reloading_again_and_again_holds_no_more_memory)
{
    FB_AnimationSet *set = set_of("a4");
    FB_Animator *animator = animator_playing(set, "a");
    int held = 0;
    for (int round = 0; round < 20; round++) {
        int before = held_block_count();
        const char *files[] = { write_text("1", "??"), write_text("2", "a1 b3"), write_sheet("3", 8, 8, 8, 1) };
        const char *targets[] = { scratch_path("words"), scratch_path("words"), scratch_path("hero.png") };
        held += held_block_count() - before; /* the test's own paths */
        for (int i = 0; i < 3; i++) {
            assert_int_equal(rename(files[i], targets[i]), 0);
            poll_files(set);
            assert_ok(FB_StepAnimator(animator, 0.1) && FB_StepAnimator(animator, 0));
        }
        if (round == 2)
            held = held_block_count();
    }
    assert_int_equal(held_block_count(), held);
}

TEST(a_set_without_an_engine_is_reloaded_by_the_game)
{
    FB_AnimationSet *set = empty_set();
    write_sheet("strip.png", 8, 8, 2, 1);
    ADD(set, .name = "strip", .sheet = "strip.png", .srcRect = { 0, 0, 8, 8 });
    FB_Animator *animator = animator_playing(set, "strip");

    write_text("strip.png", "half written");
    assert_fails(FB_ReloadAnimationSet(set), "strip.png");
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 2);
    write_sheet("strip.png", 8, 8, 5, 1);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_int_equal(FB_GetAnimatorInfo(animator).frameCount, 5);
}

TEST(an_unloaded_set_comes_back_with_its_ids_additions_and_amendments)
{
    FB_AnimationSet *set = set_of("a2 b2");
    ADD(set, .name = "c", .frameCount = 1);
    AMEND(set, .name = "b", .loopOff = true, .nextAnimation = "c");
    assert_ok(FB_CheckAnimationSet(set));
    fb_unload_set(set);
    assert_null(set->compiled);
    assert_string_equal(FB_GetAnimationIdName(set, 2), "b");

    assert_int_equal(remove(scratch_path("words")), 0);
    poll_files(set);
    assert_null(set->reloadProblem);
    assert_fails(FB_CheckAnimationSet(set), "words");

    write_text("words", "b1 a2");
    FB_Animator *animator = animator_playing(set, "b");
    assert_int_equal(FB_GetAnimatorInfo(animator).animationId, 2);
    assert_step(animator, 0.1, "end b 0 hitbox, finished b, started c");
    fb_unload_set(set);
    assert_non_null(set->compiled);
}
