#include "Scene/Collision/box_index.h"

static bool make_room(BoxIndex *index)
{
    int count = index->boxes.count + 1;
    if (!ARRAY_RESERVE(index->boxes, count) || !ARRAY_RESERVE(index->proxies, count))
        return false;
    if (count <= index->proxies.count)
        return true;
    uint32_t proxy = fb_create_proxy(&index->grid, (uint32_t)index->proxies.count);
    if (proxy)
        index->proxies.items[index->proxies.count++] = proxy;
    return proxy != 0;
}

void fb_add_to_box_index(BoxIndex *index, IndexedBox box, uint32_t layers)
{
    if (!make_room(index)) {
        index->grid.ranOutOfMemory = true;
        return;
    }
    fb_set_proxy(&index->grid, index->proxies.items[index->boxes.count], box.live.box,
                 (ProxyFilter){ .layers = layers });
    index->boxes.items[index->boxes.count++] = box;
}

const Sorter *fb_search_box_index(BoxIndex *index, SDL_FRect area, uint32_t mask)
{
    BroadPhase *grid = &index->grid;
    fb_find_proxies(grid, fb_bounds_of(area), mask, false);
    index->found.count = 0;
    for (int i = 0; i < grid->found.count; i++) {
        uint32_t place = grid->proxies.items[grid->found.items[i]].owner;
        if (fb_boxes_overlap(area, index->boxes.items[place].live.box))
            grid->ranOutOfMemory |= !fb_add_to_sorter(&index->found, place, place);
    }
    fb_sort(&index->found);
    return &index->found;
}

bool fb_empty_box_index(BoxIndex *index)
{
    while (index->boxes.count)
        fb_set_proxy(&index->grid, index->proxies.items[--index->boxes.count], (SDL_FRect){ 0 }, (ProxyFilter){ 0 });
    bool wasWhole = !index->grid.ranOutOfMemory;
    index->grid.ranOutOfMemory = false;
    return wasWhole;
}

void fb_free_box_index(BoxIndex *index)
{
    ARRAY_FREE(index->boxes);
    ARRAY_FREE(index->proxies);
    fb_free_broad_phase(&index->grid);
    fb_free_sorter(&index->found);
}
