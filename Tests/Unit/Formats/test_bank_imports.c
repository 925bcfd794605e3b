/* Banks that import other files, and reloading any of them. */
#include "Animation/Set/set.h"
#include "Support/banks.h"

#include <stdio.h>

static void write_anim(const char *stem, const char *lines)
{
    char name[64];
    SDL_snprintf(name, sizeof name, "%s.png", stem);
    write_sheet(name, 8, 8, 4, 1);
    SDL_snprintf(name, sizeof name, "%s.anim", stem);
    write_text(name, lines);
}

TEST(a_sequence_amends_the_imported_animation_of_its_name)
{
    write_bank("Art/hero.json", BANK_OF_A("'cells': [3, 4], 'frameDuration': 0.5, 'events': [{'type': 'old'}], "
                                          "'sockets': {'hand': [[0, 0]], 'foot': [[1, 1]]}"));
    FB_Animator *animator = animator_of(
        set_of_bank("{'imports': ['Art/hero.json'], 'sequences': [{'name': 'a', 'loop': false, 'holdLastFrame': true, "
                    "'pivot': 'top_left', 'sockets': {'hand': [[5, 6]]}, 'events': [{'frame': 1, 'type': 'new'}]}]}"));
    SDL_FPoint hand;
    SDL_FPoint foot;
    assert_ok(FB_PlayAnimator(animator, "a"));
    assert_ok(FB_GetAnimatorSocketOffset(animator, "hand", &hand) &&
              FB_GetAnimatorSocketOffset(animator, "foot", &foot));
    assert_true(hand.x == 5 && foot.x == 1);
    assert_step(animator, 0.999, "started a, event a 0 old, event a 1 new");
    assert_step(animator, 0.001, "finished a");
    assert_int_equal(cell_shown_by(animator), 4);
}

TEST(one_duration_in_an_amendment_overrules_those_of_the_frames)
{
    write_bank("art.json", BANK_OF_A("'frameCount': 2, 'frameDurations': [5, 5]"));
    FB_AnimationSet *set = set_of_bank("{'imports': ['art.json'], 'sequences': [{'name': 'a', 'fps': 4}]}");
    FB_Animator *animator = animator_playing(set, "a");
    assert_step(animator, 0.5, "looped a");
}

TEST(a_sequence_with_frames_of_its_own_replaces_the_imported_one)
{
    write_bank("art.json", BANK_OF_A("'events': [{'frame': 9, 'type': 'old'}]"));
    FB_AnimationSet *set = set_of_bank("{'imports': ['art.json'], " SHEET
                                       ", 'sequences': [{'name': 'a', 'spritesheetId': 's', 'cells': [7]}]}");
    assert_int_equal(cell_shown_by(animator_playing(set, "a")), 7);
    assert_null(FB_GetAnimationIdName(set, 2));
}

TEST(an_import_can_name_a_nameless_animation_and_repeated_names_are_numbered)
{
    write_anim("walk", "0,0,8,8\n8,0,8,8\n");
    FB_AnimationSet *set = set_of_bank("{'imports': [{'path': 'walk.anim', 'name': 'walk'}, 'walk.anim', {'path': "
                                       "'walk.png', 'frameSize': {'w': 16, 'h': 8}}]}");
    assert_string_equal(FB_GetAnimationIdName(set, 1), "walk");
    assert_string_equal(FB_GetAnimationIdName(set, 2), "default");
    assert_int_equal(FB_GetAnimatorInfo(animator_playing(set, "default_2")).frameCount, 2);
    assert_contains(logged_text(), "imports[2]: the name \"default\" is used again");
}

TEST(two_banks_can_mean_different_images_by_one_path)
{
    write_sheet("Other/sheet.png", 4, 4, 1, 1);
    write_bank("Other/other.json", "{'sequences': [{'name': 'other', 'frames': [{'path': 'sheet.png'}]}]}");
    FB_AnimationSet *set = set_of_bank(
        "{'imports': ['Other/other.json'], 'sequences': [{'name': 'own', 'frames': [{'path': 'sheet.png'}]}]}");
    FB_Picture frames[2];
    assert_ok(FB_GetAnimatorPicture(animator_playing(set, "other"), &frames[0]) &&
              FB_GetAnimatorPicture(animator_playing(set, "own"), &frames[1]));
    assert_true(frames[0].size.x == 4 && frames[1].size.x == 64);
}

