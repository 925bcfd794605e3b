/* The portable loops. They have no branches, so that compilers vectorise them. */
#include "Render/Software/blit.h"

/* Two channels, each with room above it for a product. */
static const uint32_t PAIR = 0x00FF00FF;

SPECIALISED uint32_t to_argb(uint32_t rgba)
{
    uint32_t abgr = SDL_SwapLE32(rgba);
    return (abgr & ~PAIR) | (abgr & 0xFF) << 16 | (abgr >> 16 & 0xFF);
}

SPECIALISED uint32_t divide_pair(uint32_t products)
{
    products += 0x00010001;
    return (products + (products >> 8 & PAIR)) >> 8 & PAIR;
}

SPECIALISED uint32_t tint_pair(uint32_t pair, uint32_t color)
{
    return divide_pair((pair & 0xFF) * (color & 0xFF) + (pair & 0xFF0000) * (color >> 16 & 0xFF));
}

SPECIALISED uint32_t tint(uint32_t pixel, uint32_t color)
{
    return tint_pair(pixel, color) | tint_pair(pixel >> 8, color >> 8) << 8;
}

SPECIALISED uint32_t fade(uint32_t pixel, uint32_t alpha)
{
    return divide_pair((pixel & PAIR) * alpha) | divide_pair((pixel >> 8 & PAIR) * alpha) << 8;
}

SPECIALISED uint32_t add_pair(uint32_t a, uint32_t b)
{
    uint32_t sum = (a & PAIR) + (b & PAIR);
    uint32_t carries = sum & ~PAIR;
    return (sum | (carries - (carries >> 8))) & PAIR;
}

SPECIALISED uint32_t add(uint32_t a, uint32_t b)
{
    return add_pair(a, b) | add_pair(a >> 8, b >> 8) << 8;
}

SPECIALISED uint32_t combine(uint32_t pixel, uint32_t under, uint32_t color, BlitMode mode)
{
    if (fb_blit_tints(mode))
        pixel = tint(pixel, color);
    uint32_t alpha = pixel >> 24;
    if (mode == BLIT_COPY || mode == BLIT_FILL)
        return pixel;
    if (mode == BLIT_SELECT || mode == BLIT_SELECT_TINTED)
        return under ^ ((under ^ pixel) & (0 - (pixel >> 31)));
    if (mode == BLIT_ADD)
        return add(fade(pixel & 0xFFFFFF, alpha), under);
    return fade(pixel | 0xFF000000, alpha) + fade(under, 255 - alpha);
}

SPECIALISED void blit_rows(Blit blit, BlitMode mode, bool mirrored)
{
    for (int y = 0; y < blit.height; y++) {
        uint32_t *to = blit.to + y * blit.toPitch;
        const uint32_t *from = fb_blit_fills(mode) ? NULL : blit.from + y * blit.fromPitch;
        for (ptrdiff_t x = 0; x < blit.width; x++) {
            uint32_t pixel = fb_blit_fills(mode) ? blit.color : to_argb(from[mirrored ? blit.width - 1 - x : x]);
            to[x] = combine(pixel, to[x], blit.color, mode);
        }
    }
}

SPECIALISED void blit_in_mode(const Blit *blit, BlitMode mode)
{
    if (blit->mirrored && !fb_blit_fills(mode))
        blit_rows(*blit, mode, true);
    else
        blit_rows(*blit, mode, false);
}

void fb_blit_portably(const Blit *blit)
{
    CALL_WITH_CONSTANT_MODE(blit_in_mode, blit);
}

Blitter *fb_blitter_for(InstructionSet instructions)
{
#ifdef HAS_X86_VECTORS
    if (instructions != PORTABLE_INSTRUCTIONS)
        return instructions == AVX2_INSTRUCTIONS ? fb_blit_with_avx2 : fb_blit_with_sse2;
#endif
    (void)instructions;
    return fb_blit_portably;
}
