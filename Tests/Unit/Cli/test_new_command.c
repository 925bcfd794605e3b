/* `flipbook new`: what it writes and what it refuses. The end-to-end tests build and play the game. */
#include "Cli/new_game.h"
#include "Core/platform.h"
#include "Support/banks.h"
#include "Support/failing_allocations.h"

#include <unistd.h>

static int entry_count(const char *name)
{
    Names entries = { 0 };
    assert_ok(fb_list_folder(scratch_path(name), &entries));
    int count = entries.texts.count;
    fb_free_names(&entries);
    return count;
}

static void assert_refused(const char *folder, const char *message)
{
    Run run = FLIPBOOK("new", folder);
    assert_int_equal(run.status, 1);
    assert_string_equal(run.out, "");
    assert_contains(run.err, message);
}

TEST(a_new_game_has_a_clean_bank_and_the_folders_above_it_are_made)
{
    assert_contains(FLIPBOOK("new", "games/fox/").out, "cd games/fox/ && make run");
    assert_contains(text_of_file(scratch_path("games/fox/hero.c")), "FB_CharacterClass Hero");
    Run check = FLIPBOOK("check", "games/fox/Assets/hero.json", "games/fox/Assets/coin.png");
    assert_int_equal(check.status, 0);
    assert_string_equal(check.out, "");
    assert_contains(FLIPBOOK("info", "games/fox/Assets/coin.png").out, " 6  16x16");
}

TEST(the_way_into_a_new_game_is_quoted_for_the_shell)
{
    assert_contains(FLIPBOOK("new", "Zo\xC3\xAB's \"$game\"").out, "cd 'Zo\xC3\xAB'\\''s \"$game\"' && make run");
    assert_contains(FLIPBOOK("new", "--", "-x").out, "cd ./-x && make run");
}

TEST(an_empty_folder_takes_a_new_game_once)
{
    assert_ok(fb_make_folder(scratch_path("empty")));
    assert_int_equal(FLIPBOOK("new", "empty/.").status, 0);
    write_text("empty/hero.c", "mine");
    assert_refused("empty", "empty: the folder is not empty");
    assert_string_equal(text_of_file(scratch_path("empty/hero.c")), "mine");
}

TEST(a_new_game_is_refused_wherever_something_is_and_leaves_no_trace)
{
    write_text("place/hidden/.notes", "");
    write_text("place/file", "mine");
    assert_int_equal(symlink("nowhere", scratch_path("place/link")), 0);

    assert_refused("place/hidden", "not empty: it holds .notes");
    assert_refused("place/missing/../hidden", "not empty");
    assert_refused("place/file", "place/file: it is a file, not a folder");
    assert_refused("place/file/game", "place/file: it is a file, not a folder");
    assert_refused("place/link", "cannot make the folder");
    assert_int_equal(FLIPBOOK("new", "").status, 2);

    assert_int_equal(entry_count("place"), 3);
    assert_int_equal(entry_count("place/hidden"), 1);
    assert_string_equal(text_of_file(scratch_path("place/file")), "mine");
}

TEST(an_unknown_template_is_refused_with_the_nearest_name)
{
    Run run = FLIPBOOK("new", "game", "--template", "platform");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "there is no template \"platform\"");
    assert_contains(run.err, "\"platformer\"");
    assert_int_equal(fb_path_info(scratch_path("game")).kind, PATH_MISSING);
}

static void write_template(void)
{
    write_text("templates/Common/Makefile", "all:");
    write_text("templates/Small/main.c", "int main;");
    write_text("templates/Small/Assets/hero.json", "{}");
}

TEST(a_new_game_that_fails_half_way_is_taken_back)
{
    write_template();
    assert_int_equal(symlink("nowhere", scratch_path("templates/Small/Assets/meadow.png")), 0);
    assert_ok(fb_make_folder(scratch_path("empty")));

    for (const char *const *folder = FB_LIST("empty", "empty/a/b"); *folder; folder++) {
        assert_false(fb_write_new_game(scratch_path(*folder), scratch_path("templates"), "Small", ""));
        assert_contains(FB_GetError(), "templates/Small/Assets/meadow.png");
        assert_int_equal(entry_count("empty"), 0);
    }
}

static bool write_another_game(void)
{
    static int games;
    char folder[1024], templates[1024];
    SDL_snprintf(folder, sizeof folder, "%s/game%d", scratch_folder(), games++);
    SDL_snprintf(templates, sizeof templates, "%s/templates", scratch_folder());
    bool written = fb_write_new_game(folder, templates, "Small", "");
    assert_int_equal(fb_path_info(folder).kind, written ? PATH_FOLDER : PATH_MISSING);
    return written;
}

TEST(a_new_game_is_whole_or_absent_when_memory_runs_out)
{
    write_template();
    assert_true(fail_each_allocation(write_another_game) > 0);
}
