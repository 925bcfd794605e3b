/*
 * Several files cannot be replaced in one move. So where a page would replace a file, which the old bank may need, the
 * whole is first written with spare names for its pages. From then on the old pages are free to be written over.
 */
#include "Formats/Export/bank_writing.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Core/platform.h"
#include "Formats/Export/output_guard.h"
#include "Formats/Json/json_writing.h"
#include "Image/png_file.h"

#include <string.h>

/* Of a page's name, in bytes, so that a spare name is never too long where the proper one is not. */
enum { MAX_SPARE_STEM = 200 };

typedef struct PageFile {
    char *path;
    char *sparePath; /* NULL if nothing is at `path` yet */
    char *newFile;   /* the one of those that is written first, with links followed */
    void *bytes;
    size_t size;
} PageFile;

/* Cutting may leave two pages the same stem, so each counts from its own number, in steps of them all. */
static char *find_spare_path(const char *path, int page, int pageCount)
{
    const char *name = fb_path_name(path);
    char stem[MAX_SPARE_STEM + 1];
    SDL_utf8strlcpy(stem, name, SDL_min(sizeof stem, strlen(name) - strlen(".png") + 1));
    for (int number = page + 1;; number += pageCount) {
        char *spare = fb_format("%.*s%s.new%d.png", (int)(name - path), path, stem, number);
        if (!spare || fb_path_info(spare).kind == PATH_MISSING)
            return spare;
        SDL_free(spare);
    }
}

/* The user did not choose the name, and a link of that name may lead to anything. */
static bool check_is_old_page(const char *path)
{
    static const char SIGNATURE[] = "\x89PNG";
    SDL_RWops *stream = fb_open_file(&(Files){ 0 }, path);
    if (!stream)
        return false;
    char start[sizeof SIGNATURE - 1];
    size_t length = SDL_RWread(stream, start, 1, sizeof start);
    SDL_RWclose(stream);
    return memcmp(start, SIGNATURE, length) == 0 ||
           FAIL("%s: it is not a PNG, and writing a page would destroy it: remove it or choose another name", path);
}

static const char *first_path(const PageFile *file)
{
    return file->sparePath ? file->sparePath : file->path;
}

static bool prepare_page(const Conversion *conversion, const Bank *bank, int page, PageFile *file)
{
    char *folder = fb_path_folder(bank->path);
    file->path = folder ? fb_join_path(folder, bank->pageNames.texts.items[page]) : NULL;
    SDL_free(folder);
    if (!file->path || !fb_check_not_an_input(conversion->store, file->path) || !fb_check_destination(file->path))
        return false;
    if (fb_path_info(file->path).kind != PATH_MISSING) {
        file->sparePath = check_is_old_page(file->path) ? find_spare_path(file->path, page, bank->pages.count) : NULL;
        if (!file->sparePath)
            return false;
    }
    file->newFile = fb_written_path(first_path(file));
    file->bytes = file->newFile ? fb_encode_png(bank->pages.items[page], &file->size) : NULL;
    return file->bytes != NULL;
}

static bool save_with_spare_names(const Bank *bank, const PageFile *files)
{
    Bank spare = { .json = json_deep_copy(bank->json) };
    const json_t *sheets = json_object_get(spare.json, "spritesheets");
    bool ok = spare.json || OUT_OF_MEMORY();
    for (size_t i = 0; ok && i < json_array_size(sheets); i++) {
        json_t *path = json_object_get(json_array_get(sheets, i), "path");
        uint32_t number = fb_find_name(&bank->pageNames, json_string_value(path));
        if (number && files[number - 1].sparePath)
            ok = fb_json_set_path(path, fb_path_name(files[number - 1].sparePath));
    }
    ok = ok && fb_save_bank(&spare, bank->path);
    json_decref(spare.json);
    return ok;
}

static bool write_without_replacing_pages(const Bank *bank, const PageFile *files)
{
    int written = 0;
    while (written < bank->pages.count &&
           fb_write_file(first_path(&files[written]), files[written].bytes, files[written].size))
        written++;
    bool ok = written == bank->pages.count && save_with_spare_names(bank, files);
    while (!ok && written)
        fb_try_remove_path(files[--written].newFile);
    return ok;
}

static bool move_to_proper_names(const Bank *bank, const PageFile *files)
{
    const PageFile *end = files + bank->pages.count;
    for (const PageFile *file = files; file < end; file++)
        if (file->sparePath && !fb_write_file(file->path, file->bytes, file->size))
            return false;
    if (!fb_save_bank(bank, bank->path))
        return false;
    for (const PageFile *file = files; file < end; file++)
        if (file->sparePath)
            fb_try_remove_path(file->newFile);
    return true;
}

bool fb_write_bank_and_pages(const Conversion *conversion, const Bank *bank)
{
    int count = bank->pages.count;
    PageFile *files = fb_allocate((size_t)count, sizeof *files);
    bool ok = files != NULL;
    bool hasSpares = false;
    for (int page = 0; ok && page < count; page++) {
        fb_report_progress(conversion->progress, "writing page", page + 1, count);
        ok = prepare_page(conversion, bank, page, &files[page]);
        hasSpares |= files[page].sparePath != NULL;
    }
    ok = ok && write_without_replacing_pages(bank, files);
    if (ok && hasSpares && !move_to_proper_names(bank, files))
        fb_add_problem(&conversion->findings->problems, SEVERITY_WARNING, bank->path, NULL,
                       "it is whole, but its pages have \".new\" in their names: %s", FB_GetError());

    for (int page = 0; files && page < count; page++) {
        SDL_free(files[page].path);
        SDL_free(files[page].sparePath);
        SDL_free(files[page].newFile);
        SDL_free(files[page].bytes);
    }
    SDL_free(files);
    return ok;
}
