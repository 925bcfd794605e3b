/*
 * The registry owns what is loaded, and counts its uses: by scenes, by sets, by other assets and by the game. An asset
 * that has no uses stays, and can be found again, until the next collection.
 */
#ifndef FB_ASSETS_REGISTRY_H
#define FB_ASSETS_REGISTRY_H

#include "Core/id_map.h"
#include "Core/memory.h"

typedef struct Asset Asset;

typedef struct AssetType {
    const char *name;
    void (*Destroy)(Asset *asset);
    bool (*IsBusy)(const Asset *asset); /* may be NULL. While true, it outlives its uses */
} AssetType;

/* A hash of all that tells an asset from others of its type. */
typedef uint64_t AssetKey;

/* The first member of each kind of asset. */
struct Asset {
    int uses;
    int slot;
    const AssetType *type;
    struct Registry *registry; /* with none, it is destroyed at its last release */
    int64_t gameLoads;         /* which together are one use */
    ARRAY(AssetKey) keys;
    bool listed;
    Asset *nextUnused;
};

/* Empty when zeroed. */
typedef struct Registry {
    ARRAY(Asset *) slots; /* NULL where one is free */
    ARRAY(int) freeSlots;
    IdMap slotNumbers; /* by key */
    Asset *unused;     /* each has lost its last use since the last collection, or was busy then */
} Registry;

AssetKey fb_asset_key(const AssetType *type, const char *name);
AssetKey fb_extend_key(AssetKey key, const void *bytes, size_t size);

/* NULL, with no error set. */
Asset *fb_find_asset(const Registry *registry, const AssetType *type, AssetKey key);

/* Takes the asset, with no uses, and destroys it if it fails. A key of 0 is none. */
bool fb_add_asset(Registry *registry, Asset *asset, const AssetType *type, AssetKey key);

/* One more way to find it. The key no longer finds another asset that had it. */
bool fb_add_asset_key(Asset *asset, AssetKey key);

/* Goes through those of a type, from a cursor of 0. NULL at the end. */
Asset *fb_next_asset(const Registry *registry, const AssetType *type, int *cursor);
int fb_count_assets(const Registry *registry, const AssetType *type);

static inline void fb_retain_asset(Asset *asset)
{
    asset->uses++;
}

void fb_note_unused_asset(Asset *asset);

static inline void fb_release_asset(Asset *asset)
{
    if (--asset->uses == 0)
        fb_note_unused_asset(asset);
}

/* The game's loads are counted apart, so that it cannot release another's use: false if it has none left. */
void fb_hold_for_game(Asset *asset);
bool fb_release_for_game(Asset *asset);

/* Frees what has no uses. Its cost is that of what it finds, whatever else is loaded. */
void fb_collect_assets(Registry *registry);

/* Ends the game's loads, and frees what has no other uses, busy or not. */
void fb_empty_registry(Registry *registry);

/* Empties it. What is still in use goes at its last release. */
void fb_free_registry(Registry *registry);

#endif
