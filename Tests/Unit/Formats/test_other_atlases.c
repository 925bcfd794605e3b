/* Sparrow's and libGDX's atlases, and the kinds that are refused by name. */
#include "Core/text_buffer.h"
#include "Support/artwork.h"
#include "Support/failing_allocations.h"

static FB_AnimationSet *try_file(const char *name, const char *sheet, const char *text)
{
    write_picture("atlas.png", sheet);
    write_text(name, text);
    return try_artwork((FB_AnimationFile){ .path = name });
}

#define SPARROW(sheet, frames) \
    try_file("atlas.xml", sheet, "<TextureAtlas imagePath='atlas.png'>\n" frames "</TextureAtlas>")
#define PIXEL(name, x, more) "<SubTexture name='" name "' x='" #x "' y='0' width='1' height='1' " more "/>\n"
#define GDX(sheet, regions) try_file("atlas.atlas", sheet, "\natlas.png\nsize: 8,8\n" regions)

TEST(a_sparrow_frame_is_turned_upright_and_has_its_trim_put_back)
{
    assert_string_equal(frames_of(SPARROW("R/G", "<SubTexture name='a' x='0' y='0' width='1' height='2' rotated='true' "
                                                 "frameX='-1' frameY='-1' frameWidth='4' frameHeight='2'/>")),
                        "a: ..../.RG.");
    assert_string_equal(
        frames_of(SPARROW("R", "<SubTexture name='a' width='0' height='0' frameWidth='2' frameHeight='1'/>")), "a: ..");
    assert_string_equal(logged_text(), "");
}

TEST(animates_four_digits_are_told_from_a_number_in_the_name)
{
    assert_string_equal(frames_of(SPARROW("RGBW", PIXEL("hit10001", 1, "") PIXEL("hit10000", 0, "")
                                                      PIXEL("hit20000", 2, "") PIXEL("run0000", 3, ""))),
                        "hit1: R G; hit2: B; run: W");
    assert_string_equal(frames_of(SPARROW("RG", PIXEL("a00000", 0, "") PIXEL("a00001", 1, ""))), "a: R G");
}

TEST(a_sparrow_pivot_holds_for_the_rest_of_its_animation)
{
    assert_ok(SPARROW("R", PIXEL("a0", 0, "pivotX='0.25' pivotY='3'") PIXEL("b0", 0, "") PIXEL("a1", 0, "")));
    const Bank *bank = must_import(scratch_path("atlas.xml"));
    assert_contains(imported_key(bank, "a", "frames"), "'pivot':{'x':0.25,'y':3}},{", "'pivot':{'x':0.25,'y':3}}]");
    assert_null(SDL_strstr(imported_key(bank, "b", "frames"), "pivot"));
}

TEST(a_sparrow_frame_grows_to_hold_its_pixels_and_keeps_its_middle)
{
    assert_string_equal(frames_of(SPARROW("R", PIXEL("a", 0, "frameX='1' frameWidth='2' frameHeight='1'"))), "a: R..");
    assert_contains(imported_key(must_import(scratch_path("atlas.xml")), "a", "frames"), "'pivot':{'x':2,'y':0.5}");
}

TEST(what_a_sparrow_atlas_may_not_mean_is_warned_of)
{
    assert_ok(SPARROW("R", PIXEL("a", 0, "flipX='true'")));
    assert_contains(logged_text(), "line 2: flipX");
    write_picture("copy.png", "G");
    assert_ok(try_file("copy.xml", "R", "<TextureAtlas imagePath='atlas.png'>" PIXEL("a", 0, "") "</TextureAtlas>"));
    assert_contains(logged_text(), "\"copy.png\" lies beside it");
}

TEST(a_wrong_sparrow_atlas_is_refused_at_its_line)
{
    assert_fails(SPARROW("R", PIXEL("a", 0, "") "<SubTexture name='b' width='1'/>"), "line 3", "no height");
    assert_fails(SPARROW("R", PIXEL("a", -1, "")), "line 2", "x of <SubTexture>", "at least 0");
    assert_fails(SPARROW("R", "<sprite n='a'/>"), "line 1", "Sparrow / Starling");
    assert_fails(SPARROW("R", PIXEL("a", 1, "")), "outside the image");
}

TEST(both_of_libgdxs_layouts_count_their_offsets_from_the_bottom)
{
    const char *expected = "a: .../.../.RG/...";
    assert_string_equal(frames_of(GDX("KRG", "a\n  rotate: false\n  xy: 1, 0\n  size: 2, 1\n  split: 1, 1, 1, 1\n  "
                                             "orig: 3, 4\n  offset: 1, 1\n  index: -1\n")),
                        expected);
    assert_string_equal(frames_of(GDX("KRG", "a\nbounds:1,0,2,1\noffsets:1,1,3,4")), expected);
}

TEST(libgdx_turns_its_regions_anticlockwise)
{
    assert_string_equal(frames_of(GDX("KGW/KRB/KKK", "a\nbounds:1,0,2,1\nrotate:true\nb\nbounds:1,0,2,2\nrotate:90\n"
                                                     "c\nbounds:1,0,2,1\nrotate:180\nd\nbounds:1,0,2,1\nrotate:270")),
                        "a: RG; b: RG/BW; c: WG; d: GR");
}

