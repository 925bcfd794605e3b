/* SDL's own allocator, which its builds for Windows use, aligns only to 8 bytes. */
#include "Core/heap.h"
#include "Support/test.h"

#include <stdlib.h>

enum { SKEW = 8 };

static void *skewed_realloc(void *memory, size_t size)
{
    char *block = realloc(memory ? (char *)memory - SKEW : NULL, size + SKEW);
    return block ? block + SKEW : NULL;
}

static void *skewed_malloc(size_t size)
{
    return skewed_realloc(NULL, size);
}

static void *skewed_calloc(size_t count, size_t size)
{
    char *block = calloc(1, count * size + SKEW);
    return block ? block + SKEW : NULL;
}

static void skewed_free(void *memory)
{
    free((char *)memory - SKEW);
}

TEST(heaps_and_arenas_align_their_memory_whatever_sdl_gives_them)
{
    SDL_SetMemoryFunctions(skewed_malloc, skewed_calloc, skewed_realloc, skewed_free);
    Heap heap = { 0 };
    Arena arena = { 0 };
    size_t gaps = 0;
    for (size_t size = 1; size < 1000000; size *= 3) {
        gaps += fb_alignment_gap(SDL_memset(fb_heap_allocate(&heap, 1, size), 1, size));
        gaps += fb_alignment_gap(SDL_memset(fb_arena_allocate(&arena, 1, size), 1, size));
    }
    fb_free_heap(&heap);
    fb_free_arena(&arena);
    count_allocations();
    assert_int_equal(gaps, 0);
}
