#include "Cli/new_game.h"

#include "Core/error.h"
#include "Core/files.h"
#include "Core/paths.h"

#include <string.h>

static const char *const TEMPLATE_FILES[] = {
    ".gitignore",      "Makefile",         "README.md",       "players.txt",       "main.c", "hero.c", "hero.h",
    "Assets/coin.png", "Assets/hero.json", "Assets/hero.png", "Assets/meadow.png",
};

/* What has been put on the disk, in order, so that a failure can take it back. */
typedef ARRAY(char *) MadePaths;

/* Makes a file of these bytes, or a folder if there are none. */
static bool make_path(MadePaths *made, const char *path, const void *bytes, size_t size)
{
    char *copy = ARRAY_RESERVE(*made, made->count + 1) ? fb_copy_string(path) : NULL;
    if (!copy || !(bytes ? fb_write_file(path, bytes, size) : fb_make_folder(path))) {
        SDL_free(copy);
        return false;
    }
    made->items[made->count++] = copy;
    return true;
}

static bool make_folders(MadePaths *made, const char *path)
{
    if (!*path)
        return true;
    char *above = fb_path_folder(path);
    bool ok = above && (strcmp(above, path) == 0 || make_folders(made, above));
    SDL_free(above);
    if (!ok)
        return false;
    PathKind kind = fb_path_info(path).kind;
    if (kind == PATH_MISSING)
        return make_path(made, path, NULL, 0);
    return kind == PATH_FOLDER || FAIL("%s: it is a file, not a folder", path);
}

static bool check_empty(const char *folder)
{
    Names entries = { 0 };
    bool ok = fb_list_folder(folder, &entries) &&
              (entries.texts.count == 0 || FAIL("%s: the folder is not empty: it holds %s. Name a new or an empty one",
                                                folder, entries.texts.items[0]));
    fb_free_names(&entries);
    return ok;
}

static bool write_into(MadePaths *made, const char *folder, const char *name, const void *bytes, size_t size)
{
    char *path = fb_join_path(folder, name);
    char *above = path ? fb_path_folder(path) : NULL;
    bool ok = above && make_folders(made, above) && make_path(made, path, bytes, size);
    SDL_free(above);
    SDL_free(path);
    return ok;
}

static bool copy_into(MadePaths *made, const char *folder, const char *name, const char *templateFolder)
{
    size_t size = 0;
    char *source = fb_join_path(templateFolder, name);
    void *bytes = source ? fb_read_file(&(Files){ 0 }, source, &size) : NULL;
    bool ok = bytes && write_into(made, folder, name, bytes, size);
    SDL_free(bytes);
    SDL_free(source);
    return ok;
}

bool fb_write_new_game(const char *folder, const char *templateFolder, const char *pkgConfigFolder)
{
    MadePaths made = { 0 };
    bool ok = make_folders(&made, folder) && check_empty(folder);
    for (size_t i = 0; ok && i < SDL_arraysize(TEMPLATE_FILES); i++)
        ok = copy_into(&made, folder, TEMPLATE_FILES[i], templateFolder);
    ok = ok && write_into(&made, folder, ".flipbook-path", pkgConfigFolder, strlen(pkgConfigFolder));

    for (int i = made.count - 1; i >= 0; i--) {
        if (!ok)
            fb_remove_path(made.items[i]);
        SDL_free(made.items[i]);
    }
    ARRAY_FREE(made);
    return ok;
}
