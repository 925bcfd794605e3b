#include "Image/decode.h"
#include "Image/pixels.h"
#include "Image/png_file.h"
#include "Support/scratch.h"

#include <SDL_image.h>
#include <zlib.h>

enum { GREY = 0, RGB = 2, INDEXED = 3, RGBA = 6 };

#define BYTES(literal) literal, sizeof(literal) - 1

typedef struct PngParts {
    uint32_t width, height;
    unsigned char bits, colorType;
    bool interlaced;
    const char *palette;
    size_t paletteSize;
    const char *transparency;
    size_t transparencySize;
    const char *rows; /* each after its filter's number */
    size_t rowsSize;
} PngParts;

typedef struct File {
    unsigned char bytes[2048];
    size_t size;
} File;

static void put_chunk(SDL_RWops *out, const char *type, const void *data, size_t size)
{
    SDL_WriteBE32(out, (Uint32)size);
    SDL_RWwrite(out, type, 1, 4);
    SDL_RWwrite(out, data, 1, size);
    SDL_WriteBE32(out, (Uint32)crc32(crc32(0, (const Bytef *)type, 4), data, (uInt)size));
}

static File make_png(PngParts png)
{
    File file = { 0 };
    unsigned char header[13] = { [8] = png.bits, [9] = png.colorType, [12] = png.interlaced };
    memcpy(header, (Uint32[]){ SDL_SwapBE32(png.width), SDL_SwapBE32(png.height) }, 8);
    unsigned char packed[256];
    uLong packedSize = sizeof packed;
    assert_int_equal(compress(packed, &packedSize, (const Bytef *)png.rows, png.rowsSize), Z_OK);

    SDL_RWops *out = SDL_RWFromMem(file.bytes, sizeof file.bytes);
    SDL_RWwrite(out, "\x89PNG\r\n\x1A\n", 1, 8);
    put_chunk(out, "IHDR", header, sizeof header);
    if (png.palette)
        put_chunk(out, "PLTE", png.palette, png.paletteSize);
    if (png.transparency)
        put_chunk(out, "tRNS", png.transparency, png.transparencySize);
    put_chunk(out, "IDAT", packed, packedSize);
    put_chunk(out, "IEND", "", 0);
    file.size = (size_t)SDL_RWtell(out);
    SDL_RWclose(out);
    return file;
}

/* Pixels are 0xAARRGGBB, across and then down. */
static void assert_decodes(const void *bytes, size_t size, const uint32_t *expected, int count)
{
    SDL_Surface *image = fb_decode_image(bytes, size);
    assert_ok(image);
    defer((void (*)(void *))SDL_FreeSurface, image);
    assert_int_equal(image->w * image->h, count);
    for (int i = 0; i < count; i++) {
        SDL_Color pixel = fb_pixel_row(image, i / image->w)[i % image->w];
        assert_int_equal((uint32_t)pixel.a << 24 | (uint32_t)(pixel.r << 16 | pixel.g << 8 | pixel.b), expected[i]);
    }
}

static void assert_png_decodes(PngParts png, const uint32_t *expected, int count)
{
    File file = make_png(png);
    assert_decodes(file.bytes, file.size, expected, count);
}

TEST(a_grey_png_has_its_colour_key_cleared_at_every_depth)
{
    assert_png_decodes((PngParts){ 3, 1, 8, GREY, .transparency = BYTES("\0\x40"), BYTES("\0\x00\x40\x41") },
                       FB_ARRAY(uint32_t, 0xFF000000, 0x00404040, 0xFF414141));
    assert_png_decodes((PngParts){ 3, 1, 2, GREY, .transparency = BYTES("\0\x02"), BYTES("\0\x6C") },
                       FB_ARRAY(uint32_t, 0xFF555555, 0x00AAAAAA, 0xFFFFFFFF));
    assert_png_decodes((PngParts){ 2, 1, 1, GREY, .transparency = BYTES("\0\x01"), BYTES("\0\x40") },
                       FB_ARRAY(uint32_t, 0xFF000000, 0x00FFFFFF));
    assert_png_decodes((PngParts){ 2, 1, 16, GREY, .transparency = BYTES("\x12\x34"), BYTES("\0\x12\x34\x12\x35") },
                       FB_ARRAY(uint32_t, 0x00121212, 0xFF121212));
}

TEST(an_rgb_png_has_its_colour_key_cleared)
{
    assert_png_decodes(
        (PngParts){ 2, 1, 8, RGB, .transparency = BYTES("\0\xFF\0\0\0\xFF"), BYTES("\0\xFF\x00\xFF\xFF\x01\xFF") },
        FB_ARRAY(uint32_t, 0x00FF00FF, 0xFFFF01FF));
}

