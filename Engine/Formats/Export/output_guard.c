#include "Formats/Export/output_guard.h"

#include "Core/error.h"

bool fb_check_not_watched(const Watcher *watcher, const char *path)
{
    /* A stamp holds the file's identity, so it also matches through links and where letter case does not matter. */
    PathInfo info = fb_path_info(path);
    for (int i = 0; info.kind == PATH_FILE && i < watcher->watches.count; i++)
        if (watcher->watches.items[i]->stamp == info.stamp)
            return FAIL("%s: writing it would destroy the input %s: choose another name", path,
                        watcher->watches.items[i]->path);
    return true;
}

bool fb_check_not_an_input(Source *const *sources, int count, const char *path)
{
    for (int i = 0; i < count; i++)
        if (!fb_check_not_watched(&sources[i]->store->watcher, path))
            return false;
    return true;
}
