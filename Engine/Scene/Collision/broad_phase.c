#include "Scene/Collision/broad_phase.h"

#include <float.h>
#include <math.h>

enum { SMALLEST_CELL = 16, FIRST_BUCKET_COUNT = 64, FURTHEST_CELL = 1 << 29 };

static inline int32_t cell_of(const ProxyGroup *group, float coordinate)
{
    float cell = coordinate * group->cellsPerPixel;
    cell = cell < FURTHEST_CELL ? cell : FURTHEST_CELL;
    cell = cell > -FURTHEST_CELL ? cell : -FURTHEST_CELL;
    int32_t whole = (int32_t)cell;
    return whole - (cell < (float)whole);
}

/* Cells side by side stay so among the buckets. By the golden ratio, no two that one search visits are equal. */
static inline uint32_t hash_cell(int group, int32_t x, int32_t y)
{
    return (uint32_t)x + (uint32_t)y * 0x9E3779B1U + (uint32_t)group * 0x85EBCA6BU;
}

static inline uint32_t *bucket_of(const BroadPhase *broadPhase, uint32_t cell)
{
    return &broadPhase->buckets.items[cell & ((uint32_t)broadPhase->buckets.count - 1)];
}

/* The unused first proxy takes the writes that are meant for none. */
static void enter_bucket(BroadPhase *broadPhase, uint32_t number)
{
    Proxy *proxies = broadPhase->proxies.items;
    uint32_t *bucket = bucket_of(broadPhase, proxies[number].cell);
    proxies[number].previousInBucket = 0;
    proxies[number].nextInBucket = *bucket;
    proxies[*bucket].previousInBucket = number;
    *bucket = number;
}

static void leave_bucket(BroadPhase *broadPhase, const Proxy *proxy)
{
    Proxy *proxies = broadPhase->proxies.items;
    uint32_t *link =
        proxy->previousInBucket ? &proxies[proxy->previousInBucket].nextInBucket : bucket_of(broadPhase, proxy->cell);
    *link = proxy->nextInBucket;
    proxies[proxy->nextInBucket].previousInBucket = proxy->previousInBucket;
}

static float cell_side(int level)
{
    return (float)((int64_t)SMALLEST_CELL << level);
}

static int level_for(float side)
{
    int level = 0;
    while (level < GRID_LEVELS - 1 && cell_side(level) < side)
        level++;
    return level;
}

static int find_group(BroadPhase *broadPhase, const Proxy *proxy, int level)
{
    ProxyGroup wanted = { .layers = proxy->layers,
                          .interest = fb_proxy_interest(proxy),
                          .solid = proxy->solid,
                          .level = (uint8_t)level,
                          .cellSide = cell_side(level),
                          .cellsPerPixel = 1 / cell_side(level) };
    int chosen = broadPhase->lastGroup + 1;
    for (int i = SDL_min(broadPhase->lastGroup, EXACT_GROUPS); i > 0; i--) {
        const ProxyGroup *group = &broadPhase->groups[i];
        if (!group->count)
            chosen = i;
        else if (group->layers == wanted.layers && group->interest == wanted.interest && group->solid == wanted.solid &&
                 group->level == level)
            return i;
    }
    if (chosen > EXACT_GROUPS) {
        chosen = EXACT_GROUPS + 1 + level;
        wanted.layers = wanted.interest = UINT32_MAX;
        wanted.solid = true;
    }
    if (!broadPhase->groups[chosen].count)
        broadPhase->groups[chosen] = wanted;
    broadPhase->lastGroup = SDL_max(broadPhase->lastGroup, chosen);
    return chosen;
}

static void unfile(BroadPhase *broadPhase, Proxy *proxy)
{
    if (!proxy->group)
        return;
    Proxy *proxies = broadPhase->proxies.items;
    ProxyGroup *group = &broadPhase->groups[proxy->group];
    leave_bucket(broadPhase, proxy);
    *(proxy->previousInGroup ? &proxies[proxy->previousInGroup].nextInGroup : &group->first) = proxy->nextInGroup;
    proxies[proxy->nextInGroup].previousInGroup = proxy->previousInGroup;
    group->count--;
    proxy->group = 0;
    while (broadPhase->lastGroup && !broadPhase->groups[broadPhase->lastGroup].count)
        broadPhase->lastGroup--;
}

static inline uint32_t cell_for(const BroadPhase *broadPhase, const Proxy *proxy)
{
    const ProxyGroup *group = &broadPhase->groups[proxy->group];
    return hash_cell(proxy->group, cell_of(group, proxy->bounds.left), cell_of(group, proxy->bounds.top));
}

