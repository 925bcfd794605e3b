/* Each processor's loops must give the pixels that the rule gives, one channel at a time. */
#include "Render/Software/blit.h"
#include "Support/test.h"

enum { PITCH = 256, ROWS = 5, PIXELS = PITCH * ROWS };

static uint32_t channel(uint32_t argb, int shift)
{
    return argb >> shift & 0xFF;
}

static uint32_t expected_pixel(const Blit *blit, int x, int y)
{
    uint32_t pixel = blit->color;
    if (!fb_blit_fills(blit->mode)) {
        SDL_Color color;
        memcpy(&color, blit->from + y * blit->fromPitch + (blit->mirrored ? blit->width - 1 - x : x), sizeof color);
        pixel = (uint32_t)color.a << 24 | (uint32_t)color.r << 16 | (uint32_t)color.g << 8 | color.b;
    }
    uint32_t tint = fb_blit_tints(blit->mode) ? blit->color : UINT32_MAX;
    uint32_t alpha = channel(pixel, 24) * channel(tint, 24) / 255;
    uint32_t result = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        uint32_t under = channel(blit->to[y * blit->toPitch + x], shift);
        uint32_t over = shift == 24 ? alpha : channel(pixel, shift) * channel(tint, shift) / 255 * alpha / 255;
        uint32_t added = shift == 24 ? under : SDL_min(under + over, 255);
        result |= (blit->mode == BLIT_ADD ? added : over + under * (255 - alpha) / 255) << shift;
    }
    return result;
}

/* `blit.to` points into `screen`, none of whose other pixels may change. */
static void check_blitters(const uint32_t screen[PIXELS], Blit blit)
{
    uint32_t expected[PIXELS];
    memcpy(expected, screen, sizeof expected);
    ptrdiff_t corner = blit.to - screen;
    for (int y = 0; y < blit.height; y++)
        for (int x = 0; x < blit.width; x++)
            expected[corner + y * blit.toPitch + x] = expected_pixel(&blit, x, y);

    for (InstructionSet i = PORTABLE_INSTRUCTIONS; i <= fb_best_instructions(); i++) {
        uint32_t result[PIXELS];
        memcpy(result, screen, sizeof result);
        blit.to = result + corner;
        fb_blitter_for(i)(&blit);
        for (int at = 0; at < PIXELS; at++)
            if (result[at] != expected[at])
                fail_at(__FILE__, __LINE__, "blitter %d, mode %d, width %d: pixel %d is %08X, not %08X", (int)i,
                        blit.mode, blit.width, at, result[at], expected[at]);
    }
}

static uint32_t random_bits(uint64_t *seed)
{
    uint32_t high = (uint32_t)random_below(seed, 1 << 16);
    return high << 16 | (uint32_t)random_below(seed, 1 << 16);
}

/* With an alpha that the mode allows. Most are clear or opaque, so that whole vectors are too. */
static uint32_t random_pixel(uint64_t *seed, BlitMode mode)
{
    uint32_t pixel = random_bits(seed);
    bool mayBePartial = mode != BLIT_COPY && mode != BLIT_SELECT && mode != BLIT_SELECT_TINTED;
    if (mayBePartial && random_below(seed, 8) == 0)
        return pixel;
    uint32_t alpha = SDL_SwapLE32(0xFF000000);
    return mode == BLIT_COPY || random_below(seed, 2) ? pixel | alpha : pixel & ~alpha;
}

static void blit_at_random(uint64_t *seed, BlitMode mode, int width)
{
    /* It is just as large as what may be read, for the sanitizer's sake. */
    int height = 1 + random_below(seed, ROWS - 2);
    uint32_t *source = SDL_malloc((size_t)(width * height) * sizeof *source);
    defer(SDL_free, source);
    for (int i = 0; i < width * height; i++)
        source[i] = random_pixel(seed, mode);
    uint32_t screen[PIXELS];
    for (int i = 0; i < PIXELS; i++)
        screen[i] = random_bits(seed);

    Blit blit = { .toPitch = PITCH, .width = width, .height = height, .mode = mode };
    blit.to = screen + PITCH + random_below(seed, 16);
    blit.fromPitch = (ptrdiff_t)width * (random_below(seed, 3) - 1);
    blit.from = blit.fromPitch < 0 ? source + (ptrdiff_t)width * (height - 1) : source;
    blit.mirrored = random_below(seed, 2);
    blit.color = random_bits(seed) | (mode == BLIT_SELECT_TINTED || mode == BLIT_FILL ? 0xFF000000 : 0);
    check_blitters(screen, blit);
}

static void blit_in_every_mode(uint64_t seed)
{
    int width = 1 + (int)(seed % 100);
    for (int mode = BLIT_COPY; mode <= BLIT_BLEND_FILL; mode++)
        blit_at_random(&seed, (BlitMode)mode, width);
}

TEST(every_blitter_gives_the_same_pixels_in_every_mode_and_width)
{
    for_each_seed(400, blit_in_every_mode);
}

TEST(every_blitter_rounds_every_product_of_two_channels_down)
{
    uint32_t source[PITCH];
    uint32_t screen[PIXELS] = { 0 };
    for (uint32_t alpha = 0; alpha < 256; alpha++) {
        for (uint32_t x = 0; x < PITCH; x++) {
            source[x] = SDL_SwapLE32(alpha << 24 | x * 0x010101);
            screen[x] = (255 - x) * 0x01010101;
        }
        Blit blit = { .to = screen, .from = source, .width = PITCH, .height = 1, .color = alpha * 0x01010101 };
        for (int mode = BLIT_BLEND; mode <= BLIT_ADD; mode++) {
            blit.mode = (BlitMode)mode;
            check_blitters(screen, blit);
        }
    }
}
