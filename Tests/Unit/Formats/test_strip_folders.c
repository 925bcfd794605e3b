#include "Animation/Set/set.h"
#include "Formats/Import/direction_names.h"
#include "Support/artwork.h"
#include "Support/drawn_sheets.h"

TEST(a_folder_of_strips_gives_an_animation_for_each_under_a_clean_name)
{
    write_strip("hero/Run (24x32).png", 24, 32, 6);
    write_strip("hero/Jump (24x32).png", 24, 32, 1);
    write_strip("hero/fx/dust_strip3.png", 16, 16, 3);
    assert_string_equal(cuts_of(artwork("hero")), "Jump 1 of 24x32; Run 6 of 24x32; fx/dust 3 of 16x16");
    assert_string_equal(logged_text(), "");
}

TEST(an_atlas_that_is_cut_as_a_bare_sheet_is_warned_of)
{
    write_strip("hero/run.png", 16, 16, 4);
    write_bank("hero/run.json", "{'imports': [{'path': 'run.png'}]}");
    artwork("hero");
    write_bank("hero/run.xml", "<TextureAtlas><SubTexture name='a' width='16' height='16'/></TextureAtlas>");
    assert_non_null(try_artwork((FB_AnimationFile){ "hero", .frameSize = { 16, 16 } }));
    assert_string_equal(logged_text(), "");

    assert_string_equal(cuts_of(artwork("hero")), "run 4 of 16x16");
    assert_contains(logged_text(), "\"run.xml\" beside it lists its frames");
    write_bank("hero/run.json", "{'frames': [{'sourceSize': {'w': 16, 'h': 16}}]}");
    artwork("hero/run.png");
    assert_contains(logged_text(), "\"run.json\" beside it lists its frames");
}

TEST(numbered_strips_are_not_frames)
{
    write_strip("hero/Attack1.png", 16, 16, 4);
    write_strip("hero/Attack2.png", 16, 16, 6);
    assert_string_equal(cuts_of(artwork("hero")), "Attack1 4 of 16x16; Attack2 6 of 16x16");
    write_strip("hero/Attack2.png", 16, 16, 4);
    write_strip("hero/Idle.png", 16, 16, 3);
    assert_string_equal(cuts_of(artwork("hero")), "Attack1 4 of 16x16; Attack2 4 of 16x16; Idle 3 of 16x16");
    assert_string_equal(logged_text(), "");
}

TEST(numbered_images_that_could_be_either_are_warned_of_and_an_option_settles_it)
{
    write_strip("eyes/blink1.png", 16, 16, 2);
    write_strip("eyes/blink2.png", 16, 16, 2);
    write_strip("fire/fire1.png", 16, 16, 5);
    write_strip("fire/fire2.png", 16, 16, 5);
    assert_string_equal(cuts_of(try_artwork((FB_AnimationFile){ "fire", .cut = FB_CUT_NONE })), "fire 2 of 80x16");
    assert_string_equal(cuts_of(try_artwork((FB_AnimationFile){ "eyes", .frameSize = { 16, 16 } })),
                        "blink1 2 of 16x16; blink2 2 of 16x16");
    assert_string_equal(logged_text(), "");

    assert_string_equal(cuts_of(artwork("eyes")), "blink 2 of 32x16");
    assert_contains(logged_text(), "taken as one frame each", "--frame-size 16x16");
    assert_string_equal(cuts_of(artwork("fire")), "fire1 5 of 16x16; fire2 5 of 16x16");
    assert_contains(logged_text(), "taken as strips", "--cut none");
}

TEST(a_pair_of_like_things_is_in_doubt_until_a_sibling_has_its_cell_size)
{
    write_strip("hero/fall.png", 16, 16, 2);
    write_strip("hero/run.png", 16, 16, 5);
    assert_string_equal(cuts_of(artwork("hero")), "fall 2 of 16x16; run 5 of 16x16");
    assert_string_equal(logged_text(), "");
    write_strip("trap/spikes.png", 16, 16, 2);
    artwork("trap");
    assert_contains(logged_text(), "spikes.png", "as a guess");
}

TEST(siblings_settle_a_doubtful_strip)
{
    SDL_Surface *sheet = blank_sheet(48, 32);
    for (int i = 0; i < 3; i++) {
        draw_oval(sheet, (SDL_Rect){ 16 * i + 5, 4, 6, 12 });
        draw_box(sheet, (SDL_Rect){ 16 * i + 1, 16, 14, 16 });
    }
    write_surface("tall/lit.png", sheet);
    write_strip("tall/out.png", 16, 32, 5);
    assert_string_equal(cuts_of(artwork("tall")), "lit 3 of 16x32; out 5 of 16x32");
    write_surface("small/lit.png", sheet);
    write_strip("small/out.png", 16, 16, 4);
    assert_string_equal(cuts_of(artwork("small")), "lit 6 of 16x16; out 4 of 16x16");
    assert_string_equal(logged_text(), "");
}

