#include "Formats/Export/output_guard.h"

#include "Core/error.h"

/* A stamp holds the file's identity, so it also matches through links and where letter case does not matter. */
static const char *find_input(Source *const *sources, int count, uint64_t stamp)
{
    for (int i = 0; i < count; i++)
        for (int file = 0; file < sources[i]->watched.count; file++)
            if (sources[i]->watched.items[file].watch->stamp == stamp)
                return sources[i]->watched.items[file].watch->path;
    const ImageStore *store = count > 0 ? sources[0]->store : NULL;
    for (int i = 0; store && i < store->watcher.watches.count; i++)
        if (store->watcher.watches.items[i]->stamp == stamp)
            return store->watcher.watches.items[i]->path;
    return NULL;
}

bool fb_check_not_an_input(Source *const *sources, int count, const char *path)
{
    PathInfo info = fb_path_info(path);
    const char *input = info.kind == PATH_FILE ? find_input(sources, count, info.stamp) : NULL;
    return !input || FAIL("%s: writing it would destroy the input %s: choose another name", path, input);
}
