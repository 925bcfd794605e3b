#include "Support/scratch.h"

#include "Core/error.h"
#include "Core/files.h"
#include "Core/paths.h"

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

TEST(clearing_up_leaves_the_error_alone)
{
    fb_set_error("the first failure");
    assert_fails(fb_try_remove_path(scratch_path("missing")), "the first failure");
}

static void expect_text(const char *path, const char *expected)
{
    char text[64] = "";
    FILE *file = fb_open_to_read(path);
    assert_ok(file);
    size_t length = fread(text, 1, sizeof text - 1, file);
    assert_ok(fclose(file) == 0 && length == strlen(expected));
    assert_string_equal(text, expected);
}

static void expect_only_entry(const char *folder, const char *name)
{
    Names entries = { 0 };
    assert_ok(fb_list_folder(folder, &entries));
    bool isOnly = entries.texts.count == 1 && fb_find_name(&entries, name);
    fb_free_names(&entries);
    assert_true(isOnly);
}

TEST(names_in_any_script_are_written_listed_and_read)
{
    const char *folder = scratch_path("\u0413\u0435\u0440\u043e\u0439");
    const char *path = scratch_path("\u0413\u0435\u0440\u043e\u0439/\u8d70\u308b\U0001F3C0.txt");
    assert_ok(fb_make_folder(folder) && fb_write_file(path, "a\r\n\x1a\n", 5));
    expect_text(path, "a\r\n\x1a\n");
    expect_only_entry(folder, fb_path_name(path));
    assert_ok(fb_remove_path(path) && fb_remove_path(folder));
}

TEST(replacing_a_file_changes_its_stamp_and_leaves_nothing_beside_it)
{
    const char *path = write_text("art/bank.json", "old");
    uint64_t before = fb_path_info(path).stamp;
    assert_true(fb_is_same_file(path, scratch_path("art/../art/bank.json")));
    assert_ok(fb_write_file(path, "new", 3));
    assert_int_not_equal(fb_path_info(path).stamp, before);
    expect_text(path, "new");
    expect_only_entry(scratch_path("art"), "bank.json");
    assert_fails(fb_write_file(scratch_path("art"), "", 0), "not an ordinary file");
    assert_fails(fb_write_file(scratch_path("missing/bank.json"), "", 0), "missing/bank.json: cannot write: ");
}

TEST(a_real_path_is_absolute_and_direct)
{
    write_text("art/a.png", "");
    char *real = fb_real_path(scratch_path("art/../art/./a.png"));
    defer(SDL_free, real);
    assert_ok(real && fb_is_absolute_path(real) && !strpbrk(real, "\\?") && !strstr(real, ".."));
    assert_contains(real, "/art/a.png");
    assert_fails(fb_real_path(scratch_path("b.png")), "b.png: ");
}

TEST(a_lock_has_one_holder_who_may_remove_its_file)
{
    const char *path = scratch_path("lock");
    FileLock first;
    FileLock second;
    assert_ok(fb_lock_file(path, &first));
    assert_fails(fb_lock_file(path, &second), "it is in use");
    fb_unlock_file(first);
    assert_ok(fb_lock_file(path, &second) && fb_remove_path(path));
    fb_unlock_file(second);
    assert_int_equal(fb_path_info(path).kind, PATH_MISSING);
}