TEST(libgdx_frames_go_by_index_across_pages)
{
    write_picture("more.png", "B");
    assert_string_equal(frames_of(GDX("RG", "hit2\nindex:10\nbounds:0,0,1,1\nhit1\nindex:0\nbounds:1,0,1,1\n\n"
                                            "more.png\nhit2\nindex:9\nbounds:0,0,1,1\n")),
                        "hit2: B R; hit1: G");
}

TEST(a_premultiplied_page_is_made_straight)
{
    write_png("atlas.png", 1, 1, (uint32_t[]){ 0x80804000 });
    const Bank *bank = must_import(write_text("a.txt", "atlas.png\npma:true\na\nbounds:0,0,1,1\n"));
    const SDL_Color *pixel = bank->pages.items[0]->pixels;
    assert_memory_equal(pixel, (&(SDL_Color){ 255, 128, 0, 128 }), sizeof *pixel);
}

TEST(a_wrong_libgdx_atlas_is_refused_at_its_line)
{
    assert_fails(GDX("R", "a\nbounds:0,0,1\n"), "line 5", "3 numbers, and needs 4");
    assert_fails(GDX("R", "a\nxy: 0, x\n"), "line 5", "\"x\" is not a whole number");
    assert_fails(GDX("R", "a\nbounds:0,0,1,1\nrotate:45\n"), "line 6", "rotate");
    assert_fails(GDX("R", "a\nbounds:1,0,1,1\n"), "line 4", "outside atlas.png, which is 1x1");
    assert_fails(GDX("R", "a\nbounds:0,0,1,1\nmore.png\nsize:1,1\n"), "line 6", "blank line");
    assert_fails(GDX("R", "\na\nbounds:0,0,1,1\n"), "line 6", "makes that a page");
    assert_fails(GDX("R", "\nmore.png\na\nbounds:0,0,1,1\n"), "line 5", "\"more.png\" was not found");
    assert_fails(GDX("R", ""), "no regions");
}

TEST(a_libgdx_atlas_has_a_limit_on_its_pages)
{
    char text[8192];
    TextBuffer pages = fb_text_buffer(text, sizeof text);
    for (int i = 0; i < 1025; i++)
        fb_append(&pages, "a.png\n\n");
    assert_fails(try_file("a.atlas", "R", text), "line 2049", "limit of 1024 pages");
}

TEST(an_apng_and_a_pixelorama_project_are_refused_with_what_to_export)
{
    static const char APNG[] = "\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR\0\0\0\1\0\0\0\1\x08\6\0\0\0....\0\0\0\x08"
                               "acTL\0\0\0\2\0\0\0\0....";
    assert_fails(try_import((FB_AnimationFile){ .path = write_bytes("a.png", APNG, sizeof APNG) }), "APNG", "GIF");
    write_bytes("art/a.png", APNG, sizeof APNG);
    try_import((FB_AnimationFile){ .path = scratch_path("art") });
    assert_contains(logged_text(), "\"a.png\" is an animated PNG");
    assert_fails(try_file("a.pxo", "R", "PK\3\4"), "Pixelorama", "spritesheet");
    assert_fails(try_file("a.json", "R", "{\"size_x\": 1, \"size_y\": 1, \"frames\": [{}]}"), "Pixelorama",
                 "spritesheet");
}

static void load_atlas(void)
{
    FB_AnimationSet *set = empty_set();
    INSIST(FB_AddAnimationFile(set, &(FB_AnimationFile){ .path = "atlas" }));
    observe("%s", frames_of(set));
}

TEST(memory_runs_out_in_sparrows_and_libgdxs_atlases)
{
    write_picture("atlas.png", "RG");
    write_text("atlas", "<TextureAtlas>" PIXEL("a10000", 1, "pivotX='1'") "</TextureAtlas>");
    run_short_of_memory(load_atlas);
    write_text("atlas", "atlas.png\nsize:2,1\na\nbounds:0,0,1,2\nrotate:true\nindex:1");
    run_short_of_memory(load_atlas);
}

TEST(checking_a_folder_takes_in_its_atlases_and_passes_over_other_xml_and_resources)
{
    write_picture("art/atlas.png", "R");
    write_text("art/settings.xml", "<settings/>");
    write_text("art/tiles.tres", "[gd_resource type=\"TileSet\"]");
    write_text("art/a.xml", "<TextureAtlas imagePath='atlas.png'>" PIXEL("a", 0, "") "</TextureAtlas>");
    assert_int_equal(STATUS_OF("check", "art"), 0);
    write_text("art/a.xml", "<TextureAtlas/>");
    write_text("art/b.atlas", "atlas.png");
    write_text("art/c.tres", "[gd_resource type=\"SpriteFrames\"]\n[resource]");
    assert_contains(FLIPBOOK("check", "art").out, "a.xml", "b.atlas", "c.tres");
}
