#include "Core/text_buffer.h"
#include "Support/artwork.h"

/* One pixel of a sheet's top row, as a hash's entry. */
#define PIXEL(name, x) "'" name "': {'frame': {'x': " #x ", 'y': 0, 'w': 1, 'h': 1}}"

static FB_AnimationSet *try_atlas(const char *sheet, const char *json)
{
    write_picture("atlas.png", sheet);
    write_bank("atlas.json", json);
    return try_artwork((FB_AnimationFile){ .path = "atlas.json" });
}

/* Frames of these names, showing R, G, B, W and K in turn. */
static const char *grouped(const char *const *names)
{
    char json[2048];
    TextBuffer text = fb_text_buffer(json, sizeof json);
    for (int i = 0; names[i]; i++)
        fb_append(&text, "%s{'filename': '%s', 'frame': {'x': %d, 'y': 0, 'w': 1, 'h': 1}}", i ? ", " : "{'frames': [",
                  names[i], i);
    fb_append(&text, "]}");
    return frames_of(try_atlas("RGBWK", json));
}

TEST(atlas_frames_are_grouped_by_name_and_ordered_by_number_not_by_place_in_the_file)
{
    assert_string_equal(grouped(FB_LIST("walk10.png", "coin.png", "walk9.png", "walk0002.png", "walk0.png")),
                        "walk: K W B R; coin: G");
    assert_string_equal(grouped(FB_LIST("a_04", "a-3", "a 2.PSD", "a.001", "a (5).png")), "a: W B G R K");
    assert_string_equal(grouped(FB_LIST("hero/run/2.png", "hero/run/1.png", "hero.idle", "1,2,3-x", "50px_0")),
                        "hero/run: G R; hero.idle: B; 1,2,3-x: W; 50px: K");
    assert_string_equal(grouped(FB_LIST("100000000000000000000.png", "99999999999999999999.png")), "default: G R");
}

TEST(atlas_animations_loop_at_twelve_frames_a_second)
{
    FB_AnimationSet *set = try_atlas("RG", "{'frames': {" PIXEL("a1", 0) ", " PIXEL("a2", 1) "}}");
    FB_Animator *animator = animator_playing(set, "a");
    assert_near(FB_GetAnimatorInfo(animator).frameTimeLeft, 1.0 / 12);
    assert_step(animator, 2.0 / 12, "looped a");
}

TEST(an_animations_key_decides_the_names_and_the_order_unless_it_is_empty)
{
#define FRAMES "{'frames': {" PIXEL("a1", 0) ", " PIXEL("a2", 1) ", " PIXEL("unused", 2) "}, 'animations': "
    assert_string_equal(frames_of(try_atlas("RGB", FRAMES "{'blink': ['a2', 'a1', 'a2'], 'none': []}}")),
                        "blink: G R G");
    assert_contains(logged_text(), "animations.none", "left out");
    assert_string_equal(frames_of(try_atlas("RGB", FRAMES "{}}")), "a: R G; unused: B");
    assert_fails(try_atlas("RGB", FRAMES "{'blink': ['a1', 'unuzed']}}"), "animations.blink[1]",
                 "did you mean \"unused\"");
}

TEST(each_of_phasers_textures_has_its_own_image)
{
    write_picture("second.png", "G");
    assert_string_equal(
        frames_of(try_atlas("R", "{'textures': [{'image': 'atlas.png', 'frames': {" PIXEL(
                                     "a2", 0) "}},"
                                              "{'image': 'second.png', 'frames': {" PIXEL("a1", 0) "}}]}")),
        "a: G R");

    /* A guess from the file's own name would show the first texture's pixels. */
    assert_fails(
        try_atlas("R", "{'textures': [{'image': 'atlas.png', 'frames': []}, {'image': 'lost.png', 'frames': []}]}"),
        "textures[1].image", "lost.png");
}

static void write_second_pack(const char *animations)
{
    char json[512];
    SDL_snprintf(json, sizeof json,
                 "{'frames': {" PIXEL("a2", 0) "}, 'animations': %s,"
                                               "'meta': {'image': 'b.png', 'related_multi_packs': ['../atlas.json']}}",
                 animations);
    write_bank("more/pack.json", json);
    write_picture("more/b.png", "G");
}

TEST(linked_packs_share_their_frames_whether_a_list_is_whole_repeated_or_in_parts)
{
#define FIRST_PACK(list)                                                                   \
    "{'frames': {" PIXEL("a1", 0) ", " PIXEL("a3", 1) "}, 'animations': {'a': " list "}, " \
                                                      "'meta': {'related_multi_packs': ['more/pack.json']}}"
    assert_fails(try_atlas("RB", FIRST_PACK("[]")), "related_multi_packs[0]", "more/pack.json");
    write_second_pack("{}");
    assert_string_equal(frames_of(try_atlas("RB", FIRST_PACK("['a3', 'a2', 'a1']"))), "a: B G R");
    write_second_pack("{'a': ['a3', 'a2', 'a1']}");
    assert_string_equal(frames_of(try_atlas("RB", FIRST_PACK("['a3', 'a2', 'a1']"))), "a: B G R");
    write_second_pack("{'a': ['a2']}");
    assert_string_equal(frames_of(try_atlas("RB", FIRST_PACK("['a1', 'a3']"))), "a: R G B");
    assert_string_equal(frames_of(artwork("more/pack.json")), "a: R G B");
    assert_int_equal(STATUS_OF("convert", "atlas.json", "-o", "all.json"), 0);
    assert_string_equal(frames_of(artwork("all.json")), "a: R G B");
}

