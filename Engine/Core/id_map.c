#include "Core/id_map.h"

#include "Core/memory.h"

typedef struct IdMapSlot {
    uint64_t key;
    uint32_t value;
} IdMapSlot;

/* By the hash's top bits. Its lower ones bunch keys that are evenly spaced, as addresses and ids are. */
static uint32_t home_of(const IdMap *map, uint64_t key)
{
    return (uint32_t)((uint64_t)fb_mix_key(key) * map->capacity >> 32);
}

/* The key's slot, or the empty one where it would go. */
static IdMapSlot *probe(const IdMap *map, uint64_t key)
{
    uint32_t mask = map->capacity - 1;
    uint32_t at = home_of(map, key);
    while (map->slots[at].value && map->slots[at].key != key)
        at = (at + 1) & mask;
    return &map->slots[at];
}

static bool grow(IdMap *map)
{
    IdMap grown = { .count = map->count, .capacity = map->capacity ? map->capacity * 2 : 16 };
    grown.slots = fb_allocate(grown.capacity, sizeof *grown.slots);
    if (!grown.slots)
        return false;
    for (uint32_t i = 0; i < map->capacity; i++)
        if (map->slots[i].value)
            *probe(&grown, map->slots[i].key) = map->slots[i];
    SDL_free(map->slots);
    *map = grown;
    return true;
}

uint32_t fb_id_map_get(const IdMap *map, uint64_t key)
{
    return map->count ? probe(map, key)->value : 0;
}

bool fb_id_map_set(IdMap *map, uint64_t key, uint32_t value)
{
    if (map->count >= map->capacity / 2 && !grow(map))
        return false;
    IdMapSlot *slot = probe(map, key);
    map->count += !slot->value;
    *slot = (IdMapSlot){ key, value };
    return true;
}

void fb_id_map_remove(IdMap *map, uint64_t key)
{
    if (!fb_id_map_get(map, key))
        return;
    uint32_t mask = map->capacity - 1;
    uint32_t hole = (uint32_t)(probe(map, key) - map->slots);

    /* A probe stops at an empty slot, so the entries that once passed this one move back into it. */
    for (uint32_t at = (hole + 1) & mask; map->slots[at].value; at = (at + 1) & mask) {
        uint32_t home = home_of(map, map->slots[at].key);
        if (((at - home) & mask) >= ((at - hole) & mask)) {
            map->slots[hole] = map->slots[at];
            hole = at;
        }
    }
    map->slots[hole].value = 0;
    map->count--;
}

void fb_clear_id_map(IdMap *map)
{
    if (map->count)
        memset(map->slots, 0, map->capacity * sizeof *map->slots);
    map->count = 0;
}

void fb_transfer_id_map(Archive *archive, IdMap *map)
{
    uint32_t count = map->count;
    uint32_t slotCount = count ? map->capacity : 0;
    TRANSFER(archive, count);
    TRANSFER(archive, slotCount);
    if (archive->mode != ARCHIVE_RESTORING || slotCount == map->capacity) {
        fb_transfer(archive, map->slots, slotCount * sizeof *map->slots);
    } else {
        /* It has grown since, so its keys belong in other slots. */
        fb_clear_id_map(map);
        for (uint32_t i = 0; i < slotCount; i++) {
            IdMapSlot slot = { 0 };
            TRANSFER(archive, slot);
            if (slot.value)
                *probe(map, slot.key) = slot;
        }
    }
    map->count = count;
}

void fb_free_id_map(IdMap *map)
{
    SDL_free(map->slots);
    *map = (IdMap){ 0 };
}
