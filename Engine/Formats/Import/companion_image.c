#include "Formats/Import/companion_image.h"

#include "Core/error.h"
#include "Core/paths.h"
#include "Core/text_buffer.h"
#include "Image/decode.h"

#include <string.h>

typedef struct Search {
    const Loader *loader;
    Files beside; /* rooted at the data file's folder */
    TextBuffer tried;
    bool failed;
} Search;

static bool is_file(const Files *files, const char *name, const char *referrer)
{
    char *path = fb_find_file(files, name, referrer);
    bool found = path && fb_file_info(files, path).kind == PATH_FILE;
    SDL_free(path);
    return found;
}

/* A missing place is watched, so that saving the image there brings a reload. */
static char *try_beside(Search *search, const char *name)
{
    if (is_file(&search->beside, name, NULL))
        return fb_join_path("", name);
    char *path = fb_join_path(search->beside.root, name);
    if (path && !strstr(search->tried.text, path))
        fb_append(&search->tried, "%s%s", search->tried.length ? ", " : "", path);
    search->failed |= !path || !fb_watch(search->loader, path);
    SDL_free(path);
    return NULL;
}

static char *try_stated(Search *search, const char *dataPath, const char *stated)
{
    char *name = fb_is_absolute_path(stated) ? NULL : try_beside(search, stated);
    if (!name && *fb_path_name(stated))
        name = try_beside(search, fb_path_name(stated));
    if (!name && is_file(search->loader->files, stated, dataPath))
        name = fb_join_path("", stated);
    return name;
}

/* hero.aseprite.json goes with hero.aseprite.png or hero.png. */
static char *try_own_stems(Search *search, const char *fileName)
{
    char *name = NULL;
    int length = (int)strlen(fileName);
    bool hasExtension = strchr(fileName, '.') != NULL;
    for (int end = length; !name && end > 0; end--) {
        if (hasExtension ? fileName[end] != '.' : end < length)
            continue;
        char *guess = fb_format("%.*s.png", end, fileName);
        name = guess ? try_beside(search, guess) : NULL;
        SDL_free(guess);
    }
    return name;
}

char *fb_find_companion_image(const Loader *loader, const char *dataPath, const char *stated, bool mayGuess)
{
    char tried[ERROR_CAPACITY];
    Search search = { loader,
                      { fb_path_folder(dataPath), loader->files->reader },
                      .tried = fb_text_buffer(tried, sizeof tried) };
    if (!search.beside.root)
        return NULL;
    bool isStated = stated && *stated;
    char *name = isStated ? try_stated(&search, dataPath, stated) : NULL;
    if (!name && mayGuess) {
        name = try_own_stems(&search, fb_path_name(dataPath));
        if (name && isStated)
            fb_add_problem(loader->problems, SEVERITY_WARNING, dataPath, NULL,
                           "its image \"%s\" was not found, so \"%s\" is used", stated, name);
    }
    fb_free_files(&search.beside);

    if (search.failed) {
        SDL_free(name);
        fb_set_memory_error();
        return NULL;
    }
    if (!name && isStated)
        fb_set_error("its image \"%s\" was not found (tried %s, the folders above and the asset root)", stated, tried);
    else if (!name)
        fb_set_error("its image was not found (tried %s)", *tried ? tried : "nothing: it names none");
    return name;
}

/* To be freed. */
static char *find_and_watch(const Import *import, const char *name)
{
    char *path = fb_find_file(import->loader->files, name, import->file->path);
    if (path && fb_watch(import->loader, path))
        return path;
    SDL_free(path);
    return NULL;
}

void *fb_load_companion(const Import *import, const char *name, size_t *size)
{
    char *path = find_and_watch(import, name);
    void *bytes = path ? fb_read_file(import->loader->files, path, size) : NULL;
    SDL_free(path);
    return bytes;
}

SDL_Surface *fb_read_companion_image(const Import *import, const char *name)
{
    char *path = find_and_watch(import, name);
    SDL_Surface *pixels = path ? fb_read_image(import->loader->files, path) : NULL;
    SDL_free(path);
    return pixels;
}

bool fb_measure_companion_image(const Import *import, const char *name, SDL_Point *size)
{
    char *path = find_and_watch(import, name);
    ImageHeader header = { 0 };
    bool ok = path && fb_read_image_header(import->loader->files, path, &header);
    SDL_free(path);
    *size = (SDL_Point){ header.width, header.height };
    return ok;
}
