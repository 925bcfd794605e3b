#include "Support/failing_allocations.h"

static SDL_realloc_func Reallocate;
static int allowed;

static void *resize_or_fail(void *memory, size_t size)
{
    return allowed-- ? Reallocate(memory, size) : NULL;
}

static void *allocate_or_fail(size_t size)
{
    return resize_or_fail(NULL, size);
}

static void *zeroed_or_fail(size_t count, size_t size)
{
    void *memory = allocate_or_fail(count * size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

int fail_each_allocation(bool (*Job)(void))
{
    SDL_malloc_func Allocate = NULL;
    SDL_calloc_func AllocateZeroed = NULL;
    SDL_free_func Free = NULL;
    SDL_GetMemoryFunctions(&Allocate, &AllocateZeroed, &Reallocate, &Free);
    assert_ok(Job());

    int failures = 0;
    for (int number = 0; number == 0 || allowed < 0; number++) {
        int held = SDL_GetNumAllocations();
        allowed = number;
        SDL_SetMemoryFunctions(allocate_or_fail, zeroed_or_fail, resize_or_fail, Free);
        failures += !Job();
        SDL_SetMemoryFunctions(Allocate, AllocateZeroed, Reallocate, Free);
        if (SDL_GetNumAllocations() != held)
            fail_at(__FILE__, __LINE__, "memory leaked when allocation %d failed: %s", number, FB_GetError());
    }
    return failures;
}
