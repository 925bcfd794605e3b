#include "Image/blend.h"
#include "Support/test.h"

static uint32_t blended(uint32_t belowRgba, uint32_t aboveRgba, Blend blend)
{
    uint32_t below = SDL_SwapBE32(belowRgba);
    uint32_t above = SDL_SwapBE32(aboveRgba);
    SDL_Color colors[2];
    memcpy(&colors[0], &below, sizeof below);
    memcpy(&colors[1], &above, sizeof above);
    fb_blend_row(&colors[0], &colors[1], 1, blend);
    memcpy(&below, &colors[0], sizeof below);
    return SDL_SwapBE32(below);
}

TEST(scaling_a_byte_rounds_to_the_nearest)
{
    for (int a = 0; a <= 255; a++)
        for (int b = 0; b <= 255; b++)
            assert_int_equal(fb_scale_byte(a, b), (a * b + 127) / 255);
    assert_int_equal(fb_scale_byte(-255, 255), -255);
    assert_int_equal(fb_scale_byte(-100, 128), -50);
}

/* Each is a translucent pixel over another, and what Aseprite made of them. */
TEST(every_mode_gives_aseprites_own_result)
{
    const uint32_t cases[BLEND_MODE_COUNT][3] = {
        [BLEND_NORMAL] = { 0x1F9787D9, 0xDDF518AF, 0xA7DA38F3 },
        [BLEND_MULTIPLY] = { 0x1F9787D9, 0xDDF518AF, 0x269830F3 },
        [BLEND_SCREEN] = { 0x1F9787D9, 0xDDF518AF, 0xAADF89F3 },
        [BLEND_OVERLAY] = { 0x1F9787D9, 0xDDF518AF, 0x36DC42F3 },
        [BLEND_DARKEN] = { 0x1F9787D9, 0xDDF518AF, 0x279B38F3 },
        [BLEND_LIGHTEN] = { 0x1F9787D9, 0xDDF518AF, 0xA7DA82F3 },
        [BLEND_COLOR_DODGE] = { 0x1F9787D9, 0xDDF518AF, 0xB0E18CF3 },
        [BLEND_COLOR_BURN] = { 0x1F9787D9, 0xDDF518AF, 0x139927F3 },
        [BLEND_HARD_LIGHT] = { 0x1F9787D9, 0xDDF518AF, 0x96DC38F3 },
        [BLEND_SOFT_LIGHT] = { 0x1F9787D9, 0xDDF518AF, 0x42B760F3 },
        [BLEND_DIFFERENCE] = { 0x1F9787D9, 0xDDF518AF, 0x927572F3 },
        [BLEND_EXCLUSION] = { 0x1F9787D9, 0xDDF518AF, 0x987D81F3 },
        [BLEND_HUE] = { 0x1F9787D9, 0xDDF518AF, 0x618D2EF3 },
        [BLEND_SATURATION] = { 0x1F9787D9, 0xDDF518AF, 0x13A487F3 },
        [BLEND_COLOR] = { 0x1F9787D9, 0xDDF518AF, 0x618F27F3 },
        [BLEND_LUMINOSITY] = { 0x1F9787D9, 0xDDF518AF, 0x6BDFC5F3 },
        [BLEND_ADDITION] = { 0x1F9787D9, 0xDDF518AF, 0xBDE192F3 },
        [BLEND_SUBTRACT] = { 0x1F9787D9, 0xDDF518AF, 0x133672F3 },
        [BLEND_DIVIDE] = { 0x1F9787D9, 0xDDF518AF, 0x2A9FD3F3 },
    };
    for (int mode = 0; mode < BLEND_MODE_COUNT; mode++)
        assert_int_equal(blended(cases[mode][0], cases[mode][1], (Blend){ (BlendMode)mode, .opacity = 255 }),
                         cases[mode][2]);
}

TEST(no_mode_has_an_effect_over_nothing_or_from_nothing)
{
    for (BlendMode mode = 0; mode < BLEND_MODE_COUNT; mode++) {
        assert_int_equal(blended(0xFFFFFF00, 0x123456FF, (Blend){ mode, .opacity = 128 }), 0x12345680);
        assert_int_equal(blended(0x12345678, 0xFFFFFF00, (Blend){ mode, .opacity = 255 }), 0x12345678);
        assert_int_equal(blended(0x12345678, 0xFFFFFFFF, (Blend){ mode, .opacity = 0 }), 0x12345678);
    }
}

TEST(the_dividing_modes_are_defined_at_black_and_white)
{
    assert_int_equal(blended(0x0080FFFF, 0x000000FF, (Blend){ BLEND_DIVIDE, .opacity = 255 }), 0x00FFFFFF);
    assert_int_equal(blended(0x0080FFFF, 0xFFFFFFFF, (Blend){ BLEND_COLOR_DODGE, .opacity = 255 }), 0x00FFFFFF);
    assert_int_equal(blended(0x0080FFFF, 0x000000FF, (Blend){ BLEND_COLOR_BURN, .opacity = 255 }), 0x0000FFFF);
}
