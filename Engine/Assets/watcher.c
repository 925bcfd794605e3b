#include "Assets/watcher.h"

#include <string.h>

Watch *fb_watch_file(Watcher *watcher, const char *path)
{
    if (!ARRAY_RESERVE(watcher->watches, watcher->watches.count + 1))
        return NULL;
    size_t size = strlen(path) + 1;
    Watch *watch = fb_allocate(1, sizeof *watch + size);
    if (!watch)
        return NULL;
    memcpy(watch->path, path, size);
    watch->watcher = watcher;
    watch->uses = 1;
    watch->index = watcher->watches.count++;
    watch->stamp = watch->latestStamp = fb_file_info(watcher->files, path).stamp;
    watcher->watches.items[watch->index] = watch;
    return watch;
}

Watch *fb_retain_watch(Watch *watch)
{
    watch->uses++;
    return watch;
}

void fb_release_watch(Watch *watch)
{
    if (!watch || --watch->uses > 0)
        return;

    /* The one that fills the gap may miss this round, and is seen in the next. */
    Watcher *watcher = watch->watcher;
    if (watcher) {
        Watch *last = watcher->watches.items[--watcher->watches.count];
        last->index = watch->index;
        watcher->watches.items[watch->index] = last;
    }
    SDL_free(watch);
}

bool fb_check_watch(Watch *watch)
{
    if (watch->watcher)
        watch->latestStamp = fb_file_info(watch->watcher->files, watch->path).stamp;
    return fb_has_changed(watch);
}

bool fb_poll_watcher(Watcher *watcher, int most)
{
    if (watcher->next == 0)
        watcher->sawChange = false;
    for (int i = 0; i < most && watcher->next < watcher->watches.count; i++)
        watcher->sawChange |= fb_check_watch(watcher->watches.items[watcher->next++]);
    if (watcher->next < watcher->watches.count)
        return false;
    watcher->next = 0;
    return true;
}

void fb_check_all_watches(Watcher *watcher)
{
    watcher->next = 0;
    fb_poll_watcher(watcher, watcher->watches.count);
}

void fb_free_watcher(Watcher *watcher)
{
    for (int i = 0; i < watcher->watches.count; i++)
        watcher->watches.items[i]->watcher = NULL;
    ARRAY_FREE(watcher->watches);
}
