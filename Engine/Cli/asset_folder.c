#include "Cli/asset_folder.h"

#include "Cli/level_commands.h"
#include "Core/paths.h"
#include "Formats/Import/folder_walk.h"
#include "Formats/Import/plain_frames.h"

#include <string.h>

typedef ARRAY(const char *) Paths;

static bool is_animation_file(const char *name)
{
    return fb_has_any_extension(name, FB_LIST("json", "aseprite", "ase", "anim", "gif", "atlas", "xml", "tres"));
}

/* Sounds are not checked, but they show that the folder is not one of frames. */
static bool is_asset(const char *name)
{
    return is_animation_file(name) || fb_has_image_extension(name) ||
           fb_has_any_extension(name, FB_LIST("tmx", "tmj", "ldtk", "wav", "ogg", "mp3", "flac"));
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static bool is_foreign(const Inputs *inputs, const char *path)
{
    if (fb_has_any_extension(path, FB_LIST("xml", "tres")))
        return !fb_is_signed_animation_text(&inputs->store->files, path);
    return fb_has_extension(path, "json") && !fb_is_level_input(inputs, path) &&
           fb_is_foreign_json(&inputs->store->files, path);
}

static bool list_assets(Inputs *inputs, const char *folder, Paths *paths)
{
    const Files *files = &inputs->store->files;
    Names names = { 0 };
    bool ok = fb_find_files_under(&(Loader){ .files = files }, folder, is_asset, &names);
    for (int i = 0; ok && i < names.texts.count; i++) {
        char *joined = fb_join_path(folder, names.texts.items[i]);
        const char *path = fb_arena_string(&inputs->arena, joined);
        ok = path && (is_foreign(inputs, path) || ARRAY_PUSH(*paths, path));
        SDL_free(joined);
    }
    fb_free_names(&names);
    if (paths->count)
        SDL_qsort((void *)paths->items, (size_t)paths->count, sizeof *paths->items, compare_paths);
    return ok;
}

/* An image may be a backdrop, a frame or a sheet that code divides, so all that can be asked is that it decodes. */
static void check_image(Inputs *inputs, const char *path)
{
    /* A store of its own, so that a large game's images are not all in memory at once. */
    ImageStore *store = fb_create_image_store(NULL, (FB_AssetReader){ 0 });
    if (!store || !fb_load_found_image(store, path, (Palette){ 0 }))
        fb_report_failure(&inputs->findings.problems, path, NULL);
    fb_release_image_store(store);
}

bool fb_check_asset_folder(Inputs *inputs, const char *folder)
{
    if (fb_path_info(folder).kind != PATH_FOLDER)
        return false;
    Paths paths = { 0 };
    if (!list_assets(inputs, folder, &paths)) {
        fb_report_failure(&inputs->findings.problems, folder, NULL);
        ARRAY_FREE(paths);
        return true;
    }
    bool onlyImages = true;
    for (int i = 0; i < paths.count; i++)
        onlyImages = onlyImages && fb_has_image_extension(paths.items[i]);
    for (int i = 0; !onlyImages && i < paths.count; i++) {
        if (fb_is_level_input(inputs, paths.items[i]))
            fb_check_level_input(inputs, paths.items[i]);
        else if (is_animation_file(paths.items[i]))
            fb_destroy_source(fb_compile_input(inputs, paths.items[i]));
        else if (fb_has_image_extension(paths.items[i]))
            check_image(inputs, paths.items[i]);
    }
    ARRAY_FREE(paths);
    return !onlyImages;
}
