#include "Formats/Export/output_guard.h"

#include "Core/error.h"

bool fb_check_not_an_input(const ImageStore *store, const char *path)
{
    const Watcher *watcher = &store->watcher;
    /* A stamp holds the file's identity, so it also matches through links and where letter case does not matter. */
    PathInfo info = fb_path_info(path);
    for (int i = 0; info.kind == PATH_FILE && i < watcher->watches.count; i++)
        if (watcher->watches.items[i]->stamp == info.stamp)
            return FAIL("%s: writing it would destroy the input %s: choose another name", path,
                        watcher->watches.items[i]->path);
    return true;
}
