#include "Support/test.h"

#include "Core/paths.h"

/* Takes the path. */
static void expect(char *path, const char *expected)
{
    defer(SDL_free, path);
    assert_string_equal(path, expected);
}

TEST(a_root_is_its_own_folder)
{
    expect(fb_path_folder("/a"), "/");
    expect(fb_path_folder("/"), "/");
    expect(fb_path_folder("C:/a/b"), "C:/a");
    expect(fb_path_folder("C:/a"), "C:/");
    expect(fb_path_folder("C:/"), "C:/");
    expect(fb_path_folder("a/b"), "a");
    expect(fb_path_folder("a"), "");
}

TEST(a_root_is_joined_with_one_slash)
{
    expect(fb_join_path("C:\\", "a"), "C:/a");
    expect(fb_join_path("C:/", "./a//b"), "C:/a/b");
    expect(fb_join_path("/", "a"), "/a");
    expect(fb_join_path("/./", "a"), "/a");
}

TEST(parent_steps_do_not_drop_a_drive)
{
    char path[] = "C:/a/../../b";
    fb_drop_parent_steps(path);
    assert_string_equal(path, "C:/../b");
}

TEST(no_relative_path_leads_to_another_drive)
{
    expect(fb_relative_path("C:/game/banks", "C:/game/art/a.png"), "../art/a.png");
    expect(fb_relative_path("C:/", "C:/a.png"), "a.png");
    expect(fb_relative_path("C:/game", "D:/game/a.png"), "D:/game/a.png");
}

TEST(two_slashes_begin_a_share_on_windows_alone)
{
#ifdef _WIN32
    expect(fb_join_path("a", "\\\\server\\art\\b"), "//server/art/b");
    expect(fb_join_path("//server/art", "b"), "//server/art/b");
    expect(fb_path_folder("//server/art/b"), "//server/art/");
    expect(fb_path_folder("//server/art"), "//server/art");
    expect(fb_relative_path("//server/art/a", "//server/art/b"), "../b");
    expect(fb_relative_path("//server/art", "//server/art/b"), "b");
    expect(fb_relative_path("//server/art/a", "//server/old/b"), "//server/old/b");
#else
    expect(fb_join_path("a", "//tmp/b"), "/tmp/b");
    expect(fb_path_folder("//tmp/b"), "//tmp");
#endif
}
