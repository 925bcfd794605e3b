/* Sorts numbers by keys. Equal keys stay in order, and once its room has grown it allocates nothing, as qsort may. */
#ifndef FB_CORE_SORTER_H
#define FB_CORE_SORTER_H

#include "Core/memory.h"

typedef struct SortItem {
    uint64_t key;
    uint32_t value;
} SortItem;

/* Empty when zeroed. Set `count` to 0 to use it again. */
typedef struct Sorter {
    SortItem *items;
    int count, capacity;
    SortItem *spare; /* as large as `items` */
} Sorter;

bool fb_grow_sorter(Sorter *sorter, int wanted);

static inline bool fb_add_to_sorter(Sorter *sorter, uint64_t key, uint32_t value)
{
    if (sorter->count == sorter->capacity && !fb_grow_sorter(sorter, sorter->count + 1))
        return false;
    sorter->items[sorter->count++] = (SortItem){ key, value };
    return true;
}

/* `items` may be elsewhere afterwards. */
void fb_sort(Sorter *sorter);
void fb_free_sorter(Sorter *sorter);

#endif
