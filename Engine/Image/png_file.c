#include "Image/png_file.h"

#include "Core/bytes.h"
#include "Core/error.h"
#include "Core/platform.h"
#include "Image/pixels.h"

#include <SDL_image.h>
#include <png.h>
#include <setjmp.h>
#include <string.h>

typedef struct Reading {
    ByteReader file;
    MemoryMark memory;
    SDL_Surface *pixels;
    png_structp png;
    png_infop info;
    jmp_buf failure; /* not libpng's own: Windows needs it aligned to 16 bytes, and SDL's allocator there gives 8 */
} Reading;

static void *allocate_for_libpng(png_structp png, png_alloc_size_t size)
{
    (void)png;
    return fb_allocate(size, 1);
}

static void free_for_libpng(png_structp png, void *memory)
{
    (void)png;
    SDL_free(memory);
}

static void stop_at_error(png_structp png, const char *message)
{
    Reading *reading = png_get_error_ptr(png);
    if (reading->file.overran)
        fb_set_error("the PNG is cut short");
    else if (fb_check_memory(reading->memory))
        fb_set_error("it is damaged, or cannot be decoded (%s)", message);
    longjmp(reading->failure, 1);
}

static void ignore_warning(png_structp png, const char *message)
{
    (void)png, (void)message;
}

/* Notes and profiles change no pixel, yet libpng refuses a file for one that is too large, misnamed or misplaced. */
static void skip_notes(ByteReader *file)
{
    for (ByteReader next = *file;; *file = next) {
        size_t size = fb_read_big_endian(&next, 4);
        const unsigned char *type = fb_read_bytes(&next, 4);
        if (!type || SDL_isupper(type[0]) || memcmp(type, "tRNS", 4) == 0)
            return;
        fb_read_bytes(&next, size);
        fb_read_bytes(&next, 4);
    }
}

static void read_for_libpng(png_structp png, unsigned char *to, size_t size)
{
    ByteReader *file = png_get_io_ptr(png);
    if (png_get_io_state(png) & PNG_IO_CHUNK_HDR)
        skip_notes(file);
    const unsigned char *bytes = fb_read_bytes(file, size);
    if (!bytes)
        png_error(png, "cut short");
    memcpy(to, bytes, size);
}

/* The samples as they are stored: libpng's simplified calls would correct their gamma. */
static bool read_pixels(png_structp png, png_infop info, Reading *reading)
{
    png_set_read_fn(png, &reading->file, read_for_libpng);
    png_set_crc_action(png, PNG_CRC_DEFAULT, PNG_CRC_QUIET_USE);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);

    reading->pixels = fb_create_surface((int)png_get_image_width(png, info), (int)png_get_image_height(png, info));
    if (!reading->pixels)
        return false;
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < reading->pixels->h; y++)
            png_read_row(png, (unsigned char *)fb_pixel_row(reading->pixels, y), NULL);
    return true;
}

static bool start_and_read(Reading *reading)
{
    if (setjmp(reading->failure))
        return false;
    reading->png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, reading, stop_at_error, ignore_warning, NULL,
                                            allocate_for_libpng, free_for_libpng);
    reading->info = png_create_info_struct(reading->png);
    if (!reading->info && fb_check_memory(reading->memory))
        fb_set_error("libpng is not the version that Flipbook was built with, " PNG_LIBPNG_VER_STRING);
    return reading->info && read_pixels(reading->png, reading->info, reading);
}

SDL_Surface *fb_decode_png(const void *bytes, size_t size)
{
    Reading reading = { .file = { .bytes = bytes, .size = size }, .memory = fb_mark_memory() };
    bool ok = start_and_read(&reading) && fb_check_memory(reading.memory);
    png_destroy_read_struct(&reading.png, &reading.info, NULL);
    if (ok)
        return reading.pixels;
    SDL_FreeSurface(reading.pixels);
    return NULL;
}

typedef struct Collector {
    ARRAY(unsigned char) bytes;
    bool failed;
} Collector;

static size_t collect(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    Collector *collector = stream->hidden.unknown.data1;
    int end = collector->bytes.count + (int)(size * count);
    if (collector->failed || !ARRAY_RESERVE(collector->bytes, end + 1)) {
        collector->failed = true;
        return 0;
    }
    memcpy(collector->bytes.items + collector->bytes.count, bytes, size * count);
    collector->bytes.count = end;
    return count;
}

void *fb_encode_png(const SDL_Surface *pixels, size_t *size)
{
    Collector collector = { 0 };
    SDL_RWops stream = { .write = collect, .hidden.unknown.data1 = &collector };
    fb_clear_sdl_error();
    if (IMG_SavePNG_RW((SDL_Surface *)pixels, &stream, 0) != 0 || collector.failed) {
        if (!collector.failed && fb_check_sdl_memory())
            fb_set_error("cannot encode the PNG: %s", IMG_GetError());
        ARRAY_FREE(collector.bytes);
    }
    *size = (size_t)collector.bytes.count;
    return collector.bytes.items;
}

bool fb_write_png(const SDL_Surface *pixels, const char *path)
{
    size_t size = 0;
    void *bytes = fb_encode_png(pixels, &size);
    bool ok = bytes ? fb_write_file(path, bytes, size) : FAIL_IN("%s", path);
    SDL_free(bytes);
    return ok;
}
