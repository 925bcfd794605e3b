#include "Core/text_buffer.h"
#include "Image/pixels.h"
#include "Support/artwork.h"

#include <gif_lib.h>

/* An animation "a" of the cells R, G and B, with these keys besides. */
static void write_bank_with(const char *keys)
{
    char json[1024];
    SDL_snprintf(json, sizeof json,
                 "{'spritesheets': [{'id': 's', 'path': 'sheet.png', 'frameWidth': 1, 'frameHeight': 1}],"
                 "'sequences': [{'name': 'a', 'spritesheetId': 's', %s}]}",
                 keys);
    write_picture("sheet.png", "RGB");
    write_bank("bank.json", json);
}

/* Each frame's colour and delay, and then the count of repeats if there is one: "R10 G10 x0". */
static const char *gif_of(const char *keys)
{
    static char text[4096];
    write_bank_with(keys);
    assert_int_equal(STATUS_OF("render", "bank.json", "-o", "out.gif"), 0);
    GifFileType *gif = DGifOpenFileName(scratch_path("out.gif"), NULL);
    assert_ok(gif && DGifSlurp(gif) == GIF_OK);
    TextBuffer buffer = fb_text_buffer(text, sizeof text);
    for (int i = 0; i < gif->ImageCount; i++) {
        GraphicsControlBlock control;
        DGifSavedExtensionToGCB(gif, i, &control);
        GifColorType color = gif->SavedImages[i].ImageDesc.ColorMap->Colors[gif->SavedImages[i].RasterBits[0]];
        fb_append(&buffer, "%s%c%d", i ? " " : "", color.Red ? 'R' : color.Green ? 'G' : 'B', control.DelayTime);
    }
    const ExtensionBlock *blocks = gif->SavedImages[0].ExtensionBlocks;
    if (blocks[0].Function == APPLICATION_EXT_FUNC_CODE)
        fb_append(&buffer, " x%d", blocks[1].Bytes[1] | blocks[1].Bytes[2] << 8);
    DGifCloseFile(gif, NULL);
    return text;
}

TEST(a_rendered_gif_follows_the_direction_and_the_repeats)
{
    assert_string_equal(gif_of("'direction': 'reverse'"), "B10 G10 R10 x0");
    assert_string_equal(gif_of("'direction': 'pingpong'"), "R10 G10 B10 G10 x0");
    assert_string_equal(gif_of("'direction': 'pingpong_reverse', 'loop': false"), "B10 G10 R10 G10 B10");
    assert_string_equal(gif_of("'loop': false, 'repeat': 2"), "R10 G10 B10 R10 G10 B10");
    assert_string_equal(gif_of("'loop': false, 'repeat': 1001"), "R10 G10 B10 x1000");

    write_bank_with("'direction': 'pingpong', 'loop': false, 'repeat': 2000000000");
    assert_int_equal(STATUS_OF("render", "bank.json", "-o", "out.gif"), 1);
    assert_contains(logged_text(), "4000000001 frames", "limit");
}

TEST(a_rendered_gif_keeps_time_in_whole_hundredths)
{
    assert_string_equal(gif_of("'fps': 12"), "R8 G9 B8 x0");
    assert_string_equal(gif_of("'frameDurations': [0.1, 0.2, 0.6], 'speed': 2"), "R5 G10 B30 x0");

    /* Browsers would show a frame of one hundredth for ten. */
    assert_string_equal(gif_of("'frameDurations': [0.1, 0.01, 0.1]"), "R10 B11 x0");
}

static void write_trimmed_bank(void)
{
    write_picture("part.png", "RG");
    write_bank("bank.json", "{'defaultAnimation': 'b', 'sequences': ["
                            "{'name': 'a', 'frames': [{'path': 'part.png'}], 'facing': 'right'},"
                            "{'name': 'b', 'pivot': {'x': 0, 'y': 0}, 'frames': ["
                            "{'path': 'part.png', 'size': {'w': 3, 'h': 2}, 'trimOffset': {'x': 1, 'y': 1}},"
                            "{'path': 'part.png', 'rotated': true, 'pivot': {'x': 1, 'y': 0}}]}]}");
}

