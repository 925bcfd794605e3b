#include "Fuzz/harness.h"

#include "Core/bytes.h"
#include "Image/decode.h"
#include "Image/grid.h"
#include "Image/image_header.h"
#include "Image/pictures.h"
#include "Image/pixels.h"

#include <string.h>
#include <zlib.h>

/* Larger pictures are lawful, but would spend the time in SDL_image's loops. */
enum { MAX_PIXELS_DECODED = 512 * 512 };

/* A changed chunk would otherwise be refused at once for its checksum. */
static void mend_png_checksums(unsigned char *bytes, size_t size)
{
    ByteReader file = { .bytes = bytes, .size = size, .position = 8 };
    for (;;) {
        size_t length = fb_read_big_endian(&file, 4) + 4;
        const unsigned char *chunk = fb_read_bytes(&file, length + 4);
        if (!chunk)
            return;
        uint32_t check = SDL_SwapBE32((uint32_t)crc32(0, chunk, (uInt)length));
        memcpy(bytes + file.position - 4, &check, 4);
    }
}

static int count_visible(const SDL_Surface *sheet, SDL_Rect rect)
{
    int count = 0;
    for (int y = rect.y; y < rect.y + rect.h; y++)
        for (int x = rect.x; x < rect.x + rect.w; x++)
            count += fb_pixel_row(sheet, y)[x].a != 0;
    return count;
}

static void check_pictures(const SDL_Surface *sheet)
{
    Pictures pictures = { 0 };
    if (fb_find_pictures(sheet, &pictures) && pictures.count < 1000) {
        int inPictures = 0;
        for (int i = 0; i < pictures.count; i++)
            inPictures += count_visible(sheet, pictures.items[i]);
        int visible = count_visible(sheet, (SDL_Rect){ 0, 0, sheet->w, sheet->h });
        bool overlap = fb_find_overlapping_picture(&pictures) >= 0;
        fuzz_require(overlap ? inPictures >= visible : inPictures == visible, "each pixel is in a picture");
    }
    ARRAY_FREE(pictures);
}

static void check_grid(const SDL_Surface *sheet)
{
    check_pictures(sheet);
    SheetGrid grid;
    fuzz_require(fb_detect_grid(sheet, &grid), "every sheet has a grid");
    SDL_Rect last = fb_grid_cell(&grid, grid.columns * grid.rows - 1);
    fuzz_require(last.x + last.w + grid.margin <= sheet->w && last.y + last.h + grid.margin <= sheet->h,
                 "the grid lies within the sheet");
    int inCells = 0;
    for (int cell = 0; cell < grid.columns * grid.rows; cell++)
        inCells += count_visible(sheet, fb_grid_cell(&grid, cell));
    fuzz_require(inCells == count_visible(sheet, (SDL_Rect){ 0, 0, sheet->w, sheet->h }), "no pixel falls in a gap");

    SDL_Point size = { SDL_max(grid.cellSize.x - 1, 1), SDL_max(grid.cellSize.y - 1, 1) };
    fuzz_require(fb_fit_grid(sheet, size, &grid), "smaller cells fit");
    last = fb_grid_cell(&grid, grid.columns * grid.rows - 1);
    fuzz_require(last.x + last.w <= sheet->w && last.y + last.h <= sheet->h, "they lie within the sheet");
}

/* Compressed pixels are hard to steer, so grid detection also gets the input as rectangles to draw. */
static void check_grid_of_drawing(const uint8_t *bytes, size_t size)
{
    SDL_Surface *sheet = fb_create_surface(bytes[0] % 96 + 1, bytes[1] % 48 + 1);
    for (size_t at = 2; at + 4 <= size && at < 128; at += 4)
        SDL_FillRect(sheet, &(SDL_Rect){ bytes[at] % 96, bytes[at + 1] % 48, bytes[at + 2] % 24, bytes[at + 3] % 24 },
                     0xFFFFFFFF);
    check_grid(sheet);
    SDL_FreeSurface(sheet);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size < 2)
        return 0;
    ImageHeader header;
    if (!fb_looks_like_image(bytes, size))
        check_grid_of_drawing(bytes, size);
    if (!fb_check_image_header(bytes, size, &header) || header.width * header.height > MAX_PIXELS_DECODED)
        return 0;

    unsigned char *file = SDL_malloc(size);
    memcpy(file, bytes, size);
    if (header.format == IMAGE_PNG)
        mend_png_checksums(file, size);
    SDL_Surface *pixels = fb_decode_image(file, size);
    if (pixels) {
        fuzz_require(pixels->w == header.width && pixels->h == header.height, "the checked size is the decoded size");
        check_grid(pixels);
    }
    SDL_FreeSurface(pixels);
    SDL_free(file);
    return 0;
}
