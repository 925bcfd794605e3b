#include "Animation/Set/stills.h"

#include "Animation/Set/definitions.h"
#include "Core/error.h"

#include <string.h>

static void destroy_still(Asset *asset)
{
    Still *still = (Still *)asset;
    fb_remove_from_atlas(&still->frame.cutout);
    fb_release_image(still->image);
    fb_free_arena(&still->arena);
    SDL_free(still->problem);
    SDL_free(still);
}

const AssetType fb_still_type = { .name = "still", .Destroy = destroy_still };

static Palette palette_of(const FB_SpriteData *data)
{
    return (Palette){ data->colorSwaps, data->colorSwapCount, data->colorKey };
}

static AssetKey key_of(const FB_SpriteData *data)
{
    AssetKey key = fb_asset_key(&fb_still_type, data->file);
    key = fb_extend_key(key, &data->srcRect, sizeof data->srcRect);
    key = fb_extend_key(key, &data->pivot, sizeof data->pivot);
    key = fb_extend_key(key, data->colorSwaps, (size_t)data->colorSwapCount * sizeof *data->colorSwaps);
    key = fb_extend_key(key, &data->colorKey, sizeof data->colorKey);
    for (int i = 0; i < data->socketCount; i++) {
        key = fb_extend_key(key, data->sockets[i].name, strlen(data->sockets[i].name));
        key = fb_extend_key(key, data->sockets[i].points, sizeof(SDL_FPoint));
    }
    return key;
}

/* Changes the still only if it succeeds. It has a cutout of its own, since a game can ask for any number of them. */
static bool cut_still(ImageStore *store, Still *still)
{
    const FB_SpriteData *data = &still->data;
    Image *image = fb_load_image(store, data->file, palette_of(data));
    FramePlan plan;
    Frame frame = { .sockets = data->sockets, .socketCount = data->socketCount };
    if (!image || !fb_plan_frame(image, (FB_FrameData){ .srcRect = data->srcRect, .pivot = data->pivot }, &plan) ||
        !fb_cut_image_once(&store->atlas, image, plan.data.srcRect, false, &frame.cutout))
        return FAIL_IN("sprite %s", data->file);
    fb_shape_frame(&frame, &plan.data);
    fb_retain_image(image);
    fb_remove_from_atlas(&still->frame.cutout);
    fb_release_image(still->image);
    still->image = image;
    still->frame = frame;
    return true;
}

static Still *add_still(ImageStore *store, const FB_SpriteData *data, AssetKey key)
{
    Still *still = NEW(Still);
    if (!still)
        return NULL;
    still->data = *data;
    still->data.file = fb_arena_string(&still->arena, data->file);
    still->data.sockets = fb_copy_sockets(&still->arena, data->sockets, data->socketCount);
    still->data.colorSwaps = ARENA_COPY(&still->arena, data->colorSwaps, data->colorSwapCount);
    if (still->arena.failed || !cut_still(store, still)) {
        destroy_still(&still->asset);
        return NULL;
    }
    return fb_add_asset(&store->registry, &still->asset, &fb_still_type, key) ? still : NULL;
}

Still *fb_load_still(ImageStore *store, const FB_SpriteData *data)
{
    if (!data->file) {
        fb_set_error("a sprite needs a file");
        return NULL;
    }
    if (!fb_check_palette(palette_of(data)) || !fb_check_sockets(data->sockets, data->socketCount, 1)) {
        fb_prefix_error("sprite %s", data->file);
        return NULL;
    }
    AssetKey key = key_of(data);
    Still *still = (Still *)fb_find_asset(&store->registry, &fb_still_type, key);
    return still ? still : add_still(store, data, key);
}

/* A lack of memory is no problem of the file, so it leaves none behind. */
static void reload_still(ImageStore *store, Still *still)
{
    SDL_free(still->problem);
    still->problem = NULL;
    MemoryMark mark = fb_mark_memory();
    if (!cut_still(store, still) && fb_check_memory(mark))
        still->problem = fb_copy_string(FB_GetError());
}

const char *fb_reload_stills(ImageStore *store, bool imagesWereReplaced)
{
    const char *problem = NULL;
    Still *still = NULL;
    for (int cursor = 0; (still = (Still *)fb_next_asset(&store->registry, &fb_still_type, &cursor));) {
        if (still->image->replaced && (!still->problem || imagesWereReplaced))
            reload_still(store, still);
        if (!problem)
            problem = still->problem;
    }
    return problem;
}