TEST(a_16_bit_key_must_match_in_both_bytes_through_filters_and_interlacing)
{
    /* The second pixel is stored as its difference from the first. */
    assert_png_decodes((PngParts){ 2, 1, 16, RGB, .transparency = BYTES("\x11\x01\x22\x02\x33\x03"),
                                   BYTES("\1\x11\x01\x22\x02\x33\x02\0\0\0\0\0\1") },
                       FB_ARRAY(uint32_t, 0xFF112233, 0x00112233));
    assert_png_decodes((PngParts){ 2, 2, 16, GREY, true, .transparency = BYTES("\x50\x60"),
                                   BYTES("\0\x50\x60"
                                         "\0\x50\x61"
                                         "\0\x60\x50\x50\x60") },
                       FB_ARRAY(uint32_t, 0x00505050, 0xFF505050, 0xFF606060, 0x00505050));
}

TEST(a_palette_entry_is_clear_by_its_number_and_not_by_its_colour)
{
    assert_png_decodes(
        (PngParts){ 2, 1, 8, INDEXED, .palette = BYTES("\x10\x20\x30\x10\x20\x30"), BYTES("\0"), BYTES("\0\0\1") },
        FB_ARRAY(uint32_t, 0x00102030, 0xFF102030));
    assert_png_decodes(
        (PngParts){ 2, 1, 4, INDEXED, .palette = BYTES("\x10\x20\x30\x40\x50\x60"), BYTES("\x80"), BYTES("\0\x01") },
        FB_ARRAY(uint32_t, 0x80102030, 0xFF405060));
}

TEST(the_other_kinds_of_image_are_read)
{
    const uint32_t pixels[] = { 0xFF102030, 0xFF405060 };
    assert_decodes(BYTES("qoif\0\0\0\2\0\0\0\1\4\0\xFE\x10\x20\x30\xFE\x40\x50\x60\0\0\0\0\0\0\0\1"), pixels, 2);
    assert_decodes(BYTES("\0\0\2\0\0\0\0\0\0\0\0\0\2\0\1\0\x18\0\x30\x20\x10\x60\x50\x40"), pixels, 2);
    assert_decodes(BYTES("BM\0\0\0\0\0\0\0\0\x1A\0\0\0\x0C\0\0\0\2\0\1\0\1\0\x18\0\x30\x20\x10\x60\x50\x40\0\0"),
                   pixels, 2);
    assert_decodes(BYTES("GIF89a\2\0\1\0\x80\0\0\x10\x20\x30\x40\x50\x60,\0\0\0\0\2\0\1\0\0\2\2\x44\x0A\0;"), pixels,
                   2);
}

TEST(a_grey_tga_keeps_its_alpha)
{
    assert_decodes(BYTES("\0\0\3\0\0\0\0\0\0\0\0\0\1\0\2\0\x10\x08\x10\x80\xF0\xFF"),
                   FB_ARRAY(uint32_t, 0xFFF0F0F0, 0x80101010));
    assert_decodes(BYTES("\0\0\x0B\0\0\0\0\0\0\0\0\0\2\0\1\0\x10\x28\x81\x10\x80"),
                   FB_ARRAY(uint32_t, 0x80101010, 0x80101010));
}

TEST(a_cmyk_jpeg_is_refused_by_name)
{
    assert_fails(fb_decode_image(BYTES("\xFF\xD8\xFF\xC0\0\x14\x08\0\1\0\1\4C\x11\0M\x11\0Y\x11\0K\x11\0\xFF\xD9")),
                 "CMYK", "RGB");
}

TEST(every_kind_of_image_is_refused_by_the_size_that_it_claims)
{
    File png = make_png((PngParts){ 20000, 20000, 8, RGBA, .rows = BYTES("\0") });
    assert_fails(fb_decode_image(png.bytes, png.size), "20000x20000", "limit");
    assert_fails(fb_decode_image(BYTES("\xFF\xD8\xFF\xE0\0\4\xFF\xC0\xFF\xC2\0\x08\x08\x4E\x20\x75\x30\1\xFF\xD9")),
                 "30000x20000", "limit");
    assert_fails(
        fb_decode_image(BYTES("BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x30\x75\0\0\xE0\xB1\xFF\xFF\1\0\x08\0\1\0\0\0")),
        "30000x20000", "limit");
    assert_fails(fb_decode_image(BYTES("GIF89a\1\0\1\0\0\0\0!\xFE\1,\0,\0\0\0\0\x30\x75\x20\x4E\0")), "30000x20000");
    assert_fails(fb_decode_image(BYTES("RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\x2F\x75\0\x1F\x4E\0")), "30000x20000");
    assert_fails(fb_decode_image(BYTES("RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2F\xFF\xFF\xFF\x0F")), "16384x16384", "limit");
    assert_fails(fb_decode_image(BYTES("RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\x9D\x01\x2A\xFF\x3F\xFE\x3F")),
                 "16383x16382");
    assert_fails(fb_decode_image(BYTES("qoif\0\0\x75\x30\0\0\x4E\x20\4\0")), "30000x20000", "limit");
    assert_fails(fb_decode_image(BYTES("\0\0\x0A\0\0\0\0\0\0\0\0\0\x30\x75\x20\x4E\x20\0")), "30000x20000", "limit");
}

