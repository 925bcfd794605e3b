/*
 * A heap that can be rewound. Its blocks lie in pages that stay where they are until the heap goes, so copying the
 * pages back restores every block at its old address, and pointers to and between blocks are right again.
 */
#ifndef FB_CORE_HEAP_H
#define FB_CORE_HEAP_H

#include "Core/archive.h"
#include "Core/memory.h"

enum { HEAP_SIZE_CLASSES = 128 };

/* Empty when zeroed. In the calls below, a NULL heap is SDL's. */
typedef struct Heap {
    ARRAY(struct HeapPage) pages;
    int pagesInUse; /* the last of these is being filled. Any more are from a future that was abandoned */
    struct HeapBlock *freeBlocks[HEAP_SIZE_CLASSES];
} Heap;

/* Zeroed. */
void *fb_heap_allocate(Heap *heap, size_t count, size_t size);
#define HEAP_NEW(heap, Type) ((Type *)fb_heap_allocate(heap, 1, sizeof(Type)))

char *fb_heap_string(Heap *heap, const char *text);
void fb_heap_free(Heap *heap, void *memory);

/* For an ARRAY whose items are in the heap. */
#define HEAP_RESERVE(heap, array, wanted) \
    ((wanted) <= (array).capacity ||      \
     fb_heap_grow_array(heap, &(array).items, &(array).capacity, (wanted), sizeof *(array).items))

bool fb_heap_grow_array(Heap *heap, void *itemsAddress, int *capacity, int wanted, size_t itemSize);

void fb_transfer_heap(Archive *archive, Heap *heap);

/* With every block in it. */
void fb_free_heap(Heap *heap);

#endif