TEST(frames_stay_frames_though_their_names_give_a_size_or_one_has_split_in_two)
{
    for (int i = 0; i < 4; i++) {
        char name[64];
        SDL_snprintf(name, sizeof name, "art/slime_32x16_%d.png", i);
        write_strip(name, i == 0 ? 16 : 32, 16, i == 0 ? 2 : 1);
    }
    assert_string_equal(cuts_of(artwork("art")), "slime_32x16 4 of 32x16");
    assert_string_equal(logged_text(), "");
}

TEST(a_strip_that_is_saved_is_cut_again_and_frames_beside_it_may_change_size)
{
    write_strip("hero/run.png", 16, 16, 4);
    write_strip("hero/die1.png", 16, 16, 1);
    write_strip("hero/die2.png", 16, 16, 1);
    FB_AnimationSet *set = artwork("hero");
    write_strip("hero/run.png", 32, 16, 2);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(cuts_of(set), "die 2 of 16x16; run 2 of 32x16");
    write_strip("hero/die1.png", 20, 20, 1);
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(cuts_of(set), "die 2 of 20x20; run 2 of 32x16");
}

TEST(a_direction_is_found_as_a_whole_word_anywhere_in_a_name)
{
    static const struct {
        const char *name, *rest;
        FB_Facing facing;
    } NAMES[] = {
        { "walk_left", "walk", FB_FACING_LEFT },
        { "walk-up", "walk", FB_FACING_UP },
        { "front", "", FB_FACING_DOWN },
        { "Back/idle", "idle", FB_FACING_UP },
        { "run_ne", "run", FB_FACING_UP_RIGHT },
        { "runSouthWest", "run", FB_FACING_DOWN_LEFT },
        { "hero_up_left_run", "hero_run", FB_FACING_UP_LEFT },
        { "Idle (E)", "Idle", FB_FACING_RIGHT },
        { "pick_up/down", "pick_up", FB_FACING_DOWN },
        { "uppercut", "uppercut", FB_FACING_NONE },
        { "new_setup", "new_setup", FB_FACING_NONE },
    };
    for (size_t i = 0; i < SDL_arraysize(NAMES); i++) {
        FB_Facing facing = FB_FACING_NONE;
        char *rest = fb_name_without_direction(NAMES[i].name, &facing);
        defer(SDL_free, rest);
        assert_string_equal(rest, NAMES[i].rest);
        assert_int_equal(facing, NAMES[i].facing);
    }
}

static const char *picture_facing(FB_AnimationSet *set, FB_Facing facing, int frame)
{
    return text_of_frame(&fb_clip(fb_checked_compiled_set(set), 1)->facings[facing].frames[frame]);
}

TEST(names_that_differ_by_a_direction_become_facings_on_request)
{
    write_picture("art/a_left.png", "RG");
    write_picture("art/a_up/0.png", "B");
    write_picture("art/a_up/1.png", "W");
    write_picture("art/knock_back.png", "KK");
    FB_AnimationFile file = { "art", .frameSize = { 1, 1 } };
    assert_string_equal(cuts_of(try_artwork(file)), "a_left 2 of 1x1; a_up 2 of 1x1; knock_back 2 of 1x1");
    file.joinFacings = true;
    FB_AnimationSet *set = try_artwork(file);
    assert_string_equal(cuts_of(set), "a 2 of 1x1; knock_back 2 of 1x1");
    assert_string_equal(picture_facing(set, FB_FACING_LEFT, 1), "G");
    assert_string_equal(picture_facing(set, FB_FACING_UP, 1), "W");
    assert_string_equal(logged_text(), "");

    write_picture("art/a_up/1.png", "R");
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(picture_facing(set, FB_FACING_UP, 1), "R");
}

TEST(facings_that_cannot_be_joined_stay_apart_and_say_why)
{
    write_picture("art/a_left.png", "RG");
    write_picture("art/a_up.png", "RGB");
    write_picture("art/b_front.png", "RG");
    write_picture("art/b_down.png", "RG");
    FB_AnimationSet *set = try_artwork((FB_AnimationFile){ "art", .frameSize = { 1, 1 }, .joinFacings = true });
    assert_string_equal(cuts_of(set), "a_left 2 of 1x1; a_up 3 of 1x1; b_down 2 of 1x1; b_front 2 of 1x1");
    assert_contains(logged_text(), "\"a_up\" has another number of frames", "\"b_front\" faces the same way");
}