TEST(an_atlas_finds_its_image_though_the_stated_name_is_from_another_machine_or_out_of_date)
{
#define WITH_IMAGE(name) "{'frames': {" PIXEL("a", 0) "}, 'meta': {'image': '" name "'}}"
    write_picture("art.png", "G");
    assert_string_equal(frames_of(try_atlas("R", WITH_IMAGE("C:\\\\Users\\\\me\\\\Art.PNG"))), "a: G");
    assert_string_equal(frames_of(try_atlas("R", WITH_IMAGE("/home/me/art.png"))), "a: G");
    assert_string_equal(frames_of(try_atlas("R", WITH_IMAGE("old.png"))), "a: R");
    assert_contains(logged_text(), "\"old.png\" was not found, so \"atlas.png\" is used");

    write_bank("deep/art.sheet.json", WITH_IMAGE("art.png"));
    assert_string_equal(frames_of(artwork("deep/art.sheet.json")), "a: G");
    write_bank("lone.json", WITH_IMAGE("old.png"));
    assert_fails(try_artwork((FB_AnimationFile){ .path = "lone.json" }), "meta.image", "/old.png", "/lone.png");
}

#define LOOSE "...../.RGB./.WK../...../....."
#define TURNED "..../.WR./.KG./..B."
#define TURNED_FRAME "{'frames': {'a': {'frame': {'x': 1, 'y': 1, 'w': 3, 'h': 2}, 'rotated': true, "

static const char *drawn(FB_AnimationSet *set, SDL_RendererFlip flip)
{
    SDL_Surface *screen = SDL_CreateRGBSurfaceWithFormat(0, 10, 10, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(screen);
    FB_Painter *painter = FB_CreatePainter(renderer);
    FB_Animator *animator = animator_playing(set, "a");
    assert_ok(FB_FlipAnimator(animator, flip) &&
              FB_DrawAnimator(painter, animator, &(FB_DrawDef){ .position = { 5, 5 } }));
    SDL_RenderFlush(renderer);
    const char *picture = text_of_picture(screen);
    FB_DestroyPainter(painter);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(screen);
    return picture;
}

static void assert_draws_alike(FB_AnimationSet *packed, FB_AnimationSet *loose)
{
    assert_ok(packed);
    for (int flip = 0; flip < 4; flip++) {
        const char *expected = drawn(loose, (SDL_RendererFlip)flip);
        assert_contains(expected, flip & SDL_FLIP_HORIZONTAL ? "BGR" : "RGB");
        assert_string_equal(drawn(packed, (SDL_RendererFlip)flip), expected);
    }
}

TEST(trimmed_and_rotated_frames_draw_the_same_pixels_as_the_loose_image_in_every_flip)
{
#define TRIM "'spriteSourceSize': {'x': 1, 'y': 1, 'w': 3, 'h': 2}, 'sourceSize': {'w': 5, 'h': 5}"
    write_picture("loose/a.png", LOOSE);
    FB_AnimationSet *loose = artwork("loose");
    assert_draws_alike(try_atlas(TURNED, TURNED_FRAME TRIM "}}}"), loose);
    assert_draws_alike(try_atlas("RGB/WK.", "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 3, 'h': 2}, " TRIM "}}}"),
                       loose);

    AMEND(loose, .name = "a", .pivot = { FB_ANCHOR_TOP_LEFT, { 1, 4 } });
    assert_draws_alike(try_atlas(TURNED, TURNED_FRAME TRIM ", 'pivot': {'x': 0.2, 'y': 0.8}}}}"), loose);
    assert_draws_alike(try_atlas(TURNED, TURNED_FRAME TRIM ", 'anchor': {'x': '0.199999', 'y': 0.800001}}}}"), loose);
}

TEST(pixels_that_stick_out_of_the_source_size_are_cut_off)
{
    assert_string_equal(frames_of(try_atlas(TURNED, TURNED_FRAME "'spriteSourceSize': {'x': -1, 'y': 1},"
                                                                 "'sourceSize': {'w': 3, 'h': 2}}}}")),
                        "a: .../GB.");
    assert_string_equal(frames_of(try_atlas(TURNED, TURNED_FRAME "'spriteSourceSize': {'x': 1, 'y': -1},"
                                                                 "'sourceSize': {'w': 3, 'h': 2}}}}")),
                        "a: .WK/...");
    assert_contains(logged_text(), "frames.a", "stick out");
}

TEST(a_frame_that_was_trimmed_to_nothing_is_blank_and_not_the_whole_sheet)
{
    assert_string_equal(frames_of(try_atlas("RG", "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 0, 'h': 0},"
                                                  "'sourceSize': {'w': 3, 'h': 1}}}}")),
                        "a: ...");
}

TEST(a_wrong_atlas_is_refused_at_the_place_of_the_mistake)
{
    assert_fails(try_atlas("R", "{'frames': {'a': {'frame': {'x': 0, 'y': 0, 'w': 1}}}}"), "frames.a.frame.h",
                 "missing");
    assert_fails(try_atlas("R", "{'frames': [{'frame': {'x': -1, 'y': 0, 'w': 1, 'h': 1}}]}"), "frames[0].frame.x");
    assert_fails(try_atlas("R", "{'frames': [[0, 0, 1, 1]]}"), "frames[0]", "object");
    assert_fails(try_atlas("R", "{'frames': {" PIXEL("a", 1) "}}"), "outside the image, which is 1x1");
    assert_fails(try_atlas("R", "{'frames': {}}"), "no frames");
}
