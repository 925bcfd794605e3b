#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "Animation/Set/source.h"
#include "Support/artwork.h"

#include <unistd.h>

static FB_AnimationSet *try_anim(const char *text)
{
    write_picture("walk.png", "RG/BW");
    write_text("walk.anim", text);
    return try_artwork((FB_AnimationFile){ .path = "walk.anim" });
}

TEST(an_anim_file_lists_rectangles_in_any_order_and_loops_at_twelve_frames_a_second)
{
    FB_AnimationSet *set = try_anim("1,1,1,1\n0,0,2,1\n1,1,1,1");
    assert_string_equal(frames_of(set), "default: W RG W");
    FB_Animator *animator = animator_playing(set, "default");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 1.0 / 12);
    assert_step(animator, 0.25, "looped default");
}

TEST(an_anim_file_loads_as_people_and_spreadsheets_write_it)
{
    const char *const *forms =
        FB_LIST("\xEF\xBB\xBF\r\n1,0,1,1\r\n\r\n0,1,1,1\r\n", " 1, 0, 1, 1 ;\n0 1\t1 1", "1;0;1;1\n;;;\n0;1;1;1",
                "1,0,1,1; 0,1,1,1", "x,y,width,height\n\"1\",\"0\",1.0,1\n0,1,1,1 # the second");
    for (; *forms; forms++)
        assert_string_equal(frames_of(try_anim(*forms)), "default: G B");
}

TEST(a_wrong_anim_file_is_refused_by_its_line)
{
    assert_fails(try_anim("0,0,1,1\n\n0,0,1"), "line 3", "four numbers", "3 fields");
    assert_fails(try_anim("0,0,0,0"), "line 1", "w must be a whole number from 1");
    assert_fails(try_anim("0,-1,1,1"), "y must be", "\"-1\"");
    assert_fails(try_anim("#N/A,0,1,1\n0,0,1,1"), "line 1", "#N/A");
    assert_fails(try_anim("0.5,0,1,1"), "x must be a whole number");
    assert_fails(try_anim("0,0;0,0;1,0;1,0"), "2 fields");
    assert_fails(try_anim("1,1,2,2"), "outside the image");
    assert_fails(try_anim("x,y,w,h"), "no frames");
    write_text("alone.anim", "0,0,1,1");
    assert_fails(try_artwork((FB_AnimationFile){ .path = "alone.anim" }), "image was not found", "alone.png");
}

TEST(an_anim_file_is_told_by_its_content)
{
    assert_string_equal(
        frames_of(try_anim("{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 1, \"h\": 1}}}}")), "a: R");
    write_text("walk.txt", "1,0,1,1");
    assert_string_equal(frames_of(artwork("walk.txt")), "default: G");
}

TEST(an_anim_file_past_the_limit_of_frames_is_refused)
{
    static const char LINE[] = "0,0,1,1\n";
    size_t size = (MAX_ANIMATION_FRAMES + 5) * (sizeof LINE - 1);
    char *text = fb_allocate(size + 1, 1);
    defer(SDL_free, text);
    for (size_t i = 0; i < size; i++)
        text[i] = LINE[i % (sizeof LINE - 1)];
    assert_fails(try_anim(text), "line 100001", "limit of 100000 frames");
}

TEST(a_folder_gives_an_animation_for_each_name_and_each_folder_within_it)
{
    write_picture("art/walk_10.png", "R");
    write_picture("art/walk_9.PNG", "GG");
    write_picture("art/caf\xC3\xA9 1.png", "B");
    write_picture("art/jump/1.png", "W");
    write_picture("art/jump/0.png", "K");
    write_text("art/._walk_1.png", "a resource fork");
    write_text("art/walk_2.psd", "8BPS");
    assert_ok(symlink("..", scratch_path("art/jump/up")) == 0);
    assert_string_equal(frames_of(artwork("art")), "caf\xC3\xA9: B; jump: K W; walk: GG R");
    assert_string_equal(frames_of(artwork("art/")), frames_of(artwork("art")));
}

TEST(a_folder_says_what_is_wrong_with_it)
{
    write_text("art/notes.txt", "");
    assert_fails(try_artwork((FB_AnimationFile){ .path = "art" }), "no images");
    write_picture("art/a1.png", "R");
    write_picture("art/a_01.png", "G");
    assert_string_equal(frames_of(artwork("art")), "a: R G");
    assert_contains(logged_text(), "\"a1.png\" and \"a_01.png\" have the same number");
    write_text("art/a2.png", "\x89PNG\r\n\x1A\n");
    assert_fails(try_artwork((FB_AnimationFile){ .path = "art" }), "a2.png", "cut short");
}

TEST(a_folder_of_stills_warns_that_nothing_moves)
{
    write_picture("frames/coin.png", "R");
    write_picture("frames/run_1.png", "G");
    write_picture("frames/run_2.png", "B");
    artwork("frames");
    assert_string_equal(logged_text(), "");
    write_picture("stills/coin.png", "R");
    write_picture("stills/key.png", "B");
    artwork("stills");
    assert_contains(logged_text(), "nothing in it moves", "--frame-size");
}

TEST(a_bare_sheet_is_divided_at_its_gaps)
{
    write_picture("strip.png", ".RR..GG..BB.....");
    assert_string_equal(frames_of(artwork("strip.png")), "default: .RR. .GG. .BB.");
}

TEST(a_bare_sheet_with_no_gaps_is_one_frame_and_says_so)
{
    write_picture("strip.png", "RRRRGGGG");
    assert_string_equal(frames_of(artwork("strip.png")), "default: RRRRGGGG");
    assert_contains(logged_text(), "one frame", "give their size");
}

TEST(a_given_frame_size_keeps_blank_cells_except_at_the_end_of_a_row)
{
    write_picture("grid.png", "R.G./BW..");
    assert_string_equal(frames_of(try_artwork((FB_AnimationFile){ "grid.png", .frameSize = { 1, 1 } })),
                        "default: R . G B W");
    write_picture("odd.png", "RRGGB");
    assert_string_equal(frames_of(try_artwork((FB_AnimationFile){ "odd.png", .frameSize = { 2, 1 } })),
                        "default: RR GG");
    assert_contains(logged_text(), "in no frame");
    assert_fails(try_artwork((FB_AnimationFile){ "odd.png", .frameSize = { 2, 2 } }), "2x2 do not fit", "5x1");
    write_sheet("large.png", 400, 251, 1, 1);
    assert_fails(try_artwork((FB_AnimationFile){ "large.png", .frameSize = { 1, 1 } }), "limit of 100000 frames");
}
