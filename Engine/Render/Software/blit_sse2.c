#include "Render/Software/blit.h"

#ifdef HAS_X86_VECTORS
#include <emmintrin.h>

typedef __m128i Vector;
enum { LANES = 4 };

#define VECTOR_CODE SPECIALISED
#define OP(name) _mm_##name
#define BITS(name) _mm_##name##_si128

VECTOR_CODE Vector to_argb(Vector rgba)
{
    Vector pair = _mm_set1_epi32(0x00FF00FF);
    Vector swapped = _mm_shufflehi_epi16(_mm_shufflelo_epi16(rgba, _MM_SHUFFLE(2, 3, 0, 1)), _MM_SHUFFLE(2, 3, 0, 1));
    return _mm_or_si128(_mm_and_si128(pair, swapped), _mm_andnot_si128(pair, rgba));
}

VECTOR_CODE Vector reverse(Vector pixels)
{
    return _mm_shuffle_epi32(pixels, _MM_SHUFFLE(0, 1, 2, 3));
}

VECTOR_CODE Vector select_opaque(Vector pixels, Vector under)
{
    Vector opaque = _mm_srai_epi32(pixels, 31);
    return _mm_or_si128(_mm_and_si128(opaque, pixels), _mm_andnot_si128(opaque, under));
}

VECTOR_CODE Vector alpha_pair(Vector pixels)
{
    Vector alpha = _mm_srli_epi32(pixels, 24);
    return _mm_or_si128(alpha, _mm_slli_epi32(alpha, 16));
}

#include "Render/Software/vector_blit.h"

void fb_blit_with_sse2(const Blit *blit)
{
    if (blit->width < LANES) {
        fb_blit_portably(blit);
        return;
    }
    CALL_WITH_CONSTANT_MODE(blit_in_mode, blit);
}
#endif
