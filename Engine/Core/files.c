#include "Core/files.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Core/text_buffer.h"

#include <string.h>

static char *beside_executable(const char *root)
{
    fb_clear_sdl_error();
    char *folder = SDL_GetBasePath();
    if (!folder)
        fb_check_sdl_memory();
    char *path = folder ? fb_join_path(folder, root) : NULL;
    SDL_free(folder);
    return path;
}

static void report_missing_root(const char *root, const char *beside)
{
    MemoryMark mark = fb_mark_memory();
    char *working = fb_real_path(".");
    char *here = working ? fb_join_path(working, root) : NULL;
    const char *last = here ? here : root;
    bool differ = beside && strcmp(beside, last) != 0;
    if (fb_check_memory(mark))
        fb_set_error("the asset root \"%s\" is not a folder (tried %s%s%s)", root, differ ? beside : "",
                     differ ? ", " : "", last);
    SDL_free(here);
    SDL_free(working);
}

static char *find_root(const char *root)
{
    MemoryMark mark = fb_mark_memory();
    char *beside = beside_executable(root);
    if (beside && fb_path_info(beside).kind == PATH_FOLDER)
        return beside;
    char *path = fb_check_memory(mark) ? fb_join_path("", root) : NULL;
    if (path && fb_path_info(*path ? path : ".").kind != PATH_FOLDER) {
        report_missing_root(root, beside);
        SDL_free(path);
        path = NULL;
    }
    SDL_free(beside);
    return path;
}

bool fb_init_files(Files *files, const char *root, FB_AssetReader reader)
{
    bool onDisk = root && *root && !reader.Open;
    *files = (Files){ .root = onDisk ? find_root(root) : fb_join_path("", root ? root : ""), .reader = reader };
    return files->root != NULL;
}

void fb_free_files(Files *files)
{
    SDL_free(files->root);
    files->root = NULL;
}

static SDL_RWops *open_stream(const Files *files, const char *path)
{
    fb_clear_sdl_error();
    SDL_RWops *stream =
        files->reader.Open ? files->reader.Open(path, files->reader.userData) : SDL_RWFromFile(path, "rb");
    if (!stream && fb_check_sdl_memory())
        fb_set_error("it cannot be opened for reading");
    return stream;
}

PathInfo fb_file_info(const Files *files, const char *path)
{
    if (!files->reader.Open)
        return fb_path_info(path);
    SDL_RWops *stream = open_stream(files, path);
    if (!stream)
        return (PathInfo){ PATH_MISSING, 0 };
    SDL_RWclose(stream);
    return (PathInfo){ PATH_FILE, 0 };
}

static char *try_folder(FolderListings *listings, const Files *files, const char *folder, const char *name,
                        TextBuffer *tried)
{
    char *path = fb_join_path(folder, name);
    if (!path)
        return NULL;
    /* An archive has no folders to step out of. */
    if (files->reader.Open)
        fb_drop_parent_steps(path);
    if (*path &&
        (fb_file_info(files, path).kind != PATH_MISSING || (!files->reader.Open && fb_respell_case(listings, path))))
        return path;
    fb_append(tried, "%s%s", tried->length ? ", " : "", path);
    SDL_free(path);
    return NULL;
}

/* NULL at the top. On the disk a relative path goes on upwards from the working folder. */
static char *folder_above(const Files *files, const char *folder)
{
    char *real = files->reader.Open ? fb_copy_string(folder) : fb_real_path(*folder ? folder : ".");
    char *above = real ? fb_path_folder(real) : NULL;
    if (above && strcmp(above, real) == 0) {
        SDL_free(above);
        above = NULL;
    }
    SDL_free(real);
    return above;
}

char *fb_find_file_with(FolderListings *listings, const Files *files, const char *name, const char *referrer)
{
    if (!*name) {
        fb_set_error("the file name is empty");
        return NULL;
    }
    char places[ERROR_CAPACITY];
    TextBuffer tried = fb_text_buffer(places, sizeof places);
    char *path = NULL;
    MemoryMark mark = fb_mark_memory();

    char *folder = referrer && !fb_is_absolute_path(name) ? fb_path_folder(referrer) : NULL;
    while (folder) {
        path = try_folder(listings, files, folder, name, &tried);
        char *above = path ? NULL : folder_above(files, folder);
        SDL_free(folder);
        folder = above;
    }
    if (!path)
        path = try_folder(listings, files, files->root, name, &tried);
    /* A place that could not be tried may have had the file that was meant. */
    if (!fb_check_memory(mark)) {
        SDL_free(path);
        return NULL;
    }
    if (!path)
        fb_set_error("\"%s\" was not found (tried %s)", name, places);
    return path;
}

char *fb_find_file(const Files *files, const char *name, const char *referrer)
{
    FolderListings listings = { 0 };
    char *path = fb_find_file_with(&listings, files, name, referrer);
    fb_free_folder_listings(&listings);
    return path;
}

/* A stream need not know its size, so the limit is also watched on the way. */
static void *read_stream(SDL_RWops *stream, size_t *size)
{
    ARRAY(char) bytes = { 0 };
    Sint64 stated = SDL_RWsize(stream);
    int room = stated > 0 && stated <= MAX_FILE_BYTES ? (int)stated + 2 : 4096;

    while (stated <= MAX_FILE_BYTES && bytes.count <= MAX_FILE_BYTES) {
        if (!ARRAY_RESERVE(bytes, bytes.count + room)) {
            ARRAY_FREE(bytes);
            return NULL;
        }
        size_t got = SDL_RWread(stream, bytes.items + bytes.count, 1, (size_t)(bytes.capacity - bytes.count - 1));
        if (got == 0) {
            bytes.items[bytes.count] = '\0';
            *size = (size_t)bytes.count;
            return bytes.items;
        }
        bytes.count += (int)got;
        room = 2;
    }
    ARRAY_FREE(bytes);
    fb_set_error("it is larger than the limit of %d MiB", MAX_FILE_BYTES >> 20);
    return NULL;
}

SDL_RWops *fb_open_file(const Files *files, const char *path)
{
    PathKind kind = files->reader.Open ? PATH_FILE : fb_path_info(path).kind;
    if (kind != PATH_FILE) {
        fb_set_error("%s: %s", path, kind == PATH_MISSING ? "there is no such file" : "it is not an ordinary file");
        return NULL;
    }
    SDL_RWops *stream = open_stream(files, path);
    if (!stream)
        fb_prefix_error("%s", path);
    return stream;
}

void *fb_read_file(const Files *files, const char *path, size_t *size)
{
    SDL_RWops *stream = fb_open_file(files, path);
    if (!stream)
        return NULL;
    void *bytes = read_stream(stream, size);
    SDL_RWclose(stream);
    if (!bytes)
        fb_prefix_error("%s", path);
    return bytes;
}

/* A stamp holds the file's identity. */
bool fb_check_destination(const char *path)
{
    char *folder = fb_path_folder(path);
    bool ok = folder && (!*folder || fb_path_info(folder).kind == PATH_FOLDER ||
                         FAIL("%s: cannot write: there is no folder %s", path, folder));
    SDL_free(folder);
    return ok && fb_check_writable(path);
}

bool fb_is_same_file(const char *a, const char *b)
{
    PathInfo info = fb_path_info(a);
    return info.kind != PATH_MISSING && info.stamp == fb_path_info(b).stamp;
}
