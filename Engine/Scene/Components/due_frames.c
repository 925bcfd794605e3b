#include "Scene/Components/due_frames.h"

static int find_portably(Ticks *timeLeft, int count, Ticks dt, uint16_t *due)
{
    /* Two loops, and the first in whole lanes, so that compilers vectorise it. */
    for (Ticks *lanes = timeLeft; lanes < timeLeft + count; lanes += DUE_LANES)
        for (int i = 0; i < DUE_LANES; i++)
            lanes[i] -= lanes[i] == PARKED ? 0 : dt;

    int dueCount = 0;
    for (int i = 0; i < count; i++) {
        due[dueCount] = (uint16_t)i;
        dueCount += timeLeft[i] <= 0;
    }
    return dueCount;
}

#ifdef HAS_X86_VECTORS

#include <immintrin.h>

/* For each set of eight due lanes, how many there are, and their numbers packed to the left in a byte each. */
#define COUNT(lanes) ((((lanes)*0x08040201ULL >> 3) & 0x11111111) % 15)
#define NUMBER(lanes, lane) ((uint64_t)((lanes) >> (lane)&1) * (lane) << 8 * COUNT((lanes) & ((1 << (lane)) - 1)))
#define NUMBERS(lanes)                                                                                                 \
    (NUMBER(lanes, 1) | NUMBER(lanes, 2) | NUMBER(lanes, 3) | NUMBER(lanes, 4) | NUMBER(lanes, 5) | NUMBER(lanes, 6) | \
     NUMBER(lanes, 7))
#define FOUR(Entry, first) Entry(first), Entry((first) + 1), Entry((first) + 2), Entry((first) + 3)
#define SIXTEEN(Entry, first) \
    FOUR(Entry, first), FOUR(Entry, (first) + 4), FOUR(Entry, (first) + 8), FOUR(Entry, (first) + 12)
#define SIXTY_FOUR(Entry, first) \
    SIXTEEN(Entry, first), SIXTEEN(Entry, (first) + 16), SIXTEEN(Entry, (first) + 32), SIXTEEN(Entry, (first) + 48)
#define ALL(Entry) SIXTY_FOUR(Entry, 0), SIXTY_FOUR(Entry, 64), SIXTY_FOUR(Entry, 128), SIXTY_FOUR(Entry, 192)

static const uint8_t LANE_COUNTS[] = { ALL(COUNT) };
static const uint64_t LANE_NUMBERS[] = { ALL(NUMBERS) };

static inline uint16_t *list_lanes(int lanes, __m128i firstNumber, uint16_t *due)
{
    __m128i numbers = _mm_unpacklo_epi8(_mm_loadl_epi64((const __m128i *)&LANE_NUMBERS[lanes]), _mm_setzero_si128());
    _mm_storeu_si128((__m128i *)due, _mm_add_epi16(numbers, firstNumber));
    return due + LANE_COUNTS[lanes];
}

static inline int take_four(Ticks *timeLeft, __m128i dt)
{
    __m128i times = _mm_loadu_si128((const __m128i *)timeLeft);
    times = _mm_sub_epi32(times, _mm_andnot_si128(_mm_cmpeq_epi32(times, _mm_set1_epi32(PARKED)), dt));
    _mm_storeu_si128((__m128i *)timeLeft, times);
    return _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpgt_epi32(_mm_set1_epi32(1), times)));
}

static int find_with_sse2(Ticks *timeLeft, int count, Ticks dt, uint16_t *due)
{
    __m128i step = _mm_set1_epi32(dt);
    __m128i firstNumber = _mm_setzero_si128();
    uint16_t *end = due;
    for (Ticks *lanes = timeLeft; lanes < timeLeft + count; lanes += DUE_LANES) {
        end = list_lanes(take_four(lanes, step) | take_four(lanes + 4, step) << 4, firstNumber, end);
        firstNumber = _mm_add_epi16(firstNumber, _mm_set1_epi16(DUE_LANES));
    }
    return (int)(end - due);
}

USES_AVX2 static int find_with_avx2(Ticks *timeLeft, int count, Ticks dt, uint16_t *due)
{
    __m256i step = _mm256_set1_epi32(dt);
    __m128i firstNumber = _mm_setzero_si128();
    uint16_t *end = due;
    for (Ticks *lanes = timeLeft; lanes < timeLeft + count; lanes += DUE_LANES) {
        __m256i times = _mm256_loadu_si256((const __m256i *)lanes);
        times =
            _mm256_sub_epi32(times, _mm256_andnot_si256(_mm256_cmpeq_epi32(times, _mm256_set1_epi32(PARKED)), step));
        _mm256_storeu_si256((__m256i *)lanes, times);
        __m256i areDue = _mm256_cmpgt_epi32(_mm256_set1_epi32(1), times);
        end = list_lanes(_mm256_movemask_ps(_mm256_castsi256_ps(areDue)), firstNumber, end);
        firstNumber = _mm_add_epi16(firstNumber, _mm_set1_epi16(DUE_LANES));
    }
    return (int)(end - due);
}

#endif

DueFrameFinder *fb_due_frame_finder(InstructionSet instructions)
{
#ifdef HAS_X86_VECTORS
    if (instructions != PORTABLE_INSTRUCTIONS)
        return instructions == AVX2_INSTRUCTIONS ? find_with_avx2 : find_with_sse2;
#endif
    (void)instructions;
    return find_portably;
}
