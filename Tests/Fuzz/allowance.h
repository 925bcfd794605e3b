/*
 * A few bytes of a compressed picture can rightly ask for a gigabyte, which would stall a fuzzer. With an allowance,
 * such an input runs out of memory instead, and so tests those paths too.
 */
#ifndef TESTS_FUZZ_ALLOWANCE_H
#define TESTS_FUZZ_ALLOWANCE_H

#include "Fuzz/harness.h"

#include <stdlib.h>

enum { ALLOWANCE_BYTES = 48 << 20 };

static size_t allowanceLeft;

static inline bool spend(size_t count, size_t size)
{
    if (size && count > allowanceLeft / size)
        return false;
    allowanceLeft -= count * size;
    return true;
}

static inline void *allowed_malloc(size_t size)
{
    return spend(1, size) ? malloc(size) : NULL;
}

static inline void *allowed_calloc(size_t count, size_t size)
{
    return spend(count, size) ? calloc(count, size) : NULL;
}

static inline void *allowed_realloc(void *memory, size_t size)
{
    return spend(1, size) ? realloc(memory, size) : NULL;
}

static inline void fuzz_within_allowance(FB_AnimationFile file, const uint8_t *bytes, size_t size)
{
    SDL_SetMemoryFunctions(allowed_malloc, allowed_calloc, allowed_realloc, free);
    allowanceLeft = ALLOWANCE_BYTES;
    fuzz_animation_file(file, bytes, size);
}

#endif
