#include "Core/sorter.h"

enum { FEW_ITEMS = 32, DIGIT_BITS = 8, DIGITS = 1 << DIGIT_BITS };

bool fb_grow_sorter(Sorter *sorter, int wanted)
{
    if (wanted <= sorter->capacity)
        return true;
    int spareCapacity = sorter->capacity;
    if (!fb_grow_array(&sorter->spare, &spareCapacity, wanted, sizeof *sorter->spare))
        return false;
    return fb_grow_array(&sorter->items, &sorter->capacity, wanted, sizeof *sorter->items);
}

static void sort_by_insertion(SortItem *items, int count)
{
    for (int i = 1; i < count; i++) {
        SortItem item = items[i];
        int at = i;
        for (; at > 0 && items[at - 1].key > item.key; at--)
            items[at] = items[at - 1];
        items[at] = item;
    }
}

static void sort_by_digit(Sorter *sorter, int shift)
{
    SortItem *from = sorter->items;
    SortItem *to = sorter->spare;
    int count = sorter->count;
    int starts[DIGITS + 1] = { 0 };
    for (int i = 0; i < count; i++)
        starts[(from[i].key >> shift) % DIGITS + 1]++;
    for (int digit = 1; digit < DIGITS; digit++)
        starts[digit] += starts[digit - 1];
    for (int i = 0; i < count; i++)
        to[starts[(from[i].key >> shift) % DIGITS]++] = from[i];
    sorter->items = to;
    sorter->spare = from;
}

void fb_sort(Sorter *sorter)
{
    const SortItem *items = sorter->items;
    if (sorter->count <= FEW_ITEMS) {
        sort_by_insertion(sorter->items, sorter->count);
        return;
    }
    uint64_t differingBits = 0;
    bool inOrder = true;
    for (int i = 1; i < sorter->count; i++) {
        differingBits |= items[i].key ^ items[i - 1].key;
        inOrder &= items[i].key >= items[i - 1].key;
    }
    for (int shift = 0; !inOrder && shift < 64; shift++) {
        if (differingBits >> shift & 1) {
            sort_by_digit(sorter, shift);
            shift += DIGIT_BITS - 1;
        }
    }
}

void fb_free_sorter(Sorter *sorter)
{
    SDL_free(sorter->items);
    SDL_free(sorter->spare);
    *sorter = (Sorter){ 0 };
}
