/* A folder of numbered images. Those in folders within it have that path in their names: walk/1.png is of "walk". */
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/folder_walk.h"
#include "Formats/Import/gif_reading.h"
#include "Formats/Import/picture_importers.h"
#include "Formats/Import/plain_frames.h"

#include <string.h>

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const NamedFrame *)a)->name, ((const NamedFrame *)b)->name);
}

static bool is_animated_gif(const Import *import, const char *name)
{
    size_t size = 0;
    char *path = fb_has_extension(name, "gif") ? fb_join_path(import->file->path, name) : NULL;
    unsigned char *bytes = path ? fb_read_file(import->loader->files, path, &size) : NULL;
    GifReader reader = { 0 };
    bool animated = bytes && fb_open_gif(&reader, bytes, size) && fb_next_gif_patch(&reader) == GIF_AT_PATCH &&
                    fb_skip_gif_patch(&reader) && fb_next_gif_patch(&reader) == GIF_AT_PATCH;
    fb_close_gif(&reader);
    SDL_free(bytes);
    SDL_free(path);
    return animated;
}

/* A strip or a GIF for each animation would otherwise load without a word, and stand still. */
static void warn_of_whole_animations(const Import *import, const NamedFrame *frames, int count)
{
    static const char REMEDY[] = "Where each file is a whole animation, join them with `flipbook convert FILE... -o "
                                 "hero.json`, or list them with names in a bank's \"imports\"";
    Problems *problems = import->loader->problems;
    for (int i = 0; i < count; i++) {
        if (is_animated_gif(import, frames[i].name)) {
            fb_add_problem(problems, SEVERITY_WARNING, import->file->path, NULL,
                           "\"%s\" is animated, but each image in a folder is one frame. %s", frames[i].name, REMEDY);
            return;
        }
    }
    if (import->sequenceNames.texts.count == count)
        fb_add_problem(problems, SEVERITY_WARNING, import->file->path, NULL,
                       "nothing in it moves: each image in a folder is one frame, and none are numbered as walk_1.png "
                       "and walk_2.png are. %s",
                       REMEDY);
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
    if (ok)
        warn_of_whole_animations(import, frames, count);
    for (int i = 0; frames && i < count; i++)
        json_decref(frames[i].frame);
    SDL_free(frames);
    return ok;
}

static bool fill_from_folder(Import *import)
{
    Names images = { 0 };
    bool ok = fb_find_files_under(import->loader, import->file->path, fb_has_image_extension, &images) &&
              import_images(import, &images);
    fb_free_names(&images);
    return ok;
}

const Importer fb_folder_importer = { "folder of images", CONTENT_FOLDER, NULL, fill_from_folder };
