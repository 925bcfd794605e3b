#include "Scene/Collision/broad_phase.h"

#include "Scene/Collision/overlaps.h"

enum { SMALLEST_CELL = 16, FIRST_BUCKET_COUNT = 64, FURTHEST_CELL = 1 << 30 };

static float cell_side(int level)
{
    return (float)((int64_t)SMALLEST_CELL << level);
}

static int32_t cell_of(float coordinate, int level)
{
    float cell = coordinate / cell_side(level);
    if (!(fabsf(cell) < FURTHEST_CELL))
        return cell > 0 ? FURTHEST_CELL : -FURTHEST_CELL;
    int32_t whole = (int32_t)cell;
    return whole - (cell < (float)whole);
}

/* Cells that are side by side stay so among the buckets, where they share cache lines. */
static uint32_t *bucket_of(const Grid *grid, int level, int32_t x, int32_t y)
{
    return &grid->buckets[(fb_mix_key((uint64_t)(uint16_t)y << 8 | (uint64_t)level) + (uint32_t)x) &
                          (grid->bucketCount - 1)];
}

static Object *linked(const FB_Scene *scene, uint32_t link)
{
    return fb_object_at(&scene->world->objects, link - 1);
}

static void link_in(Object *object)
{
    const Collider *collider = &object->collider;
    uint32_t *bucket = bucket_of(&object->scene->grid, collider->level, collider->cellX, collider->cellY);
    object->inBucket.previous = 0;
    object->inBucket.next = *bucket;
    if (*bucket)
        linked(object->scene, *bucket)->inBucket.previous = object->index + 1;
    *bucket = object->index + 1;
}

static void link_out(Object *object)
{
    const Collider *collider = &object->collider;
    if (object->inBucket.previous)
        linked(object->scene, object->inBucket.previous)->inBucket.next = object->inBucket.next;
    else
        *bucket_of(&object->scene->grid, collider->level, collider->cellX, collider->cellY) = object->inBucket.next;
    if (object->inBucket.next)
        linked(object->scene, object->inBucket.next)->inBucket.previous = object->inBucket.previous;
    object->scene->grid.levelCounts[collider->level]--;
}

static bool grow_grid(FB_Scene *scene)
{
    Grid old = scene->grid;
    uint32_t count = old.bucketCount ? old.bucketCount * 2 : FIRST_BUCKET_COUNT;
    uint32_t *buckets = fb_allocate(count, sizeof *buckets);
    if (!buckets)
        return false;
    scene->grid.buckets = buckets;
    scene->grid.bucketCount = count;
    for (uint32_t i = 0; i < old.bucketCount; i++) {
        for (uint32_t link = old.buckets[i]; link;) {
            Object *object = linked(scene, link);
            link = object->inBucket.next;
            link_in(object);
        }
    }
    SDL_free(old.buckets);
    return true;
}

static void file_collider(Object *object, bool isFiled)
{
    SDL_FRect box = fb_collider_box(object);
    int level = 0;
    while (level < GRID_LEVELS - 1 && cell_side(level) < SDL_max(box.w, box.h))
        level++;
    int32_t x = cell_of(box.x, level);
    uint16_t row = (uint16_t)cell_of(box.y, level);

    Collider *collider = &object->collider;
    fb_note_collider_moved(object);
    if (isFiled && level == collider->level && x == collider->cellX && row == collider->cellY)
        return;
    if (isFiled)
        link_out(object);
    collider->level = (uint8_t)level;
    collider->cellX = x;
    collider->cellY = row;
    object->scene->grid.levelCounts[level]++;
    link_in(object);
}

bool fb_add_to_grid(Object *object)
{
    Grid *grid = &object->scene->grid;
    if (grid->colliderCount == grid->bucketCount && !grow_grid(object->scene))
        return false;
    grid->colliderCount++;
    file_collider(object, false);
    return true;
}

void fb_move_in_grid(Object *object)
{
    file_collider(object, true);
}

void fb_remove_from_grid(Object *object)
{
    link_out(object);
    object->scene->grid.colliderCount--;
    object->scene->overlaps.changed = true;
}

typedef struct Search {
    FB_Scene *scene;
    SDL_FRect area;
    uint32_t mask;
    int level;
    int32_t left, top, right, bottom; /* cells, inclusive */
} Search;

/* Other cells share the bucket, so each collider's own is checked. That also keeps any from being found twice. */
static void search_bucket(const Search *search, uint32_t link)
{
    while (link) {
        Object *object = linked(search->scene, link);
        const Collider *collider = &object->collider;
        link = object->inBucket.next;
        if (collider->level != search->level || collider->cellX < search->left || collider->cellX > search->right ||
            (uint16_t)(collider->cellY - (uint16_t)search->top) > (int64_t)search->bottom - search->top ||
            !(collider->layers & search->mask))
            continue;
        SDL_FRect box = fb_collider_box(object);
        SDL_FRect area = search->area;
        if (box.x <= area.x + area.w && area.x <= box.x + box.w && box.y <= area.y + area.h &&
            area.y <= box.y + box.h && !ARRAY_PUSH(search->scene->found, object))
            search->scene->ranOutOfMemory = true;
    }
}

static void search_level(Search search)
{
    const Grid *grid = &search.scene->grid;
    if (((int64_t)search.right - search.left + 1) * ((int64_t)search.bottom - search.top + 1) > grid->bucketCount ||
        (int64_t)search.bottom - search.top > UINT16_MAX) {
        for (uint32_t i = 0; i < grid->bucketCount; i++)
            search_bucket(&search, grid->buckets[i]);
        return;
    }
    Search cell = search;
    for (int32_t y = search.top; y <= search.bottom; y++) {
        for (int32_t x = search.left; x <= search.right; x++) {
            cell.left = cell.right = x;
            cell.top = cell.bottom = y;
            search_bucket(&cell, *bucket_of(grid, search.level, x, y));
        }
    }
}

/* Shell's sort, because the C library's may allocate. */
static void sort_by_index(Object **objects, int count)
{
    for (int gap = count / 2; gap > 0; gap = gap == 2 ? 1 : (int)((int64_t)gap * 5 / 11)) {
        for (int i = gap; i < count; i++) {
            Object *object = objects[i];
            int at = i;
            for (; at >= gap && objects[at - gap]->index > object->index; at -= gap)
                objects[at] = objects[at - gap];
            objects[at] = object;
        }
    }
}

void fb_query_grid(FB_Scene *scene, SDL_FRect area, uint32_t mask)
{
    scene->found.count = 0;
    uint32_t unsearched = scene->grid.colliderCount;
    for (int level = 0; unsearched; level++) {
        if (!scene->grid.levelCounts[level])
            continue;
        unsearched -= scene->grid.levelCounts[level];
        search_level((Search){ scene, area, mask, level, cell_of(area.x, level) - 1, cell_of(area.y, level) - 1,
                               cell_of(area.x + area.w, level), cell_of(area.y + area.h, level) });
    }
    sort_by_index(scene->found.items, scene->found.count);
}
