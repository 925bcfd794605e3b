#include "Animation/Set/set.h"
#include "Animation/Set/stills.h"
#include "Support/artwork.h"

static void destroy_set(void *set)
{
    FB_DestroyAnimationSet(set);
}

TEST(a_sets_key_clears_its_colour_before_the_swaps_and_leaves_other_users_of_the_image_alone)
{
    write_picture("a.png", "KRGK");
    FB_AnimationSet *set = FB_CreateAnimationSet(&(FB_AnimationSetDef){ .assetRoot = scratch_folder(),
                                                                        .colorKey = FB_COLOR_KEY_BLACK,
                                                                        .colorSwaps = &(FB_ColorSwap){ 0xFF0000, 0 },
                                                                        .colorSwapCount = 1 });
    defer(destroy_set, set);
    assert_ok(FB_AddAnimation(set, &(FB_AnimationData){ .name = "a", .sheet = "a.png", .columns = 2 }));
    assert_string_equal(frames_of(set), "a: .K G.");

    assert_string_equal(text_of_frame(&fb_load_still(set->store, &(FB_SpriteData){ .file = "a.png" })->frame), "KRGK");
    FB_SpriteData keyed = { "a.png", .srcRect = { 1, 0, 3, 1 }, .colorKey = FB_COLOR_KEY_CORNER };
    assert_string_equal(text_of_frame(&fb_load_still(set->store, &keyed)->frame), "RG.");
}

TEST(a_bank_gives_keys_to_sheets_frames_and_imports_and_the_nearest_wins)
{
    write_picture("a.png", "BRG");
    write_bank("bank.json", "{'imports': [{'path': 'a.png', 'cut': 'none', 'colorKey': 'corner'}],"
                            "'spritesheets': [{'id': 'red', 'path': 'a.png', 'colorKey': '#ff0000'},"
                            "{'id': 'plain', 'path': 'a.png'}], 'sequences': [{'name': 'a', 'frames': ["
                            "{'spritesheetId': 'red'}, {'spritesheetId': 'plain'},"
                            "{'path': 'a.png', 'colorKey': '0000FF'}]}]}");
    assert_string_equal(frames_of(artwork("bank.json")), "default: .RG; a: B.G BRG .RG");
    assert_string_equal(frames_of(try_artwork((FB_AnimationFile){ "bank.json", .colorKey = 0x00FF00 })),
                        "default: .RG; a: B.G BR. .RG");
    assert_string_equal(logged_text(), "");
}

TEST(a_key_holds_when_its_image_is_saved_and_the_corner_is_looked_at_again)
{
    write_picture("a.png", "BRG");
    write_bank("bank.json", "{'sequences': [{'name': 'a', 'frames': [{'path': 'a.png', 'colorKey': 'corner'}]}]}");
    FB_AnimationSet *set = artwork("bank.json");
    write_picture("a.png", "WBW");
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(frames_of(set), "a: .B.");
    write_picture("a.png", ".KKW");
    assert_ok(FB_ReloadAnimationSet(set));
    assert_string_equal(frames_of(set), "a: .KKW");
}

TEST(a_key_holds_through_converting_a_sheet_and_a_folder)
{
    write_picture("art/run.png", "BRBG");
    write_picture("art/die1.png", "WK");
    write_picture("art/die2.png", "GR");
    assert_int_equal(STATUS_OF("convert", "art", "--color-key", "corner", "--frame-size", "2x1", "-o", "all.json"), 0);
    assert_string_equal(frames_of(artwork("all.json")), "die: .K .R; run: .R .G");
}

TEST(a_wrong_key_or_cut_is_refused_by_name)
{
    write_picture("a.png", "BRG");
    assert_fails(try_artwork((FB_AnimationFile){ "a.png", .colorKey = 0xFFFF00FF }), "colorKey", "0xRRGGBB");
    assert_fails(try_artwork((FB_AnimationFile){ "a.png", .cut = (FB_Cut)7 }), "not an FB_Cut");
    write_bank("bank.json", "{'spritesheets': [{'id': 'a', 'path': 'a.png', 'colorKey': 'pink'}]}");
    assert_contains(FLIPBOOK("check", "bank.json").out, "spritesheets[0].colorKey: warning", "six hex digits");
    assert_int_equal(STATUS_OF("info", "a.png", "--color-key", "F0F"), 2);
    assert_int_equal(STATUS_OF("info", "a.png", "--cut", "rows"), 2);
    assert_int_equal(STATUS_OF("info", "a.png", "--cut", "none", "--frame-size", "1x1"), 2);
    assert_contains(logged_text(), "not \"F0F\"", "grid, pictures or none", "only one of them");
}
