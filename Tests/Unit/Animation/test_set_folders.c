/* Reloading sets of many images or many files: only what a saved file is part of is done again. */
#include "Support/animators.h"

#include "Animation/Set/set.h"

#include <stdio.h>

/* As editors save. */
static void save_image(const char *name, int side)
{
    assert_int_equal(rename(write_sheet("new", side, side, 1, 1), scratch_path(name)), 0);
}

static void save_text(const char *name, const char *text)
{
    assert_int_equal(rename(write_text("new", text), scratch_path(name)), 0);
}

static FB_AnimationSet *set_with_art(const char *file)
{
    FB_AnimationSet *set = empty_set();
    assert_ok(fb_make_folder(scratch_path("art")));
    save_image("art/run_1.png", 8);
    save_image("art/run_2.png", 8);
    save_image("art/sit_1.png", 8);
    save_text("bank.json",
              "{\"sequences\": ["
              "{\"name\": \"run\", \"nextAnimation\": \"stop\", \"frames\": [{\"path\": \"art/run_1.png\"}]},"
              "{\"name\": \"sit\", \"frames\": [{\"path\": \"art/sit_1.png\"}]}]}");
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = file }));
    assert_ok(FB_CheckAnimationSet(set));
    return set;
}

/* The names of the animations that a reload compiles again. */
static void assert_reload_redoes(FB_AnimationSet *set, const char *expected)
{
    CompiledSet *before = fb_retain_compiled_set(fb_checked_compiled_set(set));
    assert_ok(FB_ReloadAnimationSet(set));
    char names[64] = "";
    for (FB_AnimationId id = 1; id <= set->compiled->lastId; id++)
        if (fb_clip(set->compiled, id) != fb_clip(before, id))
            SDL_strlcat(names, FB_GetAnimationIdName(set, id), sizeof names);
    fb_release_compiled_set(before);
    assert_string_equal(names, expected);
}

static const Frame *first_frame(const FB_AnimationSet *set, const char *name)
{
    return fb_find_clip(set->compiled, name)->facings[FB_FACING_NONE].frames;
}

TEST(saving_an_image_of_a_folder_redoes_only_its_animation_whatever_its_new_size)
{
    FB_AnimationSet *set = set_with_art("art");
    save_image("art/run_2.png", 8);
    write_text("art/run_2.png~", "a backup");
    assert_reload_redoes(set, "run");
    write_sheet("art/sit_1.png", 20, 30, 1, 1);
    assert_reload_redoes(set, "sit");
    assert_near(first_frame(set, "sit")->size.x, 20);
    assert_near(first_frame(set, "sit")->pivot.y, 15);

    long before = allocation_count();
    assert_ok(FB_ReloadAnimationSet(set));
    assert_int_equal(allocation_count(), before);
}

TEST(a_folder_is_read_again_when_it_gains_or_loses_an_image_or_a_folder)
{
    FB_AnimationSet *set = set_with_art("art");
    save_image("art/run_3.png", 8);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_int_equal(fb_find_clip(set->compiled, "run")->frameCount, 3);

    assert_ok(fb_make_folder(scratch_path("art/fly")));
    save_image("art/fly/1.png", 8);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_non_null(fb_find_clip(set->compiled, "fly"));

    assert_int_equal(remove(scratch_path("art/sit_1.png")), 0);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_int_equal(FB_GetAnimationId(set, "sit"), 0);
}

TEST(a_bank_is_read_again_for_an_image_only_if_its_size_has_changed)
{
    FB_AnimationSet *set = set_with_art("bank.json");
    save_image("art/sit_1.png", 8);
    assert_reload_redoes(set, "sit");
    save_image("art/sit_1.png", 12);
    assert_reload_redoes(set, "runsit");
    assert_near(first_frame(set, "sit")->size.x, 12);
}

TEST(saving_one_file_of_a_set_redoes_its_animations_and_those_whose_names_it_brings_or_takes)
{
    FB_AnimationSet *set = set_with_art("bank.json");
    ADD(set, .name = "own", .frameCount = 1);
    save_text("more.json", "{\"sequences\": [{\"name\": \"stop\", \"frames\": [{\"path\": \"art/run_2.png\"}]}]}");
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "more.json" }));
    assert_int_equal(fb_find_clip(fb_checked_compiled_set(set), "run")->next, FB_GetAnimationId(set, "stop"));

    save_text("more.json", "{\"sequences\": [{\"name\": \"stop\", \"frames\": [{\"path\": \"art/run_1.png\"}]}]}");
    assert_reload_redoes(set, "stop");
    save_text("more.json", "{\"sequences\": [{\"name\": \"halt\", \"frames\": [{\"path\": \"art/run_1.png\"}]}]}");
    assert_reload_redoes(set, "runstophalt");
    assert_int_equal(fb_find_clip(set->compiled, "run")->next, 0);
}

TEST(an_amendment_is_not_merged_across_a_file_that_may_come_to_replace_its_animation)
{
    FB_AnimationSet *set = set_with_art("bank.json");
    AMEND(set, .name = "sit", .holdLastFrameOn = true);
    save_text("more.json", "{\"sequences\": [{\"name\": \"stop\", \"frames\": [{\"path\": \"art/run_2.png\"}]}]}");
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "more.json" }));
    AMEND(set, .name = "sit", .nextAnimation = "run");
    assert_true(fb_find_clip(fb_checked_compiled_set(set), "sit")->holdLastFrame);

    save_text("more.json", "{\"sequences\": [{\"name\": \"sit\", \"frames\": [{\"path\": \"art/run_2.png\"}]}]}");
    assert_ok(FB_ReloadAnimationSet(set));
    assert_false(fb_find_clip(set->compiled, "sit")->holdLastFrame);
    assert_int_equal(fb_find_clip(set->compiled, "sit")->next, FB_GetAnimationId(set, "run"));
}

TEST(warnings_that_are_left_out_of_the_log_are_counted)
{
    FB_AnimationSet *set = set_with_art("art");
    char text[1024] =
        "{\"sequences\": [{\"name\": \"x\", \"frames\": [{\"path\": \"art/run_1.png\"}], \"animsToBlock\": [";
    for (int i = 0; i < 57; i++)
        SDL_snprintf(text + SDL_strlen(text), 16, "\"n%d\"%s", i, i < 56 ? ", " : "]}]}");
    assert_ok(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = write_text("more.json", text) }));
    assert_ok(FB_CheckAnimationSet(set));
    assert_contains(logged_text(), "7 more names");
}
