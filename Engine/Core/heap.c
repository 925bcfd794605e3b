#include "Core/heap.h"

#include "Core/error.h"

#include <stdalign.h>

/* So that the sanitizer sees a use after a free here, as it does with malloc. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { POISONS = true };
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)(memory), (void)(size))
enum { POISONS = false };
#endif

enum { GRAIN = 16, FINE_CLASSES = 32, CLASSES_PER_DOUBLING = 4, FIRST_PAGE_SIZE = 4096, PAGE_DOUBLINGS = 6 };

static const size_t LARGEST_BLOCK = (size_t)3 << 30;

typedef struct HeapPage {
    unsigned char *bytes;
    size_t used, capacity;
} HeapPage;

typedef struct HeapBlock {
    struct HeapBlock *nextFree;
    int sizeClass;
    alignas(MAX_ALIGNMENT) unsigned char bytes[];
} HeapBlock;

/* Small sizes go up by the grain, and the rest by quarters of a power of two. */
static size_t class_size(int sizeClass)
{
    if (sizeClass < FINE_CLASSES)
        return (size_t)sizeClass * GRAIN;
    int coarse = sizeClass - FINE_CLASSES;
    size_t quarter = (size_t)(FINE_CLASSES * GRAIN / CLASSES_PER_DOUBLING) << coarse / CLASSES_PER_DOUBLING;
    return quarter * (size_t)(CLASSES_PER_DOUBLING + coarse % CLASSES_PER_DOUBLING);
}

static int class_for(size_t size)
{
    int sizeClass = (int)SDL_min(size / GRAIN, FINE_CLASSES);
    while (class_size(sizeClass) < size)
        sizeClass++;
    return sizeClass;
}

static bool add_page(Heap *heap, size_t needed)
{
    size_t usual = (size_t)FIRST_PAGE_SIZE << SDL_min((unsigned)heap->pages.count, PAGE_DOUBLINGS);
    HeapPage page = { .capacity = SDL_max(usual, MAX_ALIGNMENT + needed) };
    if (!ARRAY_RESERVE(heap->pages, heap->pages.count + 1))
        return false;
    page.bytes = fb_allocate(1, page.capacity);
    if (!page.bytes)
        return false;
    heap->pages.items[heap->pages.count++] = page;
    return true;
}

static bool has_room(const Heap *heap, size_t size)
{
    if (!heap->pagesInUse)
        return false;
    const HeapPage *page = &heap->pages.items[heap->pagesInUse - 1];
    return page->capacity - page->used >= size;
}

static HeapBlock *cut_block(Heap *heap, size_t size)
{
    while (!has_room(heap, size)) {
        if (heap->pagesInUse == heap->pages.count && !add_page(heap, size))
            return NULL;
        HeapPage *next = &heap->pages.items[heap->pagesInUse++];
        next->used = fb_alignment_gap(next->bytes);
    }
    HeapPage *page = &heap->pages.items[heap->pagesInUse - 1];
    page->used += size;
    return (HeapBlock *)(void *)(page->bytes + page->used - size);
}

void *fb_heap_allocate(Heap *heap, size_t count, size_t size)
{
    if (!heap)
        return fb_allocate(count, size);
    if (size && count > LARGEST_BLOCK / size) {
        fb_set_memory_error();
        return NULL;
    }
    int sizeClass = class_for(count * size);
    HeapBlock *block = heap->freeBlocks[sizeClass];
    if (block)
        heap->freeBlocks[sizeClass] = block->nextFree;
    else
        block = cut_block(heap, sizeof *block + class_size(sizeClass));
    if (!block)
        return NULL;
    block->sizeClass = sizeClass;
    ASAN_UNPOISON_MEMORY_REGION(block->bytes, class_size(sizeClass));
    return memset(block->bytes, 0, count * size);
}

char *fb_heap_string(Heap *heap, const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = fb_heap_allocate(heap, size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

void fb_heap_free(Heap *heap, void *memory)
{
    if (!heap || !memory) {
        SDL_free(memory);
        return;
    }
    HeapBlock *block = (HeapBlock *)(void *)((unsigned char *)memory - offsetof(HeapBlock, bytes));
    block->nextFree = heap->freeBlocks[block->sizeClass];
    heap->freeBlocks[block->sizeClass] = block;
    ASAN_POISON_MEMORY_REGION(block->bytes, class_size(block->sizeClass));
}

bool fb_heap_grow_array(Heap *heap, void *itemsAddress, int *capacity, int wanted, size_t itemSize)
{
    if (wanted > SDL_MAX_SINT32 / 2)
        return OUT_OF_MEMORY();
    int grown = SDL_max(wanted, 2 * *capacity + 2);
    void *items = fb_heap_allocate(heap, (size_t)grown, itemSize);
    if (!items)
        return false;

    /* The pointer's real type is the caller's, so it is moved as bytes. */
    void *old = NULL;
    memcpy(&old, itemsAddress, sizeof old);
    if (old)
        memcpy(items, old, (size_t)*capacity * itemSize);
    fb_heap_free(heap, old);
    memcpy(itemsAddress, &items, sizeof items);
    *capacity = grown;
    return true;
}

static void poison_free_blocks(const Heap *heap)
{
    for (int sizeClass = 0; sizeClass < HEAP_SIZE_CLASSES; sizeClass++)
        for (HeapBlock *block = heap->freeBlocks[sizeClass]; block; block = block->nextFree)
            ASAN_POISON_MEMORY_REGION(block->bytes, class_size(sizeClass));
}

void fb_transfer_heap(Archive *archive, Heap *heap)
{
    for (int i = 0; POISONS && i < heap->pages.count; i++)
        ASAN_UNPOISON_MEMORY_REGION(heap->pages.items[i].bytes, heap->pages.items[i].capacity);
    TRANSFER(archive, heap->freeBlocks);
    TRANSFER(archive, heap->pagesInUse);
    for (int i = 0; i < heap->pagesInUse; i++) {
        HeapPage *page = &heap->pages.items[i];
        TRANSFER(archive, page->used);
        fb_transfer(archive, page->bytes, page->used);
    }
    if (POISONS)
        poison_free_blocks(heap);
}

void fb_free_heap(Heap *heap)
{
    for (int i = 0; i < heap->pages.count; i++)
        SDL_free(heap->pages.items[i].bytes);
    ARRAY_FREE(heap->pages);
    *heap = (Heap){ 0 };
}
