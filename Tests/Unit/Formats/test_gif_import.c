#include "Core/bytes.h"
#include "Support/imported.h"

enum { GIF_CAPACITY = 1 << 21 };
enum { KEEP = 1, CLEAR = 2, RESTORE = 3 };

/* A pixel's index is its letter's place here, and the first is the transparent one. */
static const char INDICES[] = ".RGBWK";

typedef struct Patch {
    const char *picture;
    int x, y;
    int disposal, hundredths;
    const char *palette; /* 8 letters. NULL: the file's */
    bool interlaced;
    bool bare;            /* without a control block */
    SDL_Point statedSize; /* zero: the truth */
} Patch;

static void put(ByteWriter *gif, int number, int byteCount)
{
    fb_write_number(gif, (uint64_t)number, byteCount);
}

static void put_letters(ByteWriter *gif, const char *text)
{
    while (*text)
        put(gif, *text++, 1);
}

static void put_palette(ByteWriter *gif, const char *letters)
{
    for (; letters && *letters; letters++) {
        SDL_Color color = color_of_letter(*letters);
        put(gif, color.r | color.g << 8 | color.b << 16, 3);
    }
}

static ByteWriter *begin_gif_with(int width, int height, const char *palette)
{
    ByteWriter *gif = fb_allocate(1, sizeof *gif + GIF_CAPACITY);
    assert_ok(gif);
    defer(SDL_free, gif);
    *gif = (ByteWriter){ (unsigned char *)(gif + 1), GIF_CAPACITY, 0 };
    put_letters(gif, "GIF89a");
    put(gif, width, 2);
    put(gif, height, 2);
    put(gif, palette ? 0x82 : 0, 1);
    put(gif, 4, 2); /* a white background, which is never shown */
    put_palette(gif, palette);
    return gif;
}

static ByteWriter *begin_gif(int width, int height)
{
    return begin_gif_with(width, height, "WRGBWKKK");
}

/* With 7 bits a pixel, each code is a byte, and so few of them need no compressing. */
static void add_patch(ByteWriter *gif, Patch patch)
{
    if (!patch.bare) {
        put_letters(gif, "!\xF9\x04");
        put(gif, patch.disposal << 2 | 1, 1);
        put(gif, patch.hundredths, 4);
    }
    SDL_Point size = size_of_picture(patch.picture);
    put_letters(gif, ",");
    put(gif, patch.x, 2);
    put(gif, patch.y, 2);
    put(gif, patch.statedSize.x ? patch.statedSize.x : size.x, 2);
    put(gif, patch.statedSize.x ? patch.statedSize.y : size.y, 2);
    put(gif, (patch.palette ? 0x82 : 0) | (patch.interlaced ? 0x40 : 0), 1);
    put_palette(gif, patch.palette);
    put(gif, 7, 1);
    put(gif, size.x * size.y + 2, 1);
    put(gif, 0x80, 1);
    for (const char *letter = patch.picture; *letter; letter++)
        if (*letter != '/')
            put(gif, (int)(strchr(INDICES, *letter) - INDICES), 1);
    put(gif, 0x81, 2);
}

static void add_loop(ByteWriter *gif, int count)
{
    put_letters(gif, "!\xFF\x0BNETSCAPE2.0\x03\x01");
    put(gif, count, 3);
}

static const char *save_gif(ByteWriter *gif)
{
    assert_ok(gif->size < GIF_CAPACITY);
    gif->bytes[gif->size] = ';';
    return write_bytes("moving.gif", gif->bytes, gif->size + 1);
}

static const Bank *try_gif(ByteWriter *gif)
{
    return try_import((FB_AnimationFile){ .path = save_gif(gif) });
}

static const char *picture(ByteWriter *gif, int frame)
{
    return imported_picture(must_import(save_gif(gif)), "default", frame);
}

