#include "Image/pictures.h"
#include "Support/drawn_sheets.h"
#include "Support/test.h"

#define assert_pictures(sheet, ...) \
    check_pictures(sheet, (SDL_Rect[]){ __VA_ARGS__ }, sizeof((SDL_Rect[]){ __VA_ARGS__ }) / sizeof(SDL_Rect))

static void check_pictures(const SDL_Surface *sheet, const SDL_Rect *expected, size_t count)
{
    Pictures pictures = { 0 };
    assert_ok(fb_find_pictures(sheet, &pictures));
    defer(SDL_free, pictures.items);
    assert_int_equal(pictures.count, count);
    assert_memory_equal(pictures.items, expected, count * sizeof *expected);
}

TEST(pictures_come_in_reading_order_though_their_tops_and_rows_are_ragged)
{
    const SDL_Rect boxes[] = { { 2, 8, 12, 20 },  { 16, 1, 14, 28 },  { 33, 20, 24, 9 },
                               { 1, 33, 15, 20 }, { 20, 31, 10, 22 }, { 60, 27, 12, 26 } };
    SDL_Surface *sheet = blank_sheet(80, 60);
    for (size_t i = 0; i < SDL_arraysize(boxes); i++)
        draw_box(sheet, boxes[i]);
    check_pictures(sheet, boxes, SDL_arraysize(boxes));
}

TEST(pixels_that_meet_at_a_corner_or_further_down_are_one_picture)
{
    SDL_Surface *sheet = blank_sheet(40, 20);
    draw_box(sheet, (SDL_Rect){ 0, 0, 8, 12 });
    draw_box(sheet, (SDL_Rect){ 32, 0, 8, 12 });
    draw_box(sheet, (SDL_Rect){ 8, 12, 24, 8 });
    assert_pictures(sheet, { 0, 0, 40, 20 });
}

TEST(a_speck_stays_with_the_nearest_picture_and_far_specks_with_each_other)
{
    SDL_Surface *sheet = blank_sheet(100, 30);
    draw_box(sheet, (SDL_Rect){ 0, 6, 16, 24 });
    draw_box(sheet, (SDL_Rect){ 26, 6, 16, 24 });
    draw_box(sheet, (SDL_Rect){ 22, 3, 2, 2 });
    for (int i = 0; i < 3; i++)
        draw_box(sheet, (SDL_Rect){ 70 + 6 * i, 12 + 3 * i, 2, 2 });
    assert_pictures(sheet, { 0, 6, 16, 24 }, { 22, 3, 20, 27 }, { 70, 12, 14, 8 });
}

TEST(a_large_portrait_does_not_swallow_the_frames_beside_it)
{
    SDL_Surface *sheet = blank_sheet(120, 50);
    draw_box(sheet, (SDL_Rect){ 0, 0, 50, 50 });
    for (int i = 0; i < 4; i++)
        draw_box(sheet, (SDL_Rect){ 52 + 14 * i, 30, 12, 20 });
    assert_pictures(sheet, { 0, 0, 50, 50 }, { 52, 30, 12, 20 }, { 66, 30, 12, 20 }, { 80, 30, 12, 20 },
                    { 94, 30, 12, 20 });
}

TEST(a_sprite_beside_a_building_is_no_speck)
{
    SDL_Surface *sheet = blank_sheet(250, 200);
    draw_box(sheet, (SDL_Rect){ 0, 0, 200, 200 });
    draw_box(sheet, (SDL_Rect){ 204, 160, 40, 40 });
    assert_pictures(sheet, { 0, 0, 200, 200 }, { 204, 160, 40, 40 });
}

TEST(a_sheet_of_noise_is_refused)
{
    SDL_Surface *sheet = blank_sheet(640, 640);
    for (int i = 0; i < 320 * 320; i++)
        ((uint32_t *)sheet->pixels)[i / 320 * 1280 + i % 320 * 2] = 0xFFFFFFFF;
    Pictures pictures = { 0 };
    assert_fails(fb_find_pictures(sheet, &pictures), "limit of 100000 separate pictures");
}
