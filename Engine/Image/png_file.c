#include "Image/png_file.h"

#include "Core/error.h"
#include "Core/platform.h"
#include "Image/decode.h"
#include "Image/pixels.h"

#include <SDL_image.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

enum { SIGNATURE_BYTES = 8, HEADER_BYTES = 13, CHUNK_FRAME_BYTES = 12 };
enum { FIRST_CHUNKS_BYTES = SIGNATURE_BYTES + CHUNK_FRAME_BYTES + HEADER_BYTES };
enum { GREY = 0, RGB = 2, INDEXED = 3, GREY_ALPHA = 4, RGBA = 6 };

typedef ARRAY(unsigned char) Bytes;

/* A file, taken apart. */
typedef struct Png {
    PngHeader header;
    const unsigned char *start;
    Bytes plain;      /* the file without its colour key, or the notes and profiles that libpng would complain of */
    Bytes compressed; /* the pixels, kept only for a 16-bit key */
    bool hasKey;
    int key[3];
} Png;

bool fb_read_png_header(ByteReader *file, PngHeader *header)
{
    static const int SAMPLES[8] = { [GREY] = 1, [RGB] = 3, [INDEXED] = 1, [GREY_ALPHA] = 2, [RGBA] = 4 };
    fb_read_bytes(file, SIGNATURE_BYTES + 4);
    const unsigned char *type = fb_read_bytes(file, 4);
    header->width = (int64_t)fb_read_big_endian(file, 4);
    header->height = (int64_t)fb_read_big_endian(file, 4);
    header->bitsASample = (int)fb_read_number(file, 1);
    header->colorType = (int)fb_read_number(file, 1);
    header->bitsAPixel = header->bitsASample * SAMPLES[header->colorType & 7];
    header->interlaced = fb_read_big_endian(file, 3) & 1;
    fb_read_bytes(file, 4);

    if (type && memcmp(type, "CgBI", 4) == 0)
        return FAIL("it is a PNG that Xcode has rewritten for iOS: use the original");
    return !type || memcmp(type, "IHDR", 4) == 0 || FAIL("it is a damaged PNG, with no header");
}

static bool append(Bytes *to, const void *bytes, size_t size)
{
    if (!ARRAY_RESERVE(*to, to->count + (int)size + 1) || !to->items)
        return false;
    memcpy(to->items + to->count, bytes, size);
    to->count += (int)size;
    return true;
}

static bool append_chunk(Bytes *to, const char *type, const void *data, size_t size)
{
    uint32_t length = SDL_SwapBE32((uint32_t)size);
    if (!append(to, &length, 4) || !append(to, type, 4) || !append(to, data, size))
        return false;
    uint32_t check = SDL_SwapBE32((uint32_t)crc32(0, to->items + to->count - size - 4, (uInt)size + 4));
    return append(to, &check, 4);
}

static void read_key(Png *png, ByteReader chunk)
{
    bool isGrey = png->header.colorType == GREY;
    for (int i = 0; i < 3; i++)
        png->key[i] = isGrey && i > 0 ? png->key[0] : (int)fb_read_big_endian(&chunk, 2);
    png->hasKey = !chunk.overran && (isGrey || png->header.colorType == RGB);
}

static bool take_apart(ByteReader *file, Png *png)
{
    bool ok = fb_read_png_header(file, &png->header) && append(&png->plain, png->start, file->position);
    for (bool ended = false; ok && !ended && file->position < file->size;) {
        const unsigned char *chunk = file->bytes + file->position;
        size_t size = fb_read_big_endian(file, 4);
        const char *type = (const char *)fb_read_bytes(file, 4);
        const unsigned char *data = fb_read_bytes(file, size);
        fb_read_bytes(file, 4);
        if (file->overran || !type)
            return FAIL("the PNG is cut short");

        bool isTransparency = memcmp(type, "tRNS", 4) == 0;
        if (isTransparency && png->header.colorType != INDEXED)
            read_key(png, (ByteReader){ .bytes = data, .size = size });
        else if (isTransparency || SDL_isupper((unsigned char)type[0]))
            ok = append(&png->plain, chunk, size + CHUNK_FRAME_BYTES);
        if (png->hasKey && png->header.bitsASample == 16 && memcmp(type, "IDAT", 4) == 0)
            ok = ok && append(&png->compressed, data, size);
        ended = memcmp(type, "IEND", 4) == 0;
    }
    return ok;
}

/* SDL_image does not tell libpng where the bytes end, so without a closing chunk it can go on reading for ever. */
static SDL_Surface *decode(Bytes *file)
{
    if (!append_chunk(file, "IEND", "", 0))
        return NULL;
    return fb_decode_with(IMG_LoadPNG_RW, file->items, (size_t)file->count);
}