TEST(a_lawful_size_is_refused_if_the_file_is_too_small_to_hold_it)
{
    File png = make_png((PngParts){ 8192, 8192, 8, RGBA, .rows = BYTES("\0") });
    assert_fails(fb_decode_image(png.bytes, png.size), "cut short", "8192x8192");
}

TEST(kinds_whose_size_is_not_checked_are_refused_by_name)
{
    assert_fails(fb_decode_image(BYTES("II*\0\x08\0\0\0")), "TIFF", "save it as PNG");
    assert_fails(fb_decode_image(BYTES("<svg width=\"90000\" height=\"90000\"/>")), "SVG");
    assert_fails(fb_decode_image(BYTES("RIFF\0\0\0\0WEBPVP8X\0\0\0\0\2\0\0\0\0\0\0\0\0\0")), "animated WebP");
    assert_fails(fb_decode_image(BYTES("P1 90000 90000")), "not an image");
    assert_fails(fb_decode_image("", 0), "empty");
}

TEST(a_half_written_png_or_jpeg_is_refused)
{
    File png = make_png((PngParts){ 1, 1, 8, RGBA, .rows = BYTES("\0\1\2\3\4") });
    for (size_t size = 8; size < png.size - 12; size++)
        assert_fails(fb_decode_image(png.bytes, size), "cut short");

    File jpeg = { 0 };
    SDL_Surface *image = fb_create_surface(9, 5);
    SDL_RWops *out = SDL_RWFromMem(jpeg.bytes, sizeof jpeg.bytes);
    assert_int_equal(IMG_SaveJPG_RW(image, out, 0, 90), 0);
    jpeg.size = (size_t)SDL_RWtell(out);
    SDL_RWclose(out);
    SDL_FreeSurface(image);
    assert_fails(fb_decode_image(jpeg.bytes, jpeg.size - 3), "JPEG is cut short");
    assert_ok(image = fb_decode_image(jpeg.bytes, jpeg.size));
    assert_true(image->w == 9 && image->h == 5);
    SDL_FreeSurface(image);
}

TEST(a_png_that_stops_before_its_pixels_is_refused_instead_of_read_for_ever)
{
    File png = make_png((PngParts){ 1, 1, 8, RGB, .transparency = BYTES("\0\0\0\0\0\0"), BYTES("\0\0\0\0") });
    assert_fails(fb_decode_image(png.bytes, 33 + 18), "cut short");
}

TEST(a_png_whose_pixels_are_damaged_is_refused)
{
    File png = make_png((PngParts){ 1, 1, 8, RGBA, .rows = BYTES("\0\1\2\3\4") });
    png.bytes[png.size - 13] ^= 1;
    assert_fails(fb_decode_image(png.bytes, png.size), "damaged", "CRC");
    png = make_png((PngParts){ 1, 2, 8, RGBA, .rows = BYTES("\0\1\2\3\4") });
    assert_fails(fb_decode_image(png.bytes, png.size), "damaged");
}

TEST(notes_change_no_pixel_whatever_their_size_place_or_checksum)
{
    enum { HEADER_END = 33, LARGE = 9 << 20, ROOM = LARGE + 512 };
    File plain = make_png((PngParts){ 1, 1, 16, RGB, .rows = BYTES("\0\x40\xFF\x80\0\xC0\1") });
    const unsigned char *packed = plain.bytes + HEADER_END + 8;
    size_t packedSize = plain.bytes[HEADER_END + 3];
    unsigned char *zeros = SDL_calloc(LARGE, 1);
    unsigned char *file = SDL_malloc(ROOM);
    defer(SDL_free, zeros);
    defer(SDL_free, file);

    SDL_RWops *out = SDL_RWFromMem(file, ROOM);
    SDL_RWwrite(out, plain.bytes, 1, HEADER_END);
    put_chunk(out, "gAMA", BYTES("\0\1\x86\xA0"));
    put_chunk(out, "iTXt", zeros, LARGE);
    SDL_RWwrite(out, "\0\0\0\1tEXta????", 1, 13);
    put_chunk(out, "IDAT", packed, 4);
    put_chunk(out, "id3 ", BYTES("between"));
    put_chunk(out, "IDAT", packed + 4, packedSize - 4);
    SDL_RWwrite(out, "no end", 1, 6);
    size_t size = (size_t)SDL_RWtell(out);
    SDL_RWclose(out);
    assert_decodes(file, size, FB_ARRAY(uint32_t, 0xFF4080C0));
}

TEST(a_written_png_reads_back_exactly)
{
    SDL_Surface *image = fb_create_surface(2, 1);
    defer((void (*)(void *))SDL_FreeSurface, image);
    fb_pixel_row(image, 0)[1] = (SDL_Color){ 0x10, 0x20, 0x30, 0x01 };
    assert_ok(fb_write_png(image, scratch_path("out.png")));

    size_t size = 0;
    void *bytes = SDL_LoadFile(scratch_path("out.png"), &size);
    defer(SDL_free, bytes);
    assert_decodes(bytes, size, FB_ARRAY(uint32_t, 0, 0x01102030));
    assert_fails(fb_write_png(image, scratch_path("absent/out.png")), "absent/out.png", "cannot write");
}
