#include "Render/Software/blit.h"

#ifdef HAS_X86_VECTORS
#include <immintrin.h>

typedef __m256i Vector;
enum { LANES = 8 };

#define VECTOR_CODE USES_AVX2 SPECIALISED
#define OP(name) _mm256_##name
#define BITS(name) _mm256_##name##_si256

/* `order` says where each byte of the first pixel comes from. One with its top bit set is zero. */
VECTOR_CODE Vector shuffle_channels(Vector pixels, uint32_t order)
{
    Vector starts = _mm256_setr_epi32(0, 0x04040404, 0x08080808, 0x0C0C0C0C, 0, 0x04040404, 0x08080808, 0x0C0C0C0C);
    return _mm256_shuffle_epi8(pixels, _mm256_add_epi8(starts, _mm256_set1_epi32((int)order)));
}

VECTOR_CODE Vector to_argb(Vector rgba)
{
    return shuffle_channels(rgba, 0x03000102);
}

VECTOR_CODE Vector reverse(Vector pixels)
{
    return _mm256_permutevar8x32_epi32(pixels, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0));
}

VECTOR_CODE Vector select_opaque(Vector pixels, Vector under)
{
    __m256 chosen = _mm256_castsi256_ps(pixels);
    return _mm256_castps_si256(_mm256_blendv_ps(_mm256_castsi256_ps(under), chosen, chosen));
}

VECTOR_CODE Vector alpha_pair(Vector pixels)
{
    return shuffle_channels(pixels, 0x80038003);
}

#include "Render/Software/vector_blit.h"

USES_AVX2 void fb_blit_with_avx2(const Blit *blit)
{
    if (blit->width < LANES) {
        fb_blit_with_sse2(blit);
        return;
    }
    CALL_WITH_CONSTANT_MODE(blit_in_mode, blit);
}
#endif