/* Returns the size of all the stored rows, and if they are given, exchanges the two bytes of each sample. */
static size_t exchange_bytes(const PngHeader *header, unsigned char *rows)
{
    /* The first pixel of each pass, and the steps across and down. */
    static const SDL_Rect PASSES[] = { { 0, 0, 1, 1 }, { 0, 0, 8, 8 }, { 4, 0, 8, 8 }, { 0, 4, 4, 8 },
                                       { 2, 0, 4, 4 }, { 0, 2, 2, 4 }, { 1, 0, 2, 2 }, { 0, 1, 1, 2 } };
    size_t at = 0;
    for (int i = header->interlaced; i < (header->interlaced ? 8 : 1); i++) {
        SDL_Rect pass = PASSES[i];
        size_t rowBytes = (size_t)((header->width - pass.x + pass.w - 1) / pass.w * header->bitsAPixel / 8);
        for (int y = pass.y; rowBytes > 0 && y < header->height; y += pass.h, at += 1 + rowBytes) {
            for (size_t x = at + 1; rows && x < at + 1 + rowBytes; x += 2) {
                unsigned char high = rows[x];
                rows[x] = rows[x + 1];
                rows[x + 1] = high;
            }
        }
    }
    return at;
}

/*
 * SDL_image keeps only the high byte of a 16-bit sample, but a key must match both. PNG's filters never mix the two,
 * so exchanging them in the stored rows makes a valid picture of the low bytes.
 */
static SDL_Surface *decode_low_bytes(const Png *png)
{
    uLong size = (uLong)exchange_bytes(&png->header, NULL);
    uLong packedSize = compressBound(size);
    unsigned char *rows = fb_allocate(size, 1);
    unsigned char *packed = rows ? fb_allocate(packedSize, 1) : NULL;
    Bytes file = { 0 };
    SDL_Surface *pixels = NULL;
    if (packed) {
        /* The high bytes have been decoded from this already, so whatever is amiss lies past the last row. */
        int status = uncompress(rows, &(uLong){ size }, png->compressed.items, (uLong)png->compressed.count);
        exchange_bytes(&png->header, rows);
        if (status == Z_MEM_ERROR || compress2(packed, &packedSize, rows, size, Z_BEST_SPEED) != Z_OK)
            fb_set_memory_error();
        else if (append(&file, png->start, FIRST_CHUNKS_BYTES) && append_chunk(&file, "IDAT", packed, packedSize))
            pixels = decode(&file);
    }
    ARRAY_FREE(file);
    SDL_free(packed);
    SDL_free(rows);
    return pixels;
}

static bool is_color(SDL_Color pixel, const int samples[3], int shift)
{
    return pixel.r == (Uint8)(samples[0] >> shift) && pixel.g == (Uint8)(samples[1] >> shift) &&
           pixel.b == (Uint8)(samples[2] >> shift);
}

static bool clear_key(const Png *png, SDL_Surface *pixels)
{
    int bits = png->header.bitsASample;
    SDL_Surface *lowBytes = bits == 16 ? decode_low_bytes(png) : NULL;
    if (bits == 16 && !lowBytes)
        return false;

    /* Grey of under 8 bits has been stretched to fill a byte. */
    int highest = (1 << bits) - 1;
    int key[3];
    for (int i = 0; i < 3; i++)
        key[i] = (png->key[i] & highest) * (bits < 8 ? 255 / highest : 1);

    for (int y = 0; y < pixels->h; y++) {
        SDL_Color *row = fb_pixel_row(pixels, y);
        for (int x = 0; x < pixels->w; x++)
            if (is_color(row[x], key, lowBytes ? 8 : 0) &&
                (!lowBytes || is_color(fb_pixel_row(lowBytes, y)[x], key, 0)))
                row[x].a = 0;
    }
    SDL_FreeSurface(lowBytes);
    return true;
}

SDL_Surface *fb_decode_png(const void *bytes, size_t size)
{
    Png png = { .start = bytes };
    SDL_Surface *pixels = take_apart(&(ByteReader){ .bytes = bytes, .size = size }, &png) ? decode(&png.plain) : NULL;
    if (pixels && png.hasKey && !clear_key(&png, pixels)) {
        SDL_FreeSurface(pixels);
        pixels = NULL;
    }
    ARRAY_FREE(png.plain);
    ARRAY_FREE(png.compressed);
    return pixels;
}

typedef struct Collector {
    Bytes bytes;
    bool failed;
} Collector;

static size_t collect(SDL_RWops *stream, const void *bytes, size_t size, size_t count)
{
    Collector *collector = stream->hidden.unknown.data1;
    collector->failed = collector->failed || !append(&collector->bytes, bytes, size * count);
    return collector->failed ? 0 : count;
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
