#include "Animation/Set/stills.h"

#include "Animation/Set/definitions.h"
#include "Core/error.h"

#include <string.h>

static Palette palette_of(const FB_SpriteData *data)
{
    return (Palette){ data->colorSwaps, data->colorSwapCount };
}

static bool same_point(SDL_FPoint a, SDL_FPoint b)
{
    return a.x == b.x && a.y == b.y;
}

static bool same_sprite(const FB_SpriteData *a, const FB_SpriteData *b)
{
    if (strcmp(a->file, b->file) != 0 || memcmp(&a->srcRect, &b->srcRect, sizeof a->srcRect) != 0 ||
        a->pivot.anchor != b->pivot.anchor || !same_point(a->pivot.offset, b->pivot.offset) ||
        a->socketCount != b->socketCount || !fb_same_palette(palette_of(a), palette_of(b)))
        return false;
    for (int i = 0; i < a->socketCount; i++)
        if (strcmp(a->sockets[i].name, b->sockets[i].name) != 0 ||
            !same_point(a->sockets[i].points[0], b->sockets[i].points[0]))
            return false;
    return true;
}

/* Changes the still only if it succeeds. */
static bool cut_still(ImageStore *store, Still *still)
{
    const FB_SpriteData *data = &still->data;
    Image *image = fb_load_image(store, data->file, palette_of(data));
    FramePlan plan;
    Frame frame = { .sockets = data->sockets, .socketCount = data->socketCount };
    if (!image || !fb_plan_frame(image, (FB_FrameData){ .srcRect = data->srcRect, .pivot = data->pivot }, &plan) ||
        !fb_cut_frame(store, &plan, &frame))
        return FAIL_IN("sprite %s", data->file);
    fb_retain_image(image);
    fb_release_image(still->image);
    still->image = image;
    still->frame = frame;
    return true;
}

static void destroy_still(Still *still)
{
    fb_release_image(still->image);
    fb_free_arena(&still->arena);
    SDL_free(still->problem);
    SDL_free(still);
}

static Still *add_still(StillCache *cache, const FB_SpriteData *data, uint64_t key)
{
    Still *still = NEW(Still);
    if (!still)
        return NULL;
    still->data = *data;
    still->data.file = fb_arena_string(&still->arena, data->file);
    still->data.sockets = fb_copy_sockets(&still->arena, data->sockets, data->socketCount);
    still->data.colorSwaps = ARENA_COPY(&still->arena, data->colorSwaps, data->colorSwapCount);
    if (still->arena.failed || !cut_still(cache->images, still) ||
        !ARRAY_RESERVE(cache->stills, cache->stills.count + 1) ||
        !fb_id_map_set(&cache->stillNumbers, key, (uint32_t)cache->stills.count + 1)) {
        destroy_still(still);
        return NULL;
    }
    return cache->stills.items[cache->stills.count++] = still;
}

Still *fb_load_still(StillCache *cache, const FB_SpriteData *data)
{
    if (!data->file) {
        fb_set_error("a sprite needs a file");
        return NULL;
    }
    if (!fb_check_palette(palette_of(data)) || !fb_check_sockets(data->sockets, data->socketCount, 1)) {
        fb_prefix_error("sprite %s", data->file);
        return NULL;
    }

    /* Sprites that differ only in what is not hashed take consecutive keys. */
    uint64_t key = fb_hash_bytes(data->file, strlen(data->file)) ^ fb_hash_bytes(&data->srcRect, sizeof data->srcRect);
    for (uint32_t number = fb_id_map_get(&cache->stillNumbers, key); number;
         number = fb_id_map_get(&cache->stillNumbers, ++key))
        if (same_sprite(&cache->stills.items[number - 1]->data, data))
            return cache->stills.items[number - 1];
    return add_still(cache, data, key);
}

void fb_reload_stills(StillCache *cache, bool imagesWereReplaced)
{
    for (int i = 0; i < cache->stills.count; i++) {
        Still *still = cache->stills.items[i];
        if (!still->image->replaced || (still->problem && !imagesWereReplaced))
            continue;
        MemoryMark mark = fb_mark_memory();
        SDL_free(still->problem);
        still->problem =
            cut_still(cache->images, still) || !fb_check_memory(mark) ? NULL : fb_copy_string(FB_GetError());
    }
}

void fb_free_stills(StillCache *cache)
{
    for (int i = 0; i < cache->stills.count; i++)
        destroy_still(cache->stills.items[i]);
    ARRAY_FREE(cache->stills);
    fb_free_id_map(&cache->stillNumbers);
}
