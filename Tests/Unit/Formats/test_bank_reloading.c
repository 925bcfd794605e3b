/* Files that are deleted while the game runs. */
#include "Support/artwork.h"

#include <stdio.h>

TEST(a_file_that_is_deleted_and_written_again_is_taken_up_at_the_next_poll)
{
    write_picture("art/walk.png", "RG");
    write_text("art/walk.anim", "0,0,1,1\n");
    write_bank("banks/hero.json", "{'imports': ['art/walk.anim']}");
    FB_AnimationSet *set = artwork("banks/hero.json");

    assert_int_equal(remove(scratch_path("art/walk.anim")), 0);
    assert_fails(FB_ReloadAnimationSet(set), "walk.anim", "not found");
    write_text("art/walk.anim", "1,0,1,1\n");
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(frames_of(set), "default: G");

    assert_int_equal(remove(scratch_path("banks/hero.json")), 0);
    assert_fails(FB_ReloadAnimationSet(set), "hero.json", "not found");
    write_bank("banks/hero.json", "{'sequences': [{'name': 'default', 'frames': [{'path': 'late.png'}]}]}");
    assert_fails(FB_ReloadAnimationSet(set), "late.png", "not found");
    write_picture("banks/late.png", "B");
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(frames_of(set), "default: B");
}

TEST(deleting_an_image_that_nothing_uses_any_more_is_no_problem)
{
    write_picture("frames/walk1.png", "R");
    write_picture("frames/walk2.png", "G");
    FB_AnimationSet *set = artwork("frames");
    assert_int_equal(remove(scratch_path("frames/walk1.png")), 0);
    assert_int_equal(rename(scratch_path("frames/walk2.png"), scratch_path("frames/walk3.png")), 0);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(frames_of(set), "walk: G");
}
