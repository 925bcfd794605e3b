/*
 * A folder of strips, of numbered frames, or of both. Those in folders within it have that path in their names:
 * walk/1.png is of "walk".
 */
#include "Core/error.h"
#include "Core/paths.h"
#include "Formats/Import/cut_import.h"
#include "Formats/Import/folder_strips.h"
#include "Formats/Import/folder_walk.h"
#include "Formats/Import/gif_reading.h"
#include "Formats/Import/name_hints.h"
#include "Formats/Import/plain_frames.h"
#include "Image/image_header.h"

static bool is_animated(const Import *import, const char *path)
{
    size_t size = 0;
    bool mayBe = fb_has_extension(path, "gif") || fb_has_extension(path, "png");
    unsigned char *bytes = mayBe ? fb_read_file(import->loader->files, path, &size) : NULL;
    if (bytes && fb_is_animated_png(bytes, size)) {
        SDL_free(bytes);
        return true;
    }
    GifReader reader = { 0 };
    bool animated = bytes && fb_open_gif(&reader, bytes, size) && fb_next_gif_patch(&reader) == GIF_AT_PATCH &&
                    fb_skip_gif_patch(&reader) && fb_next_gif_patch(&reader) == GIF_AT_PATCH;
    fb_close_gif(&reader);
    SDL_free(bytes);
    return animated;
}

/* A GIF for each animation, or strips that were not seen to be, would otherwise load without a word and stand still. */
static void warn_of_stillness(const Import *import, const FolderImages *images)
{
    bool anyMoves = false;
    for (const FolderImage *image = images->items; image < images->items + images->count; image++) {
        anyMoves |= image->isStrip || !image->isAlone;
        if (!is_animated(import, image->path))
            continue;
        if (fb_has_extension(image->path, "png")) {
            fb_json_warning(
                import->root,
                "\"%s\" is an animated PNG (APNG), and gives only its still image: export a strip or numbered images",
                image->name);
        } else {
            fb_json_warning(import->root,
                            "\"%s\" is animated, but a GIF in a folder is one frame. Where each file is a whole "
                            "animation, %s",
                            image->name, fb_advise(import->loader, REMEDY_SEPARATE_FILES).text);
        }
        return;
    }
    if (!anyMoves && import->file->cut != FB_CUT_NONE)
        fb_json_warning(import->root,
                        "nothing in it moves: no image was seen to be a strip, and none are numbered as walk_1.png and "
                        "walk_2.png are. If each holds several frames, %s",
                        fb_advise(import->loader, REMEDY_FRAME_SIZE).text);
}

static bool import_strip(Import *import, const FolderImage *image)
{
    /* Its cut depends on its pixels, so the folder is read again when it is saved. */
    if (!fb_watch(import->loader, image->path))
        return false;
    char *name = fb_name_without_hint(image->name);
    json_t *id = name ? fb_json_new_text(image->name) : NULL;
    bool ok = id && fb_import_cut(import, image->cut, json_string_value(id), image->name, name);
    json_decref(id);
    SDL_free(name);
    return ok;
}

static bool import_frames(Import *import, Arena *arena, const FolderImage *series, int count)
{
    NamedFrame *frames = ARENA_NEW(arena, NamedFrame, count);
    if (!frames)
        return false;
    for (int i = 0; i < count; i++)
        frames[i] = (NamedFrame){ series[i].name, json_pack("{s:o}", "path", json_string_nocheck(series[i].name)) };
    bool ok = fb_import_numbered_frames(import, frames, count, NULL);
    for (int i = 0; i < count; i++)
        json_decref(frames[i].frame);
    return ok;
}

static bool import_images(Import *import, FolderImages *images)
{
    if (images->count == 0)
        return FAIL("the folder holds no images");
    if (!fb_find_strips(images))
        return false;
    int64_t frames = 0;
    for (int first = 0, end = 0; first < images->count; first = end) {
        const FolderImage *image = &images->items[first];
        end = image->isStrip ? first + 1 : fb_end_of_series(images, first);
        frames += image->isStrip ? fb_count_cut_frames(image->cut) : end - first;
        if (!fb_check_import_frames(frames))
            return false;
        bool ok =
            image->isStrip ? import_strip(import, image) : import_frames(import, &images->arena, image, end - first);
        if (!ok)
            return false;
    }
    warn_of_stillness(import, images);
    return true;
}

static bool fill_from_folder(Import *import)
{
    Names names = { 0 };
    FolderImages images = { 0 };
    bool listed =
        import->images || fb_find_files_under(import->loader, import->file->path, fb_has_image_extension, &names);
    bool ok = listed &&
              fb_list_folder_images(import->loader, import->file, import->images ? import->images : &names, &images) &&
              import_images(import, &images);
    fb_free_folder_images(&images);
    fb_free_names(&names);
    return ok;
}

const Importer fb_folder_importer = { "folder of images", CONTENT_FOLDER, NULL, fill_from_folder };