TEST(gif_patches_are_laid_over_a_clear_canvas)
{
    ByteWriter *gif = begin_gif(4, 2);
    add_patch(gif, (Patch){ "RR", .x = 1, .y = 1 });
    add_patch(gif, (Patch){ "GGK/.BK/KKK", .x = 2, .disposal = KEEP });
    add_patch(gif, (Patch){ "K", .x = 9 });
    assert_string_equal(picture(gif, 0), "..../.RR.");
    assert_string_equal(picture(gif, 1), "..GG/.RRB");
    assert_string_equal(picture(gif, 2), "..GG/.RRB");
}

TEST(a_gif_frames_disposal_acts_after_it_is_shown)
{
    ByteWriter *gif = begin_gif(3, 1);
    add_patch(gif, (Patch){ "RRR", .disposal = KEEP });
    add_patch(gif, (Patch){ "GG", .disposal = RESTORE });
    add_patch(gif, (Patch){ "B", .x = 1, .disposal = 4 });
    add_patch(gif, (Patch){ "W", .x = 2, .disposal = CLEAR });
    add_patch(gif, (Patch){ "...", .disposal = CLEAR });
    add_patch(gif, (Patch){ .picture = "." });
    const char *const expected[] = { "RRR", "GGR", "RBR", "RRW", "RR.", "..." };
    for (int i = 0; i < (int)SDL_arraysize(expected); i++)
        assert_string_equal(picture(gif, i), expected[i]);
}

TEST(gif_delays_of_0_and_10_ms_play_as_100)
{
    ByteWriter *gif = begin_gif(1, 1);
    for (int hundredths = 0; hundredths <= 2; hundredths++)
        add_patch(gif, (Patch){ "R", .hundredths = hundredths });
    add_patch(gif, (Patch){ ".", .bare = true });
    add_patch(gif, (Patch){ "R", .hundredths = 65535 });
    assert_string_equal(imported_key(must_import(save_gif(gif)), "default", "frameDurations"),
                        "[0.1,0.1,0.02,0.1,655.35]");
    assert_string_equal(picture(gif, 3), "W");
}

TEST(a_gif_plays_once_or_for_ever_or_once_more_than_its_loop_count)
{
    const struct {
        int count;
        const char *loop, *repeat;
    } cases[] = { { -1, "false", "" }, { 0, "true", "" }, { 1, "false", "2" }, { 1000, "false", "1001" } };
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        ByteWriter *gif = begin_gif(1, 1);
        if (cases[i].count >= 0)
            add_loop(gif, cases[i].count);
        add_patch(gif, (Patch){ .picture = "R" });
        const Bank *bank = must_import(save_gif(gif));
        assert_string_equal(imported_key(bank, "default", "loop"), cases[i].loop);
        assert_string_equal(imported_key(bank, "default", "repeat"), cases[i].repeat);
    }
}

TEST(a_gif_may_have_palettes_only_in_its_frames_or_none)
{
    ByteWriter *gif = begin_gif_with(2, 1, NULL);
    add_patch(gif, (Patch){ "RG", .palette = "KBRKKKKK" });
    add_patch(gif, (Patch){ .picture = "RG" });
    assert_string_equal(picture(gif, 0), "BR");
    assert_string_equal(picture(gif, 1), "WK");
}

TEST(interlaced_gif_rows_are_put_in_order)
{
    ByteWriter *gif = begin_gif(1, 9);
    add_patch(gif, (Patch){ "R/K/G/B/B/W/W/W/W", .interlaced = true });
    add_patch(gif, (Patch){ "G/R", .interlaced = true });
    assert_string_equal(picture(gif, 0), "R/W/B/W/G/W/B/W/K");
    assert_string_equal(picture(gif, 1), "G/R/B/W/G/W/B/W/K");
}

TEST(a_gifs_comments_other_blocks_and_spare_zeros_are_skipped)
{
    ByteWriter *gif = begin_gif(1, 1);
    put_letters(gif, "!\xFE\x02hi\x03you");
    put(gif, 0, 3);
    put_letters(gif, "!\xFF\x0BXMP DataXMP\x03\x01");
    put(gif, 0, 3);
    put_letters(gif, "!\xF9");
    put(gif, 0, 1);
    add_patch(gif, (Patch){ .picture = "R" });
    assert_string_equal(picture(gif, 0), "R");
    assert_string_equal(imported_key(must_import(save_gif(gif)), "default", "loop"), "false");
}

