/* A folder of numbered images. Those in folders within it have that path in their names: walk/1.png is of "walk". */
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/picture_importers.h"
#include "Formats/Import/plain_frames.h"

#include <string.h>

enum { MAX_FOLDERS = 4096 };

typedef struct Walk {
    const Import *import;
    Names folders;     /* still to be listed, or done; from the imported one, which is "" */
    Names realFolders; /* so that a link back upwards is not followed for ever */
    Names images;
} Walk;

/* These include the "._walk1.png" that macOS leaves on other systems' disks. */
static bool is_hidden(const char *entry)
{
    return entry[0] == '.';
}

/* By the names alone, since asking the system about each file takes far longer. */
static bool check_image_count(const Walk *walk, const Names *entries)
{
    int64_t count = walk->images.texts.count;
    for (int i = 0; i < entries->texts.count; i++)
        count += !is_hidden(entries->texts.items[i]) && fb_has_image_extension(entries->texts.items[i]);
    return fb_check_import_frames(count);
}

static bool visit_entry(Walk *walk, const char *folder, const char *entry)
{
    if (is_hidden(entry))
        return true;
    char *name = fb_join_path(folder, entry);
    char *path = name ? fb_join_path(walk->import->file->path, name) : NULL;
    bool ok = path != NULL;
    if (ok && fb_path_info(path).kind == PATH_FOLDER)
        ok = fb_add_name(&walk->folders, name) && (walk->folders.texts.count <= MAX_FOLDERS ||
                                                   FAIL("it holds more than the limit of %d folders", MAX_FOLDERS));
    else if (ok && fb_has_image_extension(entry))
        ok = fb_add_name(&walk->images, name) != 0;
    SDL_free(path);
    SDL_free(name);
    return ok;
}

static bool visit_folder(Walk *walk, const char *folder)
{
    char *path = fb_join_path(walk->import->file->path, folder);
    char *real = path && fb_watch(walk->import->loader, path) ? fb_real_path(path) : NULL;
    Names entries = { 0 };
    bool ok = real && (fb_find_name(&walk->realFolders, real) ||
                       (fb_add_name(&walk->realFolders, real) && fb_list_folder(path, &entries)));
    ok = ok && check_image_count(walk, &entries);
    for (int i = 0; ok && i < entries.texts.count; i++)
        ok = visit_entry(walk, folder, entries.texts.items[i]);
    fb_free_names(&entries);
    SDL_free(real);
    SDL_free(path);
    return ok;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const NamedFrame *)a)->name, ((const NamedFrame *)b)->name);
}

static bool import_images(Import *import, const Names *images)
{
    int count = images->texts.count;
    if (count == 0)
        return FAIL("the folder holds no images");
    NamedFrame *frames = fb_allocate((size_t)count, sizeof *frames);
    bool ok = frames != NULL;
    for (int i = 0; ok && i < count; i++) {
        const char *name = images->texts.items[i];
        frames[i] = (NamedFrame){ name, json_pack("{s:o}", "path", json_string_nocheck(name)) };
        ok = frames[i].frame || OUT_OF_MEMORY();
    }
    if (ok) {
        SDL_qsort(frames, (size_t)count, sizeof *frames, compare_names);
        ok = fb_import_numbered_frames(import, frames, count, NULL);
    }
    for (int i = 0; frames && i < count; i++)
        json_decref(frames[i].frame);
    SDL_free(frames);
    return ok;
}

static bool fill_from_folder(Import *import)
{
    Walk walk = { .import = import };
    bool ok = fb_add_name(&walk.folders, "");
    for (int i = 0; ok && i < walk.folders.texts.count; i++)
        ok = visit_folder(&walk, walk.folders.texts.items[i]);
    ok = ok && import_images(import, &walk.images);
    fb_free_names(&walk.folders);
    fb_free_names(&walk.realFolders);
    fb_free_names(&walk.images);
    return ok;
}

const Importer fb_folder_importer = { "folder of images", CONTENT_FOLDER, NULL, fill_from_folder };