TEST(mistakes_in_imports_are_placed_in_the_file_that_has_them)
{
    write_bank("art.json", BANK_OF_A("'speed': 0"));
    assert_string_equal(problems_of_bank("{'imports': ['art.json'], 'sequences': [{'name': 'A'}]}"),
                        "bank.json: animation \"A\", sequences[0]: it has no spritesheetId or frames, and no imported "
                        "animation is named \"A\" (did you mean \"a\"?)\n"
                        "art.json: animation \"a\", sequences[0].speed: it must be positive, but is 0\n");

    const char *printed = problems_of_bank("{'imports': ['gone.ase'], 'sequences': [{'name': 'a', 'loop': false}]}");
    assert_contains(printed, "imports[0]: \"gone.ase\" was not found");
    assert_null(strstr(printed, "sequences"));
}

TEST(imports_that_go_round_or_too_deep_are_refused)
{
    write_bank("Other/other.json", "{'imports': ['../bank.json']}");
    assert_contains(problems_of_bank("{'imports': ['Other/other.json']}"),
                    "other.json: imports[0]: the imports form a cycle");

    /* Each imports the next one nine times. */
    for (char name[] = "0"; name[0] <= '9'; name[0]++) {
        char json[] = "{'imports': ['?', '?', '?', '?', '?', '?', '?', '?', '?']}";
        for (char *mark = strchr(json, '?'); mark; mark = strchr(mark, '?'))
            *mark = (char)(name[0] + 1);
        write_bank(name, name[0] < '9' ? json : "{'sequences': []}");
    }
    assert_contains(FLIPBOOK("check", "0").out, "limit of 8 levels of imports");
    assert_contains(FLIPBOOK("check", "2").out, "limit of 1024 imports");
}

static void save_and_poll(FB_AnimationSet *set, const char *name, const char *json)
{
    assert_int_equal(rename(write_bank("new", json), scratch_path(name)), 0);
    fb_reload_set(set, fb_reload_images(set->store));
}

TEST(a_change_to_an_imported_file_is_reloaded_and_amended_again)
{
    write_bank("art.json", BANK_OF_A("'cells': [1]"));
    FB_AnimationSet *set = set_of_bank("{'imports': ['art.json'], 'sequences': [{'name': 'a', 'loop': false}]}");
    FB_Animator *animator = animator_playing(set, "a");

    save_and_poll(set, "art.json", "{'sequences': [");
    assert_contains(set->reloadProblem, "art.json: line 1: ");
    assert_int_equal(cell_shown_by(animator), 1);

    save_and_poll(set, "art.json", BANK_OF_A("'cells': [2, 3]"));
    assert_null(set->reloadProblem);
    assert_int_equal(cell_shown_by(animator), 2);
    assert_step(animator, 0.2, "finished a");

    assert_int_equal(rename(write_sheet("new.png", 16, 8, 2, 1), scratch_path("sheet.png")), 0);
    fb_reload_set(set, fb_reload_images(set->store));
    assert_int_equal(cell_shown_by(animator), 1);
}

static SDL_RWops *open_from_archive(const char *path, void *userData)
{
    (void)userData;
    const char *const *entries = FB_LIST("Data/Banks/hero.json", "Data/Art/art.json", "Data/sheet.png");
    return fb_list_has(entries, path) ? SDL_RWFromFile(scratch_path(strrchr(path, '/') + 1), "rb") : NULL;
}

TEST(a_bank_and_its_imports_can_come_from_an_archive)
{
    write_bank("art.json", BANK_OF_A("'cells': [6]"));
    write_bank("hero.json", "{'imports': ['..\\\\Art\\\\art.json']}");
    FB_AnimationSet *set = set_from((FB_AnimationSetDef){
        .file = "Banks/hero.json", .assetRoot = "Data", .assetReader = { .Open = open_from_archive } });
    assert_int_equal(cell_shown_by(animator_playing(set, "a")), 6);
}

TEST(an_option_that_a_file_cannot_use_is_a_warning)
{
    write_anim("walk", "0,0,8,8\n");
    write_bank("named.json", BANK_OF_A("'frameCount': 1"));
    assert_contains(problems_of_bank("{'imports': [{'path': 'walk.png', 'layers': ['body']}]}"),
                    "walk.png: whole file: warning: choosing layers has no effect on this sheet image");
    assert_contains(FLIPBOOK("check", "walk.anim", "--frame-size", "8x8").out,
                    "warning: a frame size has no effect on this .anim");
    assert_contains(problems_of_bank("{'imports': [{'path': 'named.json', 'name': 'b'}]}"),
                    "imports[0].name: warning: it has no effect");
    assert_string_equal(
        problems_of_bank("{'imports': [{'path': 'walk.png', 'name': 'b', 'frameSize': {'w': 8, 'h': 8}}]}"), "");
}
