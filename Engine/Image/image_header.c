#include "Image/image_header.h"

#include "Core/bytes.h"
#include "Core/error.h"
#include "Image/pixels.h"

#include <string.h>

/* The most that each kind of compression can put in one byte. */
enum { DEFLATE_BYTES_A_BYTE = 1032, QOI_PIXELS_A_BYTE = 62, TGA_PIXELS_A_BYTE = 64 };

typedef struct Claim {
    int64_t width, height;
    double leastBytesAPixel;
} Claim;

static void skip_to(ByteReader *file, size_t position)
{
    fb_read_bytes(file, position - file->position);
}

static int64_t read_little(ByteReader *file, int byteCount)
{
    return (int64_t)fb_read_number(file, byteCount);
}

static int64_t read_big(ByteReader *file, int byteCount)
{
    return (int64_t)fb_read_big_endian(file, byteCount);
}

static bool read_png_claim(ByteReader *file, Claim *claim)
{
    /* By colour type: grey, RGB, indexed, grey with alpha, and RGBA. */
    static const int SAMPLES[8] = { [0] = 1, [2] = 3, [3] = 1, [4] = 2, [6] = 4 };
    skip_to(file, 12);
    const unsigned char *type = fb_read_bytes(file, 4);
    claim->width = read_big(file, 4);
    claim->height = read_big(file, 4);
    int64_t bitsASample = read_big(file, 1);
    int64_t bitsAPixel = bitsASample * SAMPLES[read_big(file, 1) & 7];
    claim->leastBytesAPixel = (double)bitsAPixel / 8 / DEFLATE_BYTES_A_BYTE;

    if (type && memcmp(type, "CgBI", 4) == 0)
        return FAIL("it is a PNG that Xcode has rewritten for iOS: use the original");
    return !type || memcmp(type, "IHDR", 4) == 0 || FAIL("it is a damaged PNG, with no header");
}

static int next_jpeg_marker(ByteReader *file)
{
    int64_t previous = 0;
    while (!file->overran) {
        int64_t byte = read_big(file, 1);
        if (previous == 0xFF && byte != 0xFF && byte != 0)
            return (int)byte;
        previous = byte;
    }
    return 0;
}

/* It reads on to the closing marker, because the decoder would fill the rest of a cut-off picture with grey. */
static bool read_jpeg_claim(ByteReader *file, Claim *claim)
{
    bool found = false;
    for (int marker = next_jpeg_marker(file); marker && marker != 0xD9; marker = next_jpeg_marker(file)) {
        if (marker == 0x01 || (marker >= 0xD0 && marker <= 0xD8))
            continue;
        int64_t length = read_big(file, 2);
        size_t end = file->position + (size_t)SDL_max(length - 2, 0);
        bool startsFrame = marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (startsFrame && !found && length >= 7) {
            fb_read_bytes(file, 1);
            claim->height = read_big(file, 2);
            claim->width = read_big(file, 2);
            found = true;
            /* SDL_image gives the inks as if they were colours, in an order that depends on its version. */
            if (length > 7 && read_big(file, 1) == 4)
                return FAIL("it is a CMYK JPEG, for print, which is not read: save it as RGB");
        }
        skip_to(file, end);
    }
    return true;
}

static bool read_bmp_claim(ByteReader *file, Claim *claim)
{
    skip_to(file, 14);
    bool isOs2 = read_little(file, 4) == 12;
    claim->width = isOs2 ? read_little(file, 2) : (int32_t)read_little(file, 4);
    int64_t height = isOs2 ? read_little(file, 2) : (int32_t)read_little(file, 4);
    claim->height = height < 0 ? -height : height; /* negative when the rows run from the top */
    fb_read_bytes(file, 2);
    int64_t bits = read_little(file, 2);
    int64_t compression = isOs2 ? 0 : read_little(file, 4);
    claim->leastBytesAPixel = compression == 1 || compression == 2 ? 0 : (double)bits / 8;
    return true;
}

/* As a still, a GIF is its first picture, which has a size of its own. */
static bool read_gif_claim(ByteReader *file, Claim *claim)
{
    skip_to(file, 10);
    int64_t flags = read_little(file, 3);
    fb_read_bytes(file, flags & 0x80 ? 6U << (flags & 7) : 0);

    int64_t block = read_little(file, 1);
    for (; block == '!'; block = read_little(file, 1)) {
        bool isControl = read_little(file, 1) == 0xF9;
        int64_t length = read_little(file, 1);
        if (isControl && length != 4)
            break;
        for (; length > 0; length = read_little(file, 1))
            fb_read_bytes(file, (size_t)length);
    }
    fb_read_bytes(file, 4);
    claim->width = read_little(file, 2);
    claim->height = read_little(file, 2);
    return block == ',' || file->overran || FAIL("it is a damaged GIF");
}

static bool read_webp_claim(ByteReader *file, Claim *claim)
{
    skip_to(file, 15);
    int64_t coding = read_little(file, 1);
    skip_to(file, 20);
    if (coding == 'X') {
        if (read_little(file, 4) & 2)
            return FAIL("it is an animated WebP, which is not read: export a GIF, a sheet or numbered images");
        claim->width = read_little(file, 3) + 1;
        claim->height = read_little(file, 3) + 1;
    } else if (coding == 'L') {
        int64_t sides = read_little(file, 5) >> 8;
        *claim = (Claim){ .width = (sides & 0x3FFF) + 1, .height = (sides >> 14 & 0x3FFF) + 1 };
    } else {
        skip_to(file, 26);
        claim->width = read_little(file, 2) & 0x3FFF;
        claim->height = read_little(file, 2) & 0x3FFF;
    }
    return coding == 'X' || coding == 'L' || coding == ' ' || file->overran || FAIL("it is a damaged WebP");
}

