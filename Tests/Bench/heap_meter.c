#include "heap_meter.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdlib.h>

/* Each block's size is kept just before it. */
typedef union Header {
    size_t size;
    max_align_t alignment;
} Header;

static _Atomic int64_t liveBytes, allocations;

static void *note_block(Header *header, size_t size)
{
    if (!header)
        return NULL;
    liveBytes += (int64_t)size;
    allocations++;
    header->size = size;
    return header + 1;
}

static void *metered_malloc(size_t size)
{
    return note_block(malloc(sizeof(Header) + size), size);
}

static void *metered_calloc(size_t count, size_t size)
{
    return note_block(calloc(1, sizeof(Header) + count * size), count * size);
}

static void *metered_realloc(void *memory, size_t size)
{
    Header *header = realloc(memory ? (Header *)memory - 1 : NULL, sizeof(Header) + size);
    if (header && memory)
        liveBytes -= (int64_t)header->size;
    return note_block(header, size);
}

static void metered_free(void *memory)
{
    if (!memory)
        return;
    liveBytes -= (int64_t)((Header *)memory - 1)->size;
    free((Header *)memory - 1);
}

void install_heap_meter(void)
{
    SDL_SetMemoryFunctions(metered_malloc, metered_calloc, metered_realloc, metered_free);
}

HeapReading read_heap_meter(void)
{
    return (HeapReading){ liveBytes, allocations };
}
