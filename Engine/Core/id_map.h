/* A hash map from 64-bit keys to values that are never 0. Empty when zeroed. */
#ifndef FB_CORE_ID_MAP_H
#define FB_CORE_ID_MAP_H

#include "Core/archive.h"

typedef struct IdMap {
    struct IdMapSlot *slots;
    uint32_t count, capacity;
} IdMap;

/* 0 if the key is absent. */
uint32_t fb_id_map_get(const IdMap *map, uint64_t key);
bool fb_id_map_set(IdMap *map, uint64_t key, uint32_t value);
void fb_id_map_remove(IdMap *map, uint64_t key);

/* Keeps its room. */
void fb_clear_id_map(IdMap *map);
void fb_transfer_id_map(Archive *archive, IdMap *map);
void fb_free_id_map(IdMap *map);

/* Spreads a key's bits, so that neighbouring keys land far apart. Saved states depend on its results. */
static inline uint32_t fb_mix_key(uint64_t key)
{
    return (uint32_t)(((key ^ (key >> 31)) * 0x9E3779B97F4A7C15U) >> 32);
}

#endif