static bool read_qoi_claim(ByteReader *file, Claim *claim)
{
    skip_to(file, 4);
    claim->width = read_big(file, 4);
    claim->height = read_big(file, 4);
    claim->leastBytesAPixel = 1.0 / QOI_PIXELS_A_BYTE;
    return true;
}

static bool read_tga_claim(ByteReader *file, Claim *claim)
{
    skip_to(file, 2);
    bool compressed = read_little(file, 1) & 8;
    skip_to(file, 12);
    claim->width = read_little(file, 2);
    claim->height = read_little(file, 2);
    claim->leastBytesAPixel = compressed ? 1.0 / TGA_PIXELS_A_BYTE : (double)read_little(file, 1) / 8;
    return true;
}

typedef struct ImageKind {
    const char *name;
    size_t offset;
    const char *signature;
    bool (*ReadClaim)(ByteReader *file, Claim *claim); /* NULL for a kind that is known only to be refused by name */
    ImageFormat format;
} ImageKind;

static const ImageKind TGA = { .name = "TGA", .ReadClaim = read_tga_claim, .format = IMAGE_TGA };

static const ImageKind KINDS[] = {
    { "PNG", 0, "\x89PNG\r\n\x1A\n", read_png_claim, IMAGE_PNG },
    { "JPEG", 0, "\xFF\xD8\xFF", read_jpeg_claim, IMAGE_JPEG },
    { "BMP", 0, "BM", read_bmp_claim, IMAGE_BMP },
    { "GIF", 0, "GIF8", read_gif_claim, IMAGE_GIF },
    { "WebP", 8, "WEBPVP8", read_webp_claim, IMAGE_WEBP },
    { "QOI", 0, "qoif", read_qoi_claim, IMAGE_QOI },
    { .name = "TIFF", .signature = "II*" },
    { .name = "TIFF", .signature = "MM" },
    { .name = "Photoshop", .signature = "8BPS" },
    { .name = "GIMP", .signature = "gimp xcf" },
    { .name = "AVIF or HEIF", .offset = 4, .signature = "ftyp" },
    { .name = "JPEG XL", .signature = "\xFF\x0A" },
    { .name = "JPEG XL", .offset = 4, .signature = "JXL " },
    { .name = "SVG", .signature = "<svg" },
    { .name = "XPM", .signature = "/* XPM */" },
    { .name = "IFF", .signature = "FORM" },
    { .name = "PCX", .signature = "\x0A\x05\x01" },
    { .name = "Netpbm", .signature = "P5\n" },
    { .name = "Netpbm", .signature = "P6\n" },
    { .name = "DDS", .signature = "DDS |" },
    { .name = "KTX", .signature = "\xABKTX" },
    { .name = "PVR", .signature = "PVR\x03" },
};

/* A TGA has no signature, but few values are allowed in its header. */
static bool is_tga(const unsigned char *bytes, size_t size)
{
    bool hasPalette = size >= 18 && bytes[1] == 1;
    if (!hasPalette && (size < 18 || bytes[1] || bytes[3] || bytes[4] || bytes[5] || bytes[6]))
        return false;
    int coding = bytes[2] & ~8;
    int bits = bytes[16];
    return coding >= 1 && coding <= 3 && (bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32);
}

static const ImageKind *kind_of(const unsigned char *bytes, size_t size)
{
    for (const ImageKind *kind = KINDS; kind < KINDS + SDL_arraysize(KINDS); kind++) {
        size_t length = strlen(kind->signature);
        if (size >= kind->offset + length && memcmp(bytes + kind->offset, kind->signature, length) == 0)
            return kind;
    }
    return is_tga(bytes, size) ? &TGA : NULL;
}

bool fb_looks_like_image(const void *bytes, size_t size)
{
    return kind_of(bytes, size) != NULL;
}

bool fb_is_animated_png(const void *bytes, size_t size)
{
    const ImageKind *kind = kind_of(bytes, size);
    if (!kind || kind->ReadClaim != read_png_claim)
        return false;
    ByteReader file = { .bytes = bytes, .size = size, .position = strlen(kind->signature) };
    for (;;) {
        size_t length = (size_t)read_big(&file, 4);
        const unsigned char *type = fb_read_bytes(&file, 4);
        if (!type || memcmp(type, "IDAT", 4) == 0)
            return false;
        if (memcmp(type, "acTL", 4) == 0)
            return read_big(&file, 4) > 1;
        fb_read_bytes(&file, length);
        fb_read_bytes(&file, 4);
    }
}

bool fb_check_image_header(const void *bytes, size_t size, ImageHeader *header)
{
    static const char READ[] = "PNG, JPEG, BMP, GIF, WebP, QOI or TGA";
    if (size == 0)
        return FAIL("the file is empty");
    const ImageKind *kind = kind_of(bytes, size);
    if (!kind)
        return FAIL("it is not an image of a kind that is read: %s", READ);
    if (!kind->ReadClaim)
        return FAIL("%s images are not read: save it as %s", kind->name, READ);

    ByteReader file = { .bytes = bytes, .size = size };
    Claim claim = { 0 };
    if (!kind->ReadClaim(&file, &claim))
        return false;
    if (file.overran)
        return FAIL("the %s is cut short", kind->name);
    if (!fb_check_image_size(claim.width, claim.height))
        return false;
    if ((double)(claim.width * claim.height) * claim.leastBytesAPixel > (double)size)
        return FAIL("the %s is cut short: %lld bytes cannot hold the %lldx%lld pixels that it claims", kind->name,
                    (long long)size, (long long)claim.width, (long long)claim.height);
    *header = (ImageHeader){ kind->format, (int)claim.width, (int)claim.height };
    return true;
}
