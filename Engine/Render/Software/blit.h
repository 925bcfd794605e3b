/*
 * The innermost loops of the software back end: each puts a block of pixels on the screen. They come in a version for
 * each kind of processor, and all give the same pixels. Every product of two channels is divided by 255 and rounded
 * down, as SDL's software renderer does when it tints.
 */
#ifndef FB_RENDER_SOFTWARE_BLIT_H
#define FB_RENDER_SOFTWARE_BLIT_H

#include "Core/simd.h"

typedef enum BlitMode {
    BLIT_COPY,          /* every pixel is opaque */
    BLIT_SELECT,        /* each is clear or opaque */
    BLIT_SELECT_TINTED, /* the same, under an opaque colour */
    BLIT_BLEND,
    BLIT_BLEND_TINTED,
    BLIT_ADD,  /* tinted too */
    BLIT_FILL, /* these two take the colour, and no pixels */
    BLIT_BLEND_FILL
} BlitMode;

typedef struct Blit {
    uint32_t *to;                 /* ARGB8888 */
    const uint32_t *from;         /* RGBA32, with straight alpha */
    ptrdiff_t toPitch, fromPitch; /* in pixels. `fromPitch` may be negative, or 0 to repeat a row */
    int width, height;            /* at least 1 */
    BlitMode mode;
    bool mirrored;  /* `from` is still the leftmost pixel */
    uint32_t color; /* ARGB8888 */
} Blit;

typedef void Blitter(const Blit *blit);

Blitter *fb_blitter_for(InstructionSet instructions);

void fb_blit_portably(const Blit *blit);
#ifdef HAS_X86_VECTORS
void fb_blit_with_sse2(const Blit *blit);
void fb_blit_with_avx2(const Blit *blit);
#endif

/* For the loops themselves. */

SPECIALISED bool fb_blit_tints(BlitMode mode)
{
    return mode == BLIT_SELECT_TINTED || mode == BLIT_BLEND_TINTED || mode == BLIT_ADD;
}

SPECIALISED bool fb_blit_fills(BlitMode mode)
{
    return mode == BLIT_FILL || mode == BLIT_BLEND_FILL;
}

#define CALL_WITH_CONSTANT_MODE(function, blit) \
    switch ((blit)->mode) {                     \
    case BLIT_COPY:                             \
        function(blit, BLIT_COPY);              \
        break;                                  \
    case BLIT_SELECT:                           \
        function(blit, BLIT_SELECT);            \
        break;                                  \
    case BLIT_SELECT_TINTED:                    \
        function(blit, BLIT_SELECT_TINTED);     \
        break;                                  \
    case BLIT_BLEND:                            \
        function(blit, BLIT_BLEND);             \
        break;                                  \
    case BLIT_BLEND_TINTED:                     \
        function(blit, BLIT_BLEND_TINTED);      \
        break;                                  \
    case BLIT_ADD:                              \
        function(blit, BLIT_ADD);               \
        break;                                  \
    case BLIT_FILL:                             \
        function(blit, BLIT_FILL);              \
        break;                                  \
    case BLIT_BLEND_FILL:                       \
        function(blit, BLIT_BLEND_FILL);        \
        break;                                  \
    }

#endif
