#include "Support/failing_allocations.h"

static struct {
    SDL_malloc_func Malloc;
    SDL_calloc_func Calloc;
    SDL_realloc_func Realloc;
    SDL_free_func Free;
    int untilFailure;
} heap;

static void *failing_malloc(size_t size)
{
    return heap.untilFailure-- ? heap.Malloc(size) : NULL;
}

static void *failing_calloc(size_t count, size_t size)
{
    return heap.untilFailure-- ? heap.Calloc(count, size) : NULL;
}

static void *failing_realloc(void *memory, size_t size)
{
    return heap.untilFailure-- ? heap.Realloc(memory, size) : NULL;
}

void fail_allocation_after(int count)
{
    if (!heap.Malloc)
        SDL_GetMemoryFunctions(&heap.Malloc, &heap.Calloc, &heap.Realloc, &heap.Free);
    heap.untilFailure = count;
    SDL_SetMemoryFunctions(failing_malloc, failing_calloc, failing_realloc, heap.Free);
}

bool stop_failing_allocations(void)
{
    SDL_SetMemoryFunctions(heap.Malloc, heap.Calloc, heap.Realloc, heap.Free);
    return heap.untilFailure < 0;
}

int fail_each_allocation(bool (*Job)(void))
{
    /* SDL keeps the room for its longest message so far, which would pass for a leak. */
    SDL_SetError("%1000s", "");
    assert_ok(Job());

    int failures = 0;
    bool reachedFailure = true;
    for (int allowed = 0; reachedFailure; allowed++) {
        int held = SDL_GetNumAllocations();
        fail_allocation_after(allowed);
        failures += !Job();
        reachedFailure = stop_failing_allocations();
        if (SDL_GetNumAllocations() != held)
            fail_at(__FILE__, __LINE__, "memory leaked when allocation %d failed: %s", allowed, FB_GetError());
    }
    return failures;
}
