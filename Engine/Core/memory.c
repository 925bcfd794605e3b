#include "Core/memory.h"

#include "Core/error.h"
#include "Core/names.h"

#include <limits.h>
#include <stdarg.h>
#include <string.h>

enum { FIRST_BLOCK_SIZE = 512, LARGEST_BLOCK_SIZE = 64 * 1024 };

typedef struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, capacity;
    unsigned char bytes[];
} ArenaBlock;

void *fb_allocate(size_t count, size_t size)
{
    void *memory = size && count > SIZE_MAX / 2 / size ? NULL : SDL_calloc(count ? count : 1, size ? size : 1);
    if (!memory)
        fb_set_memory_error();
    return memory;
}

char *fb_copy_string(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = fb_allocate(size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

char *fb_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    int length = SDL_vasprintf(&text, format, arguments);
    va_end(arguments);
    if (length < 0)
        fb_set_memory_error();
    return text;
}

bool fb_grow_array(void *itemsAddress, int *capacity, int wanted, size_t itemSize)
{
    if (wanted > INT_MAX / 2 || (size_t)wanted > SIZE_MAX / 4 / itemSize)
        return OUT_OF_MEMORY();
    int grown = SDL_max(wanted, *capacity + *capacity / 2 + 4);

    /* The pointer's real type is the caller's, so it is moved as bytes. */
    void *items = NULL;
    memcpy(&items, itemsAddress, sizeof items);
    items = SDL_realloc(items, (size_t)grown * itemSize);
    if (!items)
        return OUT_OF_MEMORY();
    memcpy(itemsAddress, &items, sizeof items);
    *capacity = grown;
    return true;
}

static ArenaBlock *add_block(Arena *arena, size_t needed)
{
    size_t capacity = arena->blocks ? SDL_min(arena->blocks->capacity * 2, LARGEST_BLOCK_SIZE) : FIRST_BLOCK_SIZE;
    capacity = SDL_max(capacity, needed);
    ArenaBlock *block = fb_allocate(1, sizeof *block + MAX_ALIGNMENT + capacity);
    if (block) {
        block->next = arena->blocks;
        block->used = fb_alignment_gap(block->bytes);
        block->capacity = block->used + capacity;
        arena->blocks = block;
    }
    return block;
}

void *fb_arena_allocate(Arena *arena, size_t count, size_t size)
{
    size_t bytes = size && count > SIZE_MAX / 2 / size ? SIZE_MAX / 2 : count * size;
    bytes = (bytes + MAX_ALIGNMENT - 1) / MAX_ALIGNMENT * MAX_ALIGNMENT;

    ArenaBlock *block = arena->blocks;
    if (!block || block->capacity - block->used < bytes)
        block = add_block(arena, bytes);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *fb_arena_copy(Arena *arena, const void *items, int count, size_t size)
{
    if (!items || count < 0)
        return NULL;
    void *copy = fb_arena_allocate(arena, (size_t)count, size);
    return copy ? memcpy(copy, items, (size_t)count * size) : NULL;
}

const char *fb_arena_string(Arena *arena, const char *text)
{
    return text ? fb_arena_copy(arena, text, 1, strlen(text) + 1) : NULL;
}

const char *const *fb_arena_list(Arena *arena, const char *const *list)
{
    const char **copy = ARENA_COPY(arena, list, fb_list_length(list) + 1);
    for (int i = 0; copy && list[i]; i++)
        copy[i] = fb_arena_string(arena, list[i]);
    return copy;
}

void fb_free_arena(Arena *arena)
{
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        SDL_free(arena->blocks);
        arena->blocks = next;
    }
    arena->failed = false;
}
