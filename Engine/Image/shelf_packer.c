#include "Image/shelf_packer.h"

/* The least tall, and of those the highest up: among empty shelves, or among those that are begun. */
static SDL_Rect *find_gap(const ShelfPacker *packer, int width, int height, bool empty)
{
    SDL_Rect *best = NULL;
    for (int i = 0; i < packer->gaps.count; i++) {
        SDL_Rect *gap = &packer->gaps.items[i];
        if (gap->w < width || gap->h < height || (gap->w == packer->side) != empty)
            continue;
        if (!best || gap->h < best->h || (gap->h == best->h && gap->y < best->y))
            best = gap;
    }
    return best;
}

static SDL_Rect *add_gap(ShelfPacker *packer, SDL_Rect gap)
{
    packer->gaps.items[packer->gaps.count] = gap;
    return &packer->gaps.items[packer->gaps.count++];
}

static void remove_gap(ShelfPacker *packer, SDL_Rect *gap)
{
    *gap = packer->gaps.items[--packer->gaps.count];
}

static SDL_Rect *open_shelf(ShelfPacker *packer, int width, int height)
{
    SDL_Rect *empty = find_gap(packer, width, height, true);
    if (empty) {
        if (empty->h > height)
            add_gap(packer, (SDL_Rect){ 0, empty->y + height, packer->side, empty->h - height });
        empty->h = height;
        return empty;
    }
    if (width > packer->side || packer->usedHeight + height > packer->side)
        return NULL;
    packer->usedHeight += height;
    return add_gap(packer, (SDL_Rect){ 0, packer->usedHeight - height, packer->side, height });
}

PackResult fb_pack_rect(ShelfPacker *packer, int width, int height, SDL_Rect *slot)
{
    /* A slot can come to have a gap on each side and an empty shelf above it, so unpacking needs no memory. */
    if (!ARRAY_RESERVE(packer->gaps, 3 * (packer->slotCount + 1)))
        return PACK_FAILED;
    SDL_Rect *gap = find_gap(packer, width, height, false);
    SDL_Rect *shelf = !gap || gap->h > 2 * height ? open_shelf(packer, width, height) : NULL;
    if (shelf)
        gap = shelf;
    if (!gap)
        return PACK_FULL;

    *slot = (SDL_Rect){ gap->x, gap->y, width, gap->h };
    gap->x += width;
    gap->w -= width;
    if (gap->w == 0)
        remove_gap(packer, gap);
    packer->slotCount++;
    return PACKED;
}

static bool can_join(const ShelfPacker *packer, SDL_Rect a, SDL_Rect b)
{
    if (a.w == packer->side && b.w == packer->side)
        return a.y + a.h == b.y || b.y + b.h == a.y;
    return a.y == b.y && (a.x + a.w == b.x || b.x + b.w == a.x);
}

static SDL_Rect join_neighbours(ShelfPacker *packer, SDL_Rect room)
{
    for (int i = packer->gaps.count - 1; i >= 0; i--) {
        SDL_Rect *gap = &packer->gaps.items[i];
        if (!can_join(packer, room, *gap))
            continue;
        SDL_Rect joined;
        SDL_UnionRect(&room, gap, &joined);
        room = joined;
        remove_gap(packer, gap);
    }
    return room;
}

void fb_unpack_rect(ShelfPacker *packer, SDL_Rect slot)
{
    packer->slotCount--;
    SDL_Rect room = join_neighbours(packer, slot);
    if (room.w == packer->side)
        room = join_neighbours(packer, room);
    if (room.w == packer->side && room.y + room.h == packer->usedHeight)
        packer->usedHeight = room.y;
    else
        add_gap(packer, room);
}

void fb_free_packer(ShelfPacker *packer)
{
    ARRAY_FREE(packer->gaps);
    packer->usedHeight = 0;
    packer->slotCount = 0;
}
