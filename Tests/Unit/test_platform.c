#include "Support/scratch.h"

#include "Core/platform.h"

TEST(a_folder_is_made_one_level_at_a_time_and_may_already_be_there)
{
    assert_fails(fb_make_folder(scratch_path("game/art")), "game/art: cannot make the folder");
    assert_ok(fb_make_folder(scratch_path("game")));
    assert_ok(fb_make_folder(scratch_path("game/art")));
    assert_ok(fb_make_folder(scratch_path("game/art")));
    assert_int_equal(fb_path_info(scratch_path("game/art")).kind, PATH_FOLDER);
}

TEST(a_folder_does_not_take_the_place_of_a_file)
{
    const char *file = write_text("game", "kept");
    assert_fails(fb_make_folder(file), "a file has that name");
    assert_int_equal(fb_path_info(file).kind, PATH_FILE);
}

TEST(a_folder_is_removed_only_once_it_is_empty)
{
    const char *file = write_text("game/main.c", "");
    const char *folder = scratch_path("game");
    assert_fails(fb_remove_path(folder), "game: cannot remove");
    assert_ok(fb_remove_path(file));
    assert_ok(fb_remove_path(folder));
    assert_int_equal(fb_path_info(folder).kind, PATH_MISSING);
    assert_fails(fb_remove_path(folder), "game: cannot remove");
}
