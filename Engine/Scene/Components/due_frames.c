#include "Scene/Components/due_frames.h"

int fb_find_due_frames_portably(Ticks *timeLeft, int count, Ticks dt, uint16_t *due)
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

#if defined(__SSE2__) || defined(_M_X64)

#include <emmintrin.h>
#include <string.h>

/* For each set of four due lanes, their numbers packed to the left in 16 bits each, and how many there are. */
static const uint64_t LANE_NUMBERS[16] = {
    0,   0,       0x1,     0x10000,     0x2,     0x20000,     0x20001,     0x200010000,
    0x3, 0x30000, 0x30001, 0x300010000, 0x30002, 0x300020000, 0x300020001, 0x3000200010000,
};
static const uint8_t LANE_COUNTS[16] = { 0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4 };

static inline uint16_t *take_four(Ticks *timeLeft, __m128i dt, uint64_t firstNumber, uint16_t *due)
{
    __m128i times = _mm_loadu_si128((const __m128i *)timeLeft);
    times = _mm_sub_epi32(times, _mm_andnot_si128(_mm_cmpeq_epi32(times, _mm_set1_epi32(PARKED)), dt));
    _mm_storeu_si128((__m128i *)timeLeft, times);

    int lanes = _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpgt_epi32(_mm_set1_epi32(1), times)));
    uint64_t numbers = LANE_NUMBERS[lanes] + firstNumber;
    memcpy(due, &numbers, sizeof numbers);
    return due + LANE_COUNTS[lanes];
}

int fb_find_due_frames(Ticks *timeLeft, int count, Ticks dt, uint16_t *due)
{
    static const uint64_t FOUR_IN_EACH = 0x0004000400040004;
    __m128i step = _mm_set1_epi32(dt);
    uint16_t *end = due;
    uint64_t firstNumber = 0;
    for (int i = 0; i < count; i += DUE_LANES, firstNumber += 2 * FOUR_IN_EACH) {
        end = take_four(timeLeft + i, step, firstNumber, end);
        end = take_four(timeLeft + i + 4, step, firstNumber + FOUR_IN_EACH, end);
    }
    return (int)(end - due);
}

#else

int fb_find_due_frames(Ticks *timeLeft, int count, Ticks dt, uint16_t *due)
{
    return fb_find_due_frames_portably(timeLeft, count, dt, due);
}

#endif
