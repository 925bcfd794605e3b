/*
 * The broad phase: boxes in a hashed grid, which knows nothing of objects. Proxies of like size and filter form a
 * group, so a search passes over whole groups that it has no business with. Each is filed once, under the cell of its
 * top-left corner, among cells that it just fits. So large and small mix freely, and one at rest costs nothing.
 */
#ifndef FB_SCENE_COLLISION_BROAD_PHASE_H
#define FB_SCENE_COLLISION_BROAD_PHASE_H

#include "Core/archive.h"
#include "Core/memory.h"

/* A box by its edges. */
typedef struct Bounds {
    float left, top, right, bottom;
} Bounds;

static inline Bounds fb_bounds_of(SDL_FRect box)
{
    return (Bounds){ box.x, box.y, box.x + box.w, box.y + box.h };
}

/* Touching is not overlapping. */
static inline bool fb_bounds_overlap(const Bounds *a, const Bounds *b)
{
    return (a->left < b->right) & (b->left < a->right) & (a->top < b->bottom) & (b->top < a->bottom);
}

typedef struct ProxyFilter {
    uint32_t layers; /* 0: it is never found */
    uint32_t mask;
    bool solid;
    bool listens; /* for those in its mask */
} ProxyFilter;

/* A proxy's number is its place in the array. The first is never used, so that 0 is none. */
typedef struct Proxy {
    Bounds bounds;
    uint32_t layers, mask;
    uint32_t cell; /* a hash of it */
    uint32_t nextInBucket, previousInBucket;
    uint32_t nextInGroup, previousInGroup; /* a free one is linked by the first */
    uint32_t owner;
    uint8_t group; /* 0 while it is not filed: empty, on no layer or free */
    bool solid, listens;
    bool changed; /* it is on the list of those */
} Proxy;

/* The layers that it wants to be told of. */
static inline uint32_t fb_proxy_interest(const Proxy *proxy)
{
    return proxy->listens ? proxy->mask : 0;
}

/* Past this many groups, all filters share one for each size. */
enum { GRID_LEVELS = 28, EXACT_GROUPS = 96, MAX_GROUPS = 1 + EXACT_GROUPS + GRID_LEVELS };

typedef struct ProxyGroup {
    uint32_t layers, interest;
    bool solid;
    uint8_t level;
    float cellSide, cellsPerPixel;
    SDL_FPoint largest; /* no member is wider or taller */
    uint32_t first;
    int count;
    int changeCount; /* about how many members are listed as changed */
} ProxyGroup;

/* Empty when zeroed. */
typedef struct BroadPhase {
    ARRAY(Proxy) proxies;
    uint32_t firstFree;
    ARRAY(uint32_t) buckets; /* a power of two of them */
    ProxyGroup groups[MAX_GROUPS];
    int lastGroup;

    bool listsChanges;
    ARRAY(uint32_t) changed; /* with room for every proxy, while changes are listed */

    ARRAY(uint32_t) found;
    bool ranOutOfMemory; /* so a search left some out */
} BroadPhase;

/* On no layer. 0 if there is no memory. */
uint32_t fb_create_proxy(BroadPhase *broadPhase, uint32_t owner);
void fb_destroy_proxy(BroadPhase *broadPhase, uint32_t number);
void fb_set_proxy(BroadPhase *broadPhase, uint32_t number, SDL_FRect box, ProxyFilter filter);
void fb_move_proxy(BroadPhase *broadPhase, uint32_t number, SDL_FRect box);

/* From now on, with every proxy there is. */
bool fb_list_proxy_changes(BroadPhase *broadPhase);

/* Empties the list. Each proxy's own mark is the caller's to clear. */
void fb_forget_proxy_changes(BroadPhase *broadPhase);

/* Adds to `found` the group's members that overlap or touch the area, in no useful order. */
void fb_search_group(BroadPhase *broadPhase, int group, Bounds area);

/* Leaves in `found` all such on those layers. */
void fb_find_proxies(BroadPhase *broadPhase, Bounds area, uint32_t mask, bool solidsOnly);

void fb_transfer_broad_phase(Archive *archive, BroadPhase *broadPhase);
void fb_free_broad_phase(BroadPhase *broadPhase);

#endif
