/* The tests keep their own counts, since SDL_GetNumAllocations does not count on sdl2-compat. */
#include "Support/test.h"

#include <stdatomic.h>
#include <stdlib.h>

static atomic_long allocations;
static atomic_int heldBlocks;

static void *count_block(void *memory, bool isNew)
{
    allocations++;
    heldBlocks += memory && isNew;
    return memory;
}

static void *counted_malloc(size_t size)
{
    return count_block(malloc(size), true);
}

static void *counted_calloc(size_t count, size_t size)
{
    return count_block(calloc(count, size), true);
}

static void *counted_realloc(void *memory, size_t size)
{
    bool isNew = !memory;
    return count_block(realloc(memory, size), isNew);
}

static void counted_free(void *memory)
{
    heldBlocks -= memory != NULL;
    free(memory);
}

void count_allocations(void)
{
    SDL_SetMemoryFunctions(counted_malloc, counted_calloc, counted_realloc, counted_free);
}

long allocation_count(void)
{
    return allocations;
}

int held_block_count(void)
{
    return heldBlocks;
}
