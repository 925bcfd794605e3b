#include "Support/stage.h"

#include <glob.h>

static SDL_Renderer *written(FB_Engine *engine, FB_TextDef def)
{
    assert_ok(FB_Draw(engine) && FB_DrawText(engine, &def));
    return FB_GetRenderer(engine);
}

TEST(the_built_in_font_needs_no_file)
{
    FB_Engine *engine = ENGINE(0);
    assert_picture(written(engine, (FB_TextDef){ .text = "IL" }),
                   "WWW.W... .W..W... .W..W... .W..W... .W..W... .W..W... WWW.WWWW");
    assert_picture(written(engine, (FB_TextDef){ .text = "I", .scale = 2, .color = { 255, 0, 0, 0 } }),
                   "RRRRRR. RRRRRR. ..RR...");
    assert_picture(
        written(engine, (FB_TextDef){ .text = "I\nLL", .position = { 5, 0 }, .anchor = FB_ANCHOR_TOP_RIGHT }),
        "..WWW. ...W..");
    assert_point(FB_MeasureText(engine, &(FB_TextDef){ .text = "IL\nI", .scale = 2 }), 16, 40);
}

TEST(a_character_that_the_font_lacks_is_one_box_however_many_bytes_it_has)
{
    FB_Engine *engine = ENGINE(0);
    const char *const texts[] = { "é", "€", "🏀", "\xF0\x9F", "\x80" };
    for (size_t i = 0; i < SDL_arraysize(texts); i++)
        assert_picture(written(engine, (FB_TextDef){ .text = texts[i] }), "WWWW.. W..W..");
}

static FB_Font *load_dejavu(FB_Engine *engine, int size)
{
    glob_t found;
    glob("/usr/share/fonts/*/DejaVuSans.ttf", 0, NULL, &found);
    glob("/usr/share/fonts/*/*/DejaVuSans.ttf", GLOB_APPEND, NULL, &found);
    bool present = found.gl_pathc > 0;
    FB_Font *font = present ? FB_LoadFont(engine, found.gl_pathv[0], size) : NULL;
    globfree(&found);
    if (!present)
        skip();
    assert_ok(font);
    return font;
}

TEST(a_truetype_font_is_loaded_once_and_draws_within_its_measure)
{
    FB_Engine *engine = ENGINE(.width = 48, .height = 32);
    FB_TextDef text = { .text = "HÉ", .font = load_dejavu(engine, 24), .color = { 0, 255, 0, 255 } };
    assert_ptr_equal(load_dejavu(engine, 24), text.font);
    SDL_Point size = FB_MeasureText(engine, &text);
    assert_in_range(size.x, 30, 36);
    assert_in_range(size.y, 26, 30);
    SDL_Renderer *renderer = written(engine, text);
    assert_contains(renderer_picture(renderer, (SDL_Rect){ 0, 0, size.x, size.y }), "GGGGGGGG");
    assert_null(strpbrk(renderer_picture(renderer, (SDL_Rect){ size.x, 0, 48 - size.x, 32 }), "G?"));
    assert_fails(FB_LoadFont(engine, "red.png", 12), "red.png", "not a font");
    assert_fails(FB_LoadFont(engine, "gone.ttf", 12), "gone.ttf");
}

TEST(a_scale_past_the_limit_is_taken_for_the_limit_with_one_warning)
{
    FB_Engine *engine = ENGINE(0);
    for (int scale = 256; scale < 259; scale++) {
        assert_point(FB_MeasureText(engine, &(FB_TextDef){ .text = "I", .scale = scale }), 3 * 256, 10 * 256);
        assert_string_equal(logged_text(), scale == 256 ? ""
                                                        : "Flipbook: a text's scale is past the limit of 256, and is "
                                                          "taken for that\n");
    }
}

/* The lowest row with anything in it. */
static int foot_of(FB_Engine *engine, FB_Font *font, const char *letter)
{
    SDL_Renderer *renderer = written(engine, (FB_TextDef){ .text = letter, .font = font, .position = { 0, 8 } });
    int row = 63;
    while (row > 0 && !strpbrk(renderer_picture(renderer, (SDL_Rect){ 0, row, 32, 1 }), "W?"))
        row--;
    return row;
}

TEST(a_letter_that_rises_above_the_ascent_stands_on_the_baseline)
{
    FB_Engine *engine = ENGINE(.width = 32, .height = 64);
    FB_Font *font = load_dejavu(engine, 40);
    int baseline = foot_of(engine, font, "A");
    for (const char *const *letter = FB_LIST("Ế", "Ẳ", "Ẫ", "Ể"); *letter; letter++)
        assert_int_equal(foot_of(engine, font, *letter), baseline);
}
