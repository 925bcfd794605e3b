#include "holdings.h"

#include <stdio.h>

TEST(a_round_is_spread_over_polls_and_sees_files_change_and_appear)
{
    const Files files = { .root = "" };
    Watcher watcher = { .files = &files };
    Watch *watches[] = { fb_watch_file(&watcher, write_text("a", "1")), fb_watch_file(&watcher, write_text("b", "1")),
                         fb_watch_file(&watcher, scratch_path("c")) };
    assert_true(fb_poll_watcher(&watcher, 3));
    assert_false(watcher.sawChange);
    write_text("a", "22");
    write_text("c", "1");
    assert_false(fb_poll_watcher(&watcher, 2));
    assert_true(fb_has_changed(watches[0]) && !fb_has_changed(watches[1]) && !fb_has_changed(watches[2]));
    fb_release_watch(watches[0]);
    assert_true(fb_poll_watcher(&watcher, 2) && fb_poll_watcher(&watcher, 2));
    assert_true(fb_has_changed(watches[2]) && watcher.sawChange);
    fb_free_watcher(&watcher);
    fb_release_watch(watches[1]);
    fb_release_watch(watches[2]);
}

TEST(a_game_of_many_files_takes_a_few_steps_to_see_a_change)
{
    enum { OTHER_FILES = 1200 };
    FB_Engine *engine = ENGINE(.hotReload = true);
    static Watch *others[OTHER_FILES];
    const char *path = scratch_path("blue.png");
    for (int i = 0; i < OTHER_FILES; i++)
        others[i] = fb_watch_file(&library_of(engine)->images->watcher, path);
    FB_Scene *scene = level_of(engine, "red.png");
    assert_int_equal(rename(scratch_path("green.png"), scratch_path("red.png")), 0);

    /* A round is due once a second of the game has passed, if the clock has not made it so before. */
    STEP(scene, 1);
    if (library_of(engine)->images->watcher.next == 0)
        STEP(scene, 0);
    STEP(scene, 0);
    assert_draws(scene, "R");
    STEP(scene, 0);
    assert_draws(scene, "G");
    for (int i = 0; i < OTHER_FILES; i++)
        fb_release_watch(others[i]);
}
