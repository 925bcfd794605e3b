#include "Scene/library.h"

#include "Render/painter.h"
#include "Scene/Objects/classes.h"
#include "Scene/loaded_sets.h"
#include "Scene/scene.h"

#include <flipbook/effects.h>

bool fb_init_library(Library *library, const char *assetRoot, FB_AssetReader reader, const int *callbackDepth)
{
    ImageStore *store = fb_create_image_store(assetRoot, reader);
    if (!store)
        return false;
    store->atlas.keepsImagesWhole = true;
    library->images = store;
    library->sounds = (Sounds){ &store->files, &store->registry, &library->audio };
    fb_init_fonts(&library->fonts, &store->files, &store->registry);
    library->callbackDepth = callbackDepth;
    return true;
}

/* The store itself lives on while an animator plays one of the engine's sets. */
void fb_free_library(Library *library)
{
    if (!library->images)
        return;
    fb_silence_music(&library->music);
    fb_free_classes(library);
    ARRAY_FREE(library->sets);
    fb_free_fonts(&library->fonts);
    fb_close_audio_device(&library->audio);
    fb_release_image_store(library->images);
}

void fb_collect_library(Library *library)
{
    if (*library->callbackDepth)
        return;
    fb_collect_assets(&library->images->registry);
    fb_drop_dead_textures(&library->painter->sdl.textures);
}

static double megabytes(size_t bytes)
{
    return (double)bytes / 1e6;
}

static void describe_pictures(const Library *library, TextBuffer *text)
{
    const ImageStore *store = library->images;
    size_t bytes = fb_atlas_bytes(&store->atlas.pages);
    int count = 0;
    const ImageFile *file = NULL;
    for (int cursor = 0; (file = fb_next_image_file(store, &cursor)); count++)
        if (!file->image->whole.page)
            bytes += fb_surface_bytes(file->image->pixels);
    fb_append(text, "%d images %.1f MB, textures %.1f MB, %d sprites\n", count, megabytes(bytes),
              megabytes(fb_texture_bytes(&library->painter->sdl.textures)),
              fb_count_assets(&store->registry, &fb_still_type));
}

void fb_describe_library(const Library *library, TextBuffer *text)
{
    describe_pictures(library, text);
    size_t bytes = 0;
    int count = 0;
    const Asset *sound = NULL;
    for (int cursor = 0; (sound = fb_next_asset(&library->images->registry, &fb_sound_type, &cursor)); count++)
        bytes += fb_sample_bytes(((const Sound *)sound)->samples);
    fb_append(text, "%d sounds %.1f MB, %d fonts %.1f MB, %d sets", count, megabytes(bytes),
              fb_count_fonts(&library->fonts), megabytes(fb_font_bytes(&library->fonts)), library->sets.count);
}

bool FB_RegisterSound(FB_Engine *engine, const char *name, const char *file)
{
    World *world = fb_world_of(engine);
    return world && (fb_register_sound(&world->library.sounds, name, file) || fb_complain(world));
}

/* With no scene to hold it, the game does. */
static bool play_for_game(Library *library, const char *name, float volume)
{
    Sound *sound = NULL;
    bool ok = fb_play_sound(&library->sounds, name, volume, &sound);
    if (sound && !sound->asset.gameLoads)
        fb_hold_for_game(&sound->asset);
    return ok;
}

bool FB_PlaySound(FB_Engine *engine, const char *sound, float volume)
{
    World *world = fb_world_of(engine);
    if (!world)
        return false;
    FB_Scene *scene = fb_active_scene(world);
    bool ok =
        scene ? fb_play_scene_sound(&scene->assets, sound, volume) : play_for_game(&world->library, sound, volume);
    return ok || fb_complain(world);
}