static const char *png_of(const char *const *options)
{
    const char *arguments[16] = { "render", "bank.json", "-o", "out.png" };
    memcpy(arguments + 4, options, (size_t)fb_list_length(options) * sizeof *options);
    assert_int_equal(logged_status(run_flipbook("", arguments)), 0);
    return text_of_picture(read_image("out.png"));
}

TEST(a_rendered_frame_is_whole_and_untrimmed_and_can_be_flipped_and_scaled)
{
    write_trimmed_bank();
    assert_string_equal(png_of(FB_LIST("--frame", "0")), ".../.RG");
    assert_contains(logged_text(), "Drawing \"b\", one of 2");
    assert_string_equal(png_of(FB_LIST("--frame", "1")), "G/R");
    assert_string_equal(png_of(FB_LIST("--frame", "0", "--flip")), ".../GR.");
    assert_string_equal(png_of(FB_LIST("--animation", "a", "--scale", "2")), "RRGG/RRGG");
    assert_string_equal(png_of(FB_LIST("--animation", "a", "--facing", "left")), "GR");
}

TEST(a_rendered_frame_keeps_its_alpha_exactly)
{
    write_png("art/a.png", 2, 1, (uint32_t[]){ 0x01102030, 0x80FFFE00 });
    assert_int_equal(STATUS_OF("render", "art", "--frame", "0", "-o", "out.png"), 0);
    assert_memory_equal(read_image("out.png")->pixels, "\x10\x20\x30\x01\xFF\xFE\x00\x80", 8);
}

TEST(a_rendered_strip_has_its_pivots_on_one_spot_in_each_cell)
{
    write_trimmed_bank();
    assert_string_equal(png_of(FB_LIST("--animation", "b")), "....G.../..RGR...");
}

TEST(rendered_boxes_show_only_on_their_frames_and_the_picture_grows_to_hold_them)
{
    write_bank_with("'pivot': {'x': 0, 'y': 0}, 'sockets': {'hand': {'x': 0, 'y': 9}}, 'events': [{'frame': 1,"
                    "'type': 'hitbox', 'data': {'offsetX': 4, 'offsetY': 0, 'width': 3, 'height': 3}}]");
    assert_string_equal(png_of(FB_LIST("--frame", "0", "--boxes")), "?/?/?/./././?/?/?");
    assert_string_equal(png_of(FB_LIST("--frame", "1", "--boxes", "--flip")),
                        "RRR.??"
                        "?/R.R...?/RRR...?/......./......./......./......?/......?/....??"
                        "?");
    const SDL_Surface *picture = read_image("out.png");
    assert_memory_equal(fb_pixel_row(picture, 0) + 6, "\xFF\xFF\0\xFF", 4);
    assert_memory_equal(fb_pixel_row(picture, 8) + 6, "\0\xFF\xFF\xFF", 4);
}

TEST(render_never_writes_over_an_input)
{
    write_picture("walk.png", "RG");
    write_text("walk.anim", "0,0,1,1");
    assert_int_equal(STATUS_OF("render", "walk.anim", "-o", "./walk.png"), 1);
    assert_int_equal(STATUS_OF("render", "walk.png", "--frame-size", "1x1", "--flip", "-o", "walk.png"), 1);
    assert_contains(logged_text(), "would destroy the input");
    assert_string_equal(text_of_picture(read_image("walk.png")), "RG");
}

TEST(render_tells_bad_usage_from_bad_input)
{
    write_trimmed_bank();
    assert_int_equal(STATUS_OF("render", "bank.json"), 2);
    assert_int_equal(STATUS_OF("render", "bank.json", "-o", "out.jpg"), 2);
    assert_int_equal(STATUS_OF("render", "bank.json", "-o", "out.png", "--scale", "1.5"), 2);
    assert_int_equal(STATUS_OF("render", "bank.json", "-o", "out.png", "--facing", "inwards"), 2);
    assert_int_equal(STATUS_OF("render", "bank.json", "-o", "out.png", "--frame", "2"), 1);
    assert_int_equal(STATUS_OF("render", "bank.json", "-o", "out.png", "--animation", "%sa"), 1);
    assert_contains(logged_text(), "its frames are 0 to 1", "no animation \"%sa\" (known: \"a\"");
    assert_int_equal(fb_path_info(scratch_path("out.png")).kind, PATH_MISSING);
}
