#include "Cli/new_game.h"

#include "Core/error.h"
#include "Core/files.h"
#include "Core/paths.h"

#include <string.h>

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
    bool ok = path && make_path(made, path, bytes, size);
    SDL_free(path);
    return ok;
}

static bool copy_file(MadePaths *made, const char *from, const char *to)
{
    size_t size = 0;
    void *bytes = fb_read_file(&(Files){ 0 }, from, &size);
    bool ok = bytes && make_path(made, to, bytes, size);
    SDL_free(bytes);
    return ok;
}

/* Copies what is in the folder `name` of `above`, with its folders, into one that exists. */
static bool copy_contents(MadePaths *made, const char *above, const char *name, const char *folder)
{
    Names entries = { 0 };
    char *source = fb_join_path(above, name);
    bool ok = source && fb_list_folder(source, &entries);
    for (int i = 0; ok && i < entries.texts.count; i++) {
        const char *entry = entries.texts.items[i];
        char *from = fb_join_path(source, entry);
        char *to = from ? fb_join_path(folder, entry) : NULL;
        if (!to)
            ok = false;
        else if (fb_path_info(from).kind == PATH_FOLDER)
            ok = make_folders(made, to) && copy_contents(made, source, entry, to);
        else
            ok = copy_file(made, from, to);
        SDL_free(to);
        SDL_free(from);
    }
    fb_free_names(&entries);
    SDL_free(source);
    return ok;
}

bool fb_write_new_game(const char *folder, const char *templates, const char *name, const char *pkgConfigFolder)
{
    MadePaths made = { 0 };
    bool ok = make_folders(&made, folder) && check_empty(folder);
    ok = ok && copy_contents(&made, templates, "Common", folder) && copy_contents(&made, templates, name, folder);
    ok = ok && write_into(&made, folder, ".flipbook-path", pkgConfigFolder, strlen(pkgConfigFolder));

    for (int i = made.count - 1; i >= 0; i--) {
        if (!ok)
            fb_remove_path(made.items[i]);
        SDL_free(made.items[i]);
    }
    ARRAY_FREE(made);
    return ok;
}
