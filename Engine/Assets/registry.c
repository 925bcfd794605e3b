#include "Assets/registry.h"

#include "Core/names.h"

#include <string.h>

AssetKey fb_asset_key(const AssetType *type, const char *name)
{
    return fb_extend_key(fb_hash_bytes(type->name, strlen(type->name)), name, strlen(name));
}

AssetKey fb_extend_key(AssetKey key, const void *bytes, size_t size)
{
    return (key ^ (key >> 29)) * 0xBF58476D1CE4E5B9U + fb_hash_bytes(bytes, size);
}

Asset *fb_find_asset(const Registry *registry, const AssetType *type, AssetKey key)
{
    uint32_t number = fb_id_map_get(&registry->slotNumbers, key);
    Asset *asset = number ? registry->slots.items[number - 1] : NULL;
    return asset && asset->type == type ? asset : NULL;
}

static void destroy_asset(Asset *asset)
{
    Registry *registry = asset->registry;
    if (registry) {
        for (int i = 0; i < asset->keys.count; i++)
            if (fb_find_asset(registry, asset->type, asset->keys.items[i]) == asset)
                fb_id_map_remove(&registry->slotNumbers, asset->keys.items[i]);
        registry->slots.items[asset->slot] = NULL;
        registry->freeSlots.items[registry->freeSlots.count++] = asset->slot;
        asset->registry = NULL;
    }
    ARRAY_FREE(asset->keys);
    asset->type->Destroy(asset);
}

/* The list of free slots has room for them all, so that destroying needs no memory. */
static bool take_slot(Registry *registry, Asset *asset)
{
    if (registry->freeSlots.count) {
        asset->slot = registry->freeSlots.items[--registry->freeSlots.count];
    } else {
        int wanted = registry->slots.count + 1;
        if (!ARRAY_RESERVE(registry->slots, wanted) || !ARRAY_RESERVE(registry->freeSlots, wanted))
            return false;
        asset->slot = registry->slots.count++;
    }
    registry->slots.items[asset->slot] = asset;
    asset->registry = registry;
    return true;
}

bool fb_add_asset(Registry *registry, Asset *asset, const AssetType *type, AssetKey key)
{
    *asset = (Asset){ .type = type };
    if (!take_slot(registry, asset) || (key && !fb_add_asset_key(asset, key))) {
        destroy_asset(asset);
        return false;
    }
    fb_note_unused_asset(asset);
    return true;
}

bool fb_add_asset_key(Asset *asset, AssetKey key)
{
    if (!ARRAY_RESERVE(asset->keys, asset->keys.count + 1) ||
        !fb_id_map_set(&asset->registry->slotNumbers, key, (uint32_t)asset->slot + 1))
        return false;
    asset->keys.items[asset->keys.count++] = key;
    return true;
}

Asset *fb_next_asset(const Registry *registry, const AssetType *type, int *cursor)
{
    while (*cursor < registry->slots.count) {
        Asset *asset = registry->slots.items[(*cursor)++];
        if (asset && asset->type == type)
            return asset;
    }
    return NULL;
}

int fb_count_assets(const Registry *registry, const AssetType *type)
{
    int count = 0;
    for (int cursor = 0; fb_next_asset(registry, type, &cursor);)
        count++;
    return count;
}

void fb_note_unused_asset(Asset *asset)
{
    if (!asset->registry) {
        destroy_asset(asset);
    } else if (!asset->listed) {
        asset->listed = true;
        asset->nextUnused = asset->registry->unused;
        asset->registry->unused = asset;
    }
}

void fb_hold_for_game(Asset *asset)
{
    if (asset->gameLoads++ == 0)
        fb_retain_asset(asset);
}

bool fb_release_for_game(Asset *asset)
{
    if (!asset->gameLoads)
        return false;
    if (--asset->gameLoads == 0)
        fb_release_asset(asset);
    return true;
}

/* Destroying one releases others, which join the list and go in the same collection. */
static void collect(Registry *registry, bool evenIfBusy)
{
    Asset *busy = NULL;
    while (registry->unused) {
        Asset *asset = registry->unused;
        registry->unused = asset->nextUnused;
        if (!asset->uses && !evenIfBusy && asset->type->IsBusy && asset->type->IsBusy(asset)) {
            asset->nextUnused = busy;
            busy = asset;
            continue;
        }
        asset->listed = false;
        if (!asset->uses)
            destroy_asset(asset);
    }
    registry->unused = busy;
}

void fb_collect_assets(Registry *registry)
{
    collect(registry, false);
}

void fb_empty_registry(Registry *registry)
{
    for (int i = 0; i < registry->slots.count; i++) {
        Asset *asset = registry->slots.items[i];
        if (asset && asset->gameLoads) {
            asset->gameLoads = 0;
            fb_release_asset(asset);
        }
    }
    collect(registry, true);
}

void fb_free_registry(Registry *registry)
{
    fb_empty_registry(registry);
    for (int i = 0; i < registry->slots.count; i++)
        if (registry->slots.items[i])
            registry->slots.items[i]->registry = NULL;
    ARRAY_FREE(registry->slots);
    ARRAY_FREE(registry->freeSlots);
    fb_free_id_map(&registry->slotNumbers);
}