static void refile(BroadPhase *broadPhase, uint32_t number, SDL_FRect box)
{
    Proxy *proxy = &broadPhase->proxies.items[number];
    unfile(broadPhase, proxy);
    if (!proxy->layers || !(box.w > 0 && box.h > 0))
        return;
    proxy->group = (uint8_t)find_group(broadPhase, proxy, level_for(SDL_max(box.w, box.h)));
    ProxyGroup *group = &broadPhase->groups[proxy->group];
    group->largest = (SDL_FPoint){ SDL_max(group->largest.x, box.w), SDL_max(group->largest.y, box.h) };
    proxy->previousInGroup = 0;
    proxy->nextInGroup = group->first;
    broadPhase->proxies.items[group->first].previousInGroup = number;
    group->first = number;
    group->count++;
    proxy->cell = cell_for(broadPhase, proxy);
    enter_bucket(broadPhase, number);
}

static inline void note_change(BroadPhase *broadPhase, uint32_t number)
{
    Proxy *proxy = &broadPhase->proxies.items[number];
    if (!broadPhase->listsChanges || proxy->changed)
        return;
    proxy->changed = true;
    broadPhase->groups[proxy->group].changeCount++;
    broadPhase->changed.items[broadPhase->changed.count++] = number;
}

void fb_set_proxy(BroadPhase *broadPhase, uint32_t number, SDL_FRect box, ProxyFilter filter)
{
    Proxy *proxy = &broadPhase->proxies.items[number];
    proxy->bounds = fb_bounds_of(box);
    proxy->layers = filter.layers;
    proxy->mask = filter.mask;
    proxy->solid = filter.solid;
    proxy->listens = filter.listens;
    refile(broadPhase, number, box);
    note_change(broadPhase, number);
}

static inline bool suits_group(const ProxyGroup *group, SDL_FRect box)
{
    bool needsThisLevel = !group->level || 2 * SDL_max(box.w, box.h) > group->cellSide;
    return box.w <= group->largest.x && box.h <= group->largest.y && box.w > 0 && box.h > 0 && needsThisLevel;
}

void fb_move_proxy(BroadPhase *broadPhase, uint32_t number, SDL_FRect box)
{
    Proxy *proxy = &broadPhase->proxies.items[number];
    proxy->bounds = fb_bounds_of(box);
    note_change(broadPhase, number);
    if (!suits_group(&broadPhase->groups[proxy->group], box)) {
        refile(broadPhase, number, box);
        return;
    }
    uint32_t cell = cell_for(broadPhase, proxy);
    if (cell == proxy->cell)
        return;
    leave_bucket(broadPhase, proxy);
    proxy->cell = cell;
    enter_bucket(broadPhase, number);
}

static bool add_buckets(BroadPhase *broadPhase)
{
    int count = SDL_max(2 * broadPhase->buckets.count, FIRST_BUCKET_COUNT);
    if (!ARRAY_RESERVE(broadPhase->buckets, count))
        return false;
    broadPhase->buckets.count = count;
    memset(broadPhase->buckets.items, 0, (size_t)count * sizeof(uint32_t));
    for (int number = 1; number < broadPhase->proxies.count; number++)
        if (broadPhase->proxies.items[number].group)
            enter_bucket(broadPhase, (uint32_t)number);
    return true;
}

static uint32_t add_proxy(BroadPhase *broadPhase)
{
    int number = SDL_max(broadPhase->proxies.count, 1);
    if (number >= broadPhase->buckets.count && !add_buckets(broadPhase))
        return 0;
    if (broadPhase->listsChanges && !ARRAY_RESERVE(broadPhase->changed, number))
        return 0;
    if (!ARRAY_RESERVE(broadPhase->proxies, number + 1))
        return 0;
    while (broadPhase->proxies.count <= number)
        broadPhase->proxies.items[broadPhase->proxies.count++] = (Proxy){ 0 };
    return (uint32_t)number;
}

uint32_t fb_create_proxy(BroadPhase *broadPhase, uint32_t owner)
{
    uint32_t number = broadPhase->firstFree;
    if (number)
        broadPhase->firstFree = broadPhase->proxies.items[number].nextInGroup;
    else
        number = add_proxy(broadPhase);
    if (number)
        broadPhase->proxies.items[number].owner = owner;
    return number;
}

void fb_destroy_proxy(BroadPhase *broadPhase, uint32_t number)
{
    Proxy *proxy = &broadPhase->proxies.items[number];
    unfile(broadPhase, proxy);
    *proxy = (Proxy){ .nextInGroup = broadPhase->firstFree, .changed = proxy->changed };
    broadPhase->firstFree = number;
}

