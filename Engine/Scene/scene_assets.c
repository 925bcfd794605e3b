/* A scene's claims on the library. */
#include "Scene/library.h"

#include "Core/error.h"
#include "Render/painter.h"
#include "Scene/Objects/classes.h"

/* How many of the sprites that it has shown a scene keeps ready, and how many pixels those may have copied. */
enum { FEWEST_RECENT_STILLS = 8, MOST_RECENT_STILLS = 256, MOST_COPIED_PIXELS = 1 << 20 };

static bool holds(const SceneAssets *assets, const Asset *asset)
{
    return fb_id_map_get(&assets->held, (uintptr_t)asset) != 0;
}

static bool hold(SceneAssets *assets, Asset *asset)
{
    if (!fb_id_map_set(&assets->held, (uintptr_t)asset, 1))
        return false;
    fb_retain_asset(asset);
    return true;
}

bool fb_claim_asset(SceneAssets *assets, Asset *asset)
{
    if (holds(assets, asset))
        return true;
    if (!ARRAY_RESERVE(assets->claims, assets->claims.count + 1) || !hold(assets, asset))
        return false;
    assets->claims.items[assets->claims.count++] = asset;
    return true;
}

/* A registered sound is the game's alone, so that it goes when the game registers another in its place. */
static bool claim_sound(SceneAssets *assets, Sound *sound)
{
    return sound->asset.gameLoads || fb_claim_asset(assets, &sound->asset);
}

static bool preload_image(SceneAssets *assets, const char *name)
{
    ImageStore *store = assets->library->images;
    Image *image = fb_load_image(store, name, (Palette){ 0 });
    return image && fb_claim_asset(assets, image->file) && fb_prepare_image(&store->atlas, image);
}

/* A texture that cannot be made now, as while the device is lost, is made when it is drawn. */
static bool upload_images(const Library *library, const char *const *names)
{
    MemoryMark mark = fb_mark_memory();
    for (const char *const *name = names; name && *name; name++) {
        const Image *image = fb_load_image(library->images, *name, (Palette){ 0 });
        if (image && image->whole.page)
            fb_prepare_page(library->painter, image->whole.page);
    }
    return fb_check_memory(mark);
}

bool fb_preload_assets(SceneAssets *assets, const char *const *images, const char *const *sounds)
{
    assets->releasedScenesAtStart = assets->library->releasedScenes;
    for (const char *const *name = images; name && *name; name++)
        if (!preload_image(assets, *name))
            return false;
    for (const char *const *name = sounds; name && *name; name++) {
        Sound *sound = fb_preload_sound(&assets->library->sounds, *name);
        if (!sound || !claim_sound(assets, sound))
            return false;
    }
    return upload_images(assets->library, images);
}

static bool keeps_too_many_stills(const SceneAssets *assets)
{
    int count = assets->recentStills.count;
    int64_t copiedPixels = 0;
    for (int i = 0; i < count; i++) {
        const Cutout *cutout = &assets->recentStills.items[i]->frame.cutout;
        if (!cutout->bare)
            copiedPixels += (int64_t)cutout->rect.w * cutout->rect.h;
    }
    return count > MOST_RECENT_STILLS || (count > FEWEST_RECENT_STILLS && copiedPixels > MOST_COPIED_PIXELS);
}

/* The file stays for as long as the scene does, so a sprite that is forgotten comes back without a read. */
static bool remember_still(SceneAssets *assets, Still *still)
{
    const Image *image = still->image->original ? still->image->original : still->image;
    if (!fb_claim_asset(assets, image->file) || !ARRAY_RESERVE(assets->recentStills, assets->recentStills.count + 1) ||
        !hold(assets, &still->asset))
        return false;
    assets->recentStills.items[assets->recentStills.count++] = still;
    while (keeps_too_many_stills(assets)) {
        Still *oldest = assets->recentStills.items[0];
        ARRAY_REMOVE(assets->recentStills, 0);
        fb_id_map_remove(&assets->held, (uintptr_t)oldest);
        fb_release_still(oldest);
    }
    return true;
}

Still *fb_load_scene_still(SceneAssets *assets, const FB_SpriteData *data)
{
    Still *still = fb_load_still(assets->library->images, data);
    if (!still || (!holds(assets, &still->asset) && !remember_still(assets, still)))
        return NULL;
    return fb_retain_still(still);
}

Sound *fb_load_scene_sound(SceneAssets *assets, const char *name)
{
    Sound *sound = NULL;
    bool loaded = fb_load_sound(&assets->library->sounds, name, &sound);
    bool claimed = sound && claim_sound(assets, sound);
    return loaded && claimed ? sound : NULL;
}

bool fb_play_scene_sound(SceneAssets *assets, const char *name, float volume)
{
    Sound *sound = NULL;
    bool played = fb_play_sound(&assets->library->sounds, name, volume, &sound);
    bool claimed = !sound || claim_sound(assets, sound);
    return played && claimed;
}

void fb_release_scene_assets(SceneAssets *assets)
{
    /*
     * A scene that began after the last one went has had its chance to take over what that one left. Collecting here
     * keeps a loop that makes and destroys scenes flat, even with no steps.
     */
    Library *library = assets->library;
    if (assets->releasedScenesAtStart == library->releasedScenes)
        fb_collect_library(library);
    library->releasedScenes++;

    for (int i = 0; i < assets->claims.count; i++)
        fb_release_asset(assets->claims.items[i]);
    for (int i = 0; i < assets->recentStills.count; i++)
        fb_release_still(assets->recentStills.items[i]);
    ARRAY_FREE(assets->claims);
    ARRAY_FREE(assets->recentStills);
    fb_free_id_map(&assets->held);
    fb_review_classes(library);
    assets->library = NULL;
}
