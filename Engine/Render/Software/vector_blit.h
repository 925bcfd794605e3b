/*
 * The loops that SSE2 and AVX2 share. A file that includes this first defines Vector, LANES, VECTOR_CODE, OP(name) for
 * an intrinsic of its width and BITS(name) for a bitwise one, and the functions that the two write differently.
 */
#ifndef FB_RENDER_SOFTWARE_VECTOR_BLIT_H
#define FB_RENDER_SOFTWARE_VECTOR_BLIT_H

#include "Render/Software/blit.h"

/* In a narrower block, guessing wrongly at which vectors need no blending costs more than blending them all. */
enum { WIDTH_WORTH_SKIPPING = 64 };

VECTOR_CODE Vector splat(uint32_t bits)
{
    return OP(set1_epi32)((int)bits);
}

VECTOR_CODE Vector load(const uint32_t *pixels)
{
    return BITS(loadu)((const Vector *)(const void *)pixels);
}

VECTOR_CODE void store(uint32_t *pixels, Vector vector)
{
    BITS(storeu)((Vector *)(void *)pixels, vector);
}

/* A pair is every other channel, in 16 bits each. */
VECTOR_CODE Vector low_pair(Vector pixels)
{
    return BITS(and)(pixels, splat(0x00FF00FF));
}

VECTOR_CODE Vector high_pair(Vector pixels)
{
    return OP(srli_epi16)(pixels, 8);
}

VECTOR_CODE Vector scale_pair(Vector pair, Vector factors)
{
    Vector products = OP(mullo_epi16)(pair, factors);
    return OP(mulhi_epu16)(OP(add_epi16)(products, splat(0x00010001)), splat(0x01010101));
}

VECTOR_CODE Vector scale(Vector pixels, Vector lowFactors, Vector highFactors)
{
    Vector high = scale_pair(high_pair(pixels), highFactors);
    return BITS(or)(scale_pair(low_pair(pixels), lowFactors), OP(slli_epi16)(high, 8));
}

VECTOR_CODE Vector combine(Vector pixels, Vector under, Vector color, BlitMode mode)
{
    if (fb_blit_tints(mode))
        pixels = scale(pixels, low_pair(color), high_pair(color));
    if (mode == BLIT_COPY || mode == BLIT_FILL)
        return pixels;
    if (mode == BLIT_SELECT || mode == BLIT_SELECT_TINTED)
        return select_opaque(pixels, under);
    Vector alpha = alpha_pair(pixels);
    if (mode == BLIT_ADD)
        return OP(adds_epu8)(scale(BITS(and)(pixels, splat(0xFFFFFF)), alpha, alpha), under);
    Vector rest = BITS(xor)(alpha, splat(0x00FF00FF));
    return OP(add_epi8)(scale(BITS(or)(pixels, splat(0xFF000000)), alpha, alpha), scale(under, rest, rest));
}

VECTOR_CODE bool has_partial_alpha(Vector pixels)
{
    /* Only 0 and 255 are all their own sign. */
    Vector signs = OP(srai_epi32)(pixels, 31);
    return ~(unsigned)OP(movemask_epi8)(OP(cmpeq_epi8)(pixels, signs)) & 0x88888888U >> (32 - 4 * LANES);
}

VECTOR_CODE Vector fetch(Blit blit, ptrdiff_t x, ptrdiff_t y, Vector color, BlitMode mode, bool mirrored)
{
    if (fb_blit_fills(mode))
        return color;
    const uint32_t *row = blit.from + y * blit.fromPitch;
    return to_argb(mirrored ? reverse(load(row + (blit.width - LANES) - x)) : load(row + x));
}

/*
 * A row's last vector overlaps the one before it, so it is worked out first, from what was there. With `vectors` a
 * constant, a row has no loop.
 */
VECTOR_CODE void blit_rows(Blit blit, BlitMode mode, bool mirrored, ptrdiff_t vectors, bool skips)
{
    Vector color = splat(blit.color);
    ptrdiff_t last = blit.width - LANES;
    for (ptrdiff_t y = 0; y < blit.height; y++) {
        uint32_t *to = blit.to + y * blit.toPitch;
        Vector end = combine(fetch(blit, last, y, color, mode, mirrored), load(to + last), color, mode);
        for (ptrdiff_t x = 0; x < (vectors - 1) * LANES; x += LANES) {
            Vector pixels = fetch(blit, x, y, color, mode, mirrored);
            if (skips && !has_partial_alpha(pixels))
                store(to + x, select_opaque(pixels, load(to + x)));
            else
                store(to + x, combine(pixels, load(to + x), color, mode));
        }
        store(to + last, end);
    }
}

VECTOR_CODE void blit_by_width(const Blit *blit, BlitMode mode, bool mirrored)
{
    int vectors = (blit->width + LANES - 1) / LANES;
    if (mode == BLIT_SELECT && vectors == 1)
        blit_rows(*blit, mode, mirrored, 1, false);
    else if (mode == BLIT_SELECT && vectors == 2)
        blit_rows(*blit, mode, mirrored, 2, false);
    else if (mode == BLIT_SELECT && vectors == 3)
        blit_rows(*blit, mode, mirrored, 3, false);
    else if (mode == BLIT_SELECT && vectors == 4)
        blit_rows(*blit, mode, mirrored, 4, false);
    else if (mode == BLIT_BLEND && blit->width >= WIDTH_WORTH_SKIPPING)
        blit_rows(*blit, mode, mirrored, vectors, true);
    else
        blit_rows(*blit, mode, mirrored, vectors, false);
}

/* For a block at least LANES wide. */
VECTOR_CODE void blit_in_mode(const Blit *blit, BlitMode mode)
{
    if (blit->mirrored && !fb_blit_fills(mode))
        blit_by_width(blit, mode, true);
    else
        blit_by_width(blit, mode, false);
}

#endif