bool fb_list_proxy_changes(BroadPhase *broadPhase)
{
    if (broadPhase->listsChanges)
        return true;
    if (!ARRAY_RESERVE(broadPhase->changed, broadPhase->proxies.count))
        return false;
    broadPhase->listsChanges = true;
    for (int number = 1; number < broadPhase->proxies.count; number++)
        if (broadPhase->proxies.items[number].group)
            note_change(broadPhase, (uint32_t)number);
    return true;
}

void fb_forget_proxy_changes(BroadPhase *broadPhase)
{
    broadPhase->changed.count = 0;
    for (int i = 0; i <= broadPhase->lastGroup; i++)
        broadPhase->groups[i].changeCount = 0;
}

static inline bool touches(const Bounds *a, const Bounds *b)
{
    return (a->left <= b->right) & (b->left <= a->right) & (a->top <= b->bottom) & (b->top <= a->bottom);
}

/* Far from the origin, rounding can make a box a little larger than it was said to be. */
static inline int32_t first_cell(const ProxyGroup *group, float edge, float largest)
{
    return cell_of(group, edge - largest - (fabsf(edge) + largest) * 2 * FLT_EPSILON);
}

void fb_search_group(BroadPhase *broadPhase, int group, Bounds area)
{
    const ProxyGroup *searched = &broadPhase->groups[group];
    if (!ARRAY_RESERVE(broadPhase->found, broadPhase->found.count + searched->count + 1)) {
        broadPhase->ranOutOfMemory = true;
        return;
    }
    int32_t left = first_cell(searched, area.left, searched->largest.x);
    int32_t top = first_cell(searched, area.top, searched->largest.y);
    int32_t columns = cell_of(searched, area.right) - left + 1;
    int32_t rows = cell_of(searched, area.bottom) - top + 1;

    /* Each is written down, and then counted if it belongs, which spares a branch that cannot be predicted. */
    const Proxy *proxies = broadPhase->proxies.items;
    uint32_t *end = broadPhase->found.items + broadPhase->found.count;
    if ((int64_t)columns * rows >= searched->count) {
        for (uint32_t number = searched->first; number; number = proxies[number].nextInGroup) {
            *end = number;
            end += touches(&proxies[number].bounds, &area);
        }
        rows = 0;
    }
    for (int32_t y = top; y < top + rows; y++) {
        for (int32_t x = left; x < left + columns; x++) {
            uint32_t cell = hash_cell(group, x, y);
            for (uint32_t number = *bucket_of(broadPhase, cell); number; number = proxies[number].nextInBucket) {
                const Proxy *proxy = &proxies[number];
                *end = number;
                end += (proxy->cell == cell) & (proxy->group == group) & touches(&proxy->bounds, &area);
            }
        }
    }
    broadPhase->found.count = (int)(end - broadPhase->found.items);
}

void fb_find_proxies(BroadPhase *broadPhase, Bounds area, uint32_t mask, bool solidsOnly)
{
    broadPhase->found.count = 0;
    for (int i = 1; i <= broadPhase->lastGroup; i++) {
        const ProxyGroup *group = &broadPhase->groups[i];
        if (group->count && (group->layers & mask) && (group->solid || !solidsOnly))
            fb_search_group(broadPhase, i, area);
    }
    if (broadPhase->lastGroup <= EXACT_GROUPS)
        return;
    int kept = 0;
    for (int i = 0; i < broadPhase->found.count; i++) {
        const Proxy *proxy = &broadPhase->proxies.items[broadPhase->found.items[i]];
        if ((proxy->layers & mask) && (proxy->solid || !solidsOnly))
            broadPhase->found.items[kept++] = broadPhase->found.items[i];
    }
    broadPhase->found.count = kept;
}

void fb_transfer_broad_phase(Archive *archive, BroadPhase *broadPhase)
{
    TRANSFER_ARRAY(archive, broadPhase->proxies);
    TRANSFER(archive, broadPhase->firstFree);
    TRANSFER_ARRAY(archive, broadPhase->buckets);
    TRANSFER(archive, broadPhase->groups);
    TRANSFER(archive, broadPhase->lastGroup);
    TRANSFER(archive, broadPhase->listsChanges);
    TRANSFER_ARRAY(archive, broadPhase->changed);
}

void fb_free_broad_phase(BroadPhase *broadPhase)
{
    ARRAY_FREE(broadPhase->proxies);
    ARRAY_FREE(broadPhase->buckets);
    ARRAY_FREE(broadPhase->changed);
    ARRAY_FREE(broadPhase->found);
}
