#include "Scene/library.h"

#include "Scene/Objects/classes.h"
#include "Scene/loaded_sets.h"

#include <flipbook/effects.h>

bool fb_init_library(Library *library, const char *assetRoot, FB_AssetReader reader)
{
    library->images = fb_create_image_store(assetRoot, reader);
    library->stills.images = library->images;
    library->audio.files = library->images ? &library->images->files : NULL;
    return library->images != NULL;
}

void fb_free_library(Library *library)
{
    fb_free_classes(library);
    fb_free_loaded_sets(library);
    fb_free_stills(&library->stills);
    fb_free_audio(&library->audio);
    fb_release_image_store(library->images);
}

bool fb_preload_assets(SceneAssets *assets, const char *const *images, const char *const *sounds)
{
    for (const char *const *image = images; image && *image; image++)
        if (!fb_load_image(assets->library->images, *image, (Palette){ 0 }))
            return false;
    for (const char *const *sound = sounds; sound && *sound; sound++)
        if (!fb_preload_sound(&assets->library->audio, *sound))
            return false;
    return true;
}

Still *fb_load_scene_still(SceneAssets *assets, const FB_SpriteData *data)
{
    return fb_retain_still(fb_load_still(&assets->library->stills, data));
}

bool fb_play_scene_sound(SceneAssets *assets, const char *name, float volume)
{
    return fb_play_sound(&assets->library->audio, name, volume);
}

void fb_release_scene_assets(SceneAssets *assets)
{
    assets->library = NULL;
}

bool FB_RegisterSound(FB_Engine *engine, const char *name, const char *file)
{
    World *world = fb_world_of(engine);
    return world && (fb_register_sound(&world->library.audio, name, file) || fb_complain(world));
}

bool FB_PlaySound(FB_Engine *engine, const char *sound, float volume)
{
    World *world = fb_world_of(engine);
    return world && (fb_play_sound(&world->library.audio, sound, volume) || fb_complain(world));
}
