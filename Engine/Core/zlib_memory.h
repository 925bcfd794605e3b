/* A z_stream's `zalloc` and `zfree`, so that its memory is counted, and can run out, as ours does. */
#ifndef FB_CORE_ZLIB_MEMORY_H
#define FB_CORE_ZLIB_MEMORY_H

#include "Core/memory.h"

static inline void *fb_allocate_for_zlib(void *unused, unsigned count, unsigned size)
{
    (void)unused;
    return fb_allocate(count, size);
}

static inline void fb_free_for_zlib(void *unused, void *memory)
{
    (void)unused;
    SDL_free(memory);
}

#endif
