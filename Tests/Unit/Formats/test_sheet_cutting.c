#include "Formats/Import/name_hints.h"
#include "Support/artwork.h"
#include "Support/drawn_sheets.h"

/* Nothing in its pixels shows where one frame ends. */
static const char *cuts_of_solid(const char *name, int width, int height)
{
    SDL_Surface *sheet = blank_sheet(width, height);
    draw_box(sheet, (SDL_Rect){ 0, 1, width, height - 1 });
    write_surface(name, sheet);
    return cuts_of(artwork(name));
}

TEST(a_name_that_fits_the_image_gives_the_cell_size)
{
    assert_string_equal(cuts_of_solid("Run (24x32).png", 96, 32), "default 4 of 24x32");
    assert_string_equal(cuts_of_solid("mummy37x45.png", 74, 90), "default 4 of 37x45");
    assert_string_equal(cuts_of_solid("Idle [16 X 20px].png", 48, 20), "default 3 of 16x20");
    assert_string_equal(cuts_of_solid("hop_strip5.png", 100, 24), "default 5 of 20x24");
    assert_string_equal(cuts_of_solid("!$Gate.png", 60, 80), "default 12 of 20x20");
    assert_string_equal(cuts_of_solid("blast_4x2.png", 128, 64), "default 8 of 32x32");
}

TEST(a_name_that_agrees_with_the_pixels_leaves_nothing_to_warn_of)
{
    write_strip("Jump (32x32).png", 32, 32, 1);
    assert_string_equal(cuts_of(artwork("Jump (32x32).png")), "default 1 of 32x32");
    write_surface("walk_8x8.png", sheet_of_ovals((SDL_Point){ 16, 16 }, 8, 8, 2));
    assert_string_equal(cuts_of(artwork("walk_8x8.png")), "default 64 of 16x16");
    assert_string_equal(logged_text(), "");
}

TEST(a_name_that_does_not_fit_or_is_the_whole_image_gives_way_with_a_warning)
{
    write_strip("Run (36x30).png", 32, 32, 5);
    assert_string_equal(cuts_of(artwork("Run (36x30).png")), "default 5 of 32x32");
    assert_contains(logged_text(), "its name says otherwise", "--frame-size 32x32");
    write_strip("hero_160x32.png", 32, 32, 5);
    assert_string_equal(cuts_of(artwork("hero_160x32.png")), "default 5 of 32x32");
    assert_contains(logged_text(), "hero_160x32.png");
}

TEST(a_name_that_the_pixels_contradict_is_believed_with_a_warning)
{
    write_strip("tall_16x16.png", 32, 32, 6);
    assert_string_equal(cuts_of(artwork("tall_16x16.png")), "default 24 of 16x16");
    assert_contains(logged_text(), "as its name says", "They may be 32x32");
}

TEST(a_hint_is_taken_out_of_a_name_with_its_separators)
{
    static const char *const NAMES[][2] = {
        { "Hit 1 (36x30).png", "Hit 1" },       { "a/hop_strip8.png", "a/hop" }, { "16x16 Idle.png", "Idle" },
        { "hero_32x32_run.png", "hero_run" },   { "!$Gate.png", "Gate" },        { "run/32x32.png", "run" },
        { "airstrip2.png", "airstrip2" },       { "idle@2x.png", "idle@2x" },    { "0x10.png", "0x10" },
        { "Hero (8x8)/a.png", "Hero (8x8)/a" },
    };
    for (size_t i = 0; i < SDL_arraysize(NAMES); i++) {
        char *name = fb_name_without_hint(NAMES[i][0]);
        defer(SDL_free, name);
        assert_string_equal(name, NAMES[i][1]);
    }
}

TEST(a_doubtful_guess_gives_the_likeliest_sizes_and_the_option)
{
    /* A flame over a torch, or two rows of different things. */
    SDL_Surface *sheet = blank_sheet(48, 32);
    for (int i = 0; i < 3; i++) {
        draw_oval(sheet, (SDL_Rect){ 16 * i + 5, 4, 6, 12 });
        draw_box(sheet, (SDL_Rect){ 16 * i + 1, 16, 14, 16 });
    }
    write_surface("torch.png", sheet);
    artwork("torch.png");
    assert_contains(logged_text(), "as a guess", "16x16", "16x32", "--frame-size");
}

TEST(an_opaque_sheet_is_cut_by_its_flat_colour_and_the_key_is_suggested)
{
    write_surface("imp.png", on_background(sheet_of_ovals((SDL_Point){ 16, 24 }, 5, 1, 2), 0xFF00FF));
    assert_string_equal(cuts_of(try_artwork((FB_AnimationFile){ "imp.png", .colorKey = 0xFF00FF })),
                        "default 5 of 16x24");
    assert_string_equal(logged_text(), "");
    assert_string_equal(cuts_of(artwork("imp.png")), "default 5 of 16x24");
    assert_contains(logged_text(), "drawn on #FF00FF", "--color-key FF00FF");
}

TEST(pictures_with_no_grid_stand_on_one_baseline)
{
    write_picture("packed.png", "RR..GGGG/RR..GGGG/RR....../......../.BBBB.../.BBBB...");
    FB_AnimationSet *set = try_artwork((FB_AnimationFile){ "packed.png", .cut = FB_CUT_PICTURES });
    assert_string_equal(frames_of(set), "default: .RR./.RR./.RR. ..../GGGG/GGGG ..../BBBB/BBBB");
    const Bank *bank = try_import((FB_AnimationFile){ scratch_path("packed.png"), .cut = FB_CUT_PICTURES });
    assert_contains(imported_key(bank, "default", "pivot"), "bottom");
    assert_string_equal(logged_text(), "");
}

TEST(pictures_that_interlock_are_warned_of_and_a_blank_sheet_has_none)
{
    write_picture("locked.png", "RRRRR..G/RR.....G/RR..GGGG/RR..GGGG");
    assert_ok(try_artwork((FB_AnimationFile){ "locked.png", .cut = FB_CUT_PICTURES }));
    assert_contains(logged_text(), "the picture at 0,0", "rectangle of another");
    write_picture("blank.png", "..");
    assert_fails(try_artwork((FB_AnimationFile){ "blank.png", .cut = FB_CUT_PICTURES }), "no pictures");
}
