/* Allocation, all through SDL's. Whatever fails here has already set the error. Free with SDL_free. */
#ifndef FB_CORE_MEMORY_H
#define FB_CORE_MEMORY_H

#include <flipbook/base.h>

/* What malloc's memory has. Microsoft's C has no max_align_t to ask. */
enum { MAX_ALIGNMENT = 2 * sizeof(void *) };

/* The bytes to skip to reach that. SDL's own allocator, which its builds for Windows use, aligns only to 8. */
static inline size_t fb_alignment_gap(const void *memory)
{
    return (0 - (uintptr_t)memory) % MAX_ALIGNMENT;
}

/* A hint that this will soon be read. Any address will do. */
#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

/* Zeroed. */
void *fb_allocate(size_t count, size_t size);
#define NEW(Type) ((Type *)fb_allocate(1, sizeof(Type)))

char *fb_copy_string(const char *text);
char *fb_format(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* A growing array, empty when zeroed. The macros evaluate `array` more than once. */
#define ARRAY(Type)   \
    struct {          \
        Type *items;  \
        int count;    \
        int capacity; \
    }

#define ARRAY_RESERVE(array, wanted) \
    ((wanted) <= (array).capacity || fb_grow_array(&(array).items, &(array).capacity, (wanted), sizeof *(array).items))

#define ARRAY_PUSH(array, ...) \
    (ARRAY_RESERVE(array, (array).count + 1) && ((array).items[(array).count] = (__VA_ARGS__), ++(array).count))

/* Keeps the order. */
#define ARRAY_REMOVE(array, index)                                  \
    SDL_memmove(&(array).items[index], &(array).items[(index) + 1], \
                (size_t)(--(array).count - (index)) * sizeof *(array).items)

#define ARRAY_FREE(array) (SDL_free((void *)(array).items), (array).items = NULL, (array).count = (array).capacity = 0)

bool fb_grow_array(void *itemsAddress, int *capacity, int wanted, size_t itemSize);

/* Many small allocations that are freed together. After a failure it stays `failed`, so a batch needs one check. */
typedef struct Arena {
    struct ArenaBlock *blocks;
    bool failed;
} Arena;

void *fb_arena_allocate(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)fb_arena_allocate(arena, (size_t)(count), sizeof(Type)))

/* These copy NULL as NULL. */
void *fb_arena_copy(Arena *arena, const void *items, int count, size_t size);
#define ARENA_COPY(arena, items, count) fb_arena_copy(arena, items, count, sizeof *(items))
const char *fb_arena_string(Arena *arena, const char *text);
const char *const *fb_arena_list(Arena *arena, const char *const *list);

void fb_free_arena(Arena *arena);

#endif