TEST(a_gifs_first_frame_can_enlarge_its_canvas)
{
    ByteWriter *gif = begin_gif(0, 0);
    add_patch(gif, (Patch){ "RG", .x = 1 });
    assert_string_equal(picture(gif, 0), ".RG");
}

static ByteWriter *begin_two_frames(void)
{
    ByteWriter *gif = begin_gif(2, 1);
    add_loop(gif, 0);
    add_patch(gif, (Patch){ "RG", .disposal = RESTORE });
    add_patch(gif, (Patch){ "B", .palette = "KKKKKKKK" });
    return gif;
}

TEST(a_gif_cut_off_is_an_error_except_just_after_a_picture_where_it_is_a_warning)
{
    ByteWriter *gif = begin_two_frames();
    int loaded = 0;
    for (size_t size = 6; size < gif->size; size++) {
        if (try_import((FB_AnimationFile){ .path = write_bytes("cut.gif", gif->bytes, size) }))
            loaded++;
        else
            assert_contains(FB_GetError(), "cut off");
    }
    assert_int_equal(loaded, 1);
    assert_contains(logged_text(), "ends after frame 1 without its closing byte");

    const Bank *bank = must_import(write_bytes("cut.gif", gif->bytes, gif->size));
    assert_string_equal(imported_picture(bank, "default", 0), "RG");
    assert_string_equal(imported_key(bank, "default", "frameDurations"), "[0.1,0.1]");
}

TEST(a_gif_without_frames_or_with_too_few_pixels_is_an_error)
{
    ByteWriter *gif = begin_gif(4, 4);
    assert_fails(try_gif(gif), "no frames");
    add_patch(gif, (Patch){ .picture = "R" });
    add_patch(gif, (Patch){ "R", .statedSize = { 4, 4 } });
    assert_fails(try_gif(gif), "frame 2", "damaged");
    add_patch(gif, (Patch){ "R", .statedSize = { 5000, 5000 } });
    assert_fails(try_gif(gif), "frame 3", "too few");
}

TEST(a_gif_of_more_than_8_bits_a_pixel_is_an_error)
{
    ByteWriter *gif = begin_gif(1, 1);
    add_patch(gif, (Patch){ .picture = "R" });
    gif->bytes[gif->size - 6] = 11;
    assert_fails(try_gif(gif), "more than 8 bits");
}

static ByteWriter *begin_corners(int side, int frameCount, int disposal)
{
    ByteWriter *gif = begin_gif(side, side);
    for (int i = 0; i < frameCount; i++)
        add_patch(gif, (Patch){ "R", i % 2 * (side - 1), i % 2 * (side - 1), disposal, .bare = !disposal });
    return gif;
}

TEST(a_gif_past_a_limit_is_refused_before_it_is_drawn)
{
    assert_fails(try_gif(begin_corners(65535, 1, KEEP)), "65535x65535", "limit");
    assert_fails(try_gif(begin_corners(8192, 33, CLEAR)), "canvas times its frames", "limit");
    assert_fails(try_gif(begin_corners(4096, 18, KEEP)), "frames draw on", "limit");
    assert_fails(try_gif(begin_corners(1, 100001, 0)), "limit of 100000 frames");
}

TEST(an_animated_gif_in_a_folder_of_frames_is_warned_of)
{
    write_png("moving_2.png", 1, 1, &(uint32_t){ 0xFF000000 });
    ByteWriter *gif = begin_gif(1, 1);
    add_patch(gif, (Patch){ .picture = "R" });
    save_gif(gif);
    must_import(scratch_folder());
    assert_string_equal(logged_text(), "");
    add_patch(gif, (Patch){ .picture = "G" });
    save_gif(gif);
    must_import(scratch_folder());
    assert_contains(logged_text(), "\"moving.gif\" is animated", "flipbook convert");
}
