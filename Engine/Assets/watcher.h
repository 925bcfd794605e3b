/*
 * Watching files and folders, by path, since editors save by replacing them. The watcher looks at the disk, a few
 * files at a time if need be, so that asking whether one has changed costs nothing.
 */
#ifndef FB_ASSETS_WATCHER_H
#define FB_ASSETS_WATCHER_H

#include "Core/files.h"

typedef struct Watch {
    struct Watcher *watcher; /* NULL once that is gone */
    int uses;
    int index;            /* in the watcher's list */
    uint64_t stamp;       /* of the file as it was read */
    uint64_t latestStamp; /* when the watcher last looked */
    char path[];
} Watch;

/* Zeroed but for `files`, it is empty. */
typedef struct Watcher {
    const Files *files;
    ARRAY(Watch *) watches;
    int next;       /* where the round goes on; 0 between rounds */
    bool sawChange; /* in this round, or in the one that has just ended */
} Watcher;

/* Call it before reading the file, which may be missing. The caller gets a use. */
Watch *fb_watch_file(Watcher *watcher, const char *path);
Watch *fb_retain_watch(Watch *watch);

/* Takes NULL. */
void fb_release_watch(Watch *watch);

/* As far as the watcher has seen. */
static inline bool fb_has_changed(const Watch *watch)
{
    return watch->latestStamp != watch->stamp;
}

/* Looks at this one now, and says whether it has changed. */
bool fb_check_watch(Watch *watch);

/* Looks at up to `most` more files. True if that ends a round of them all. */
bool fb_poll_watcher(Watcher *watcher, int most);

/* A whole round at once. */
void fb_check_all_watches(Watcher *watcher);

void fb_free_watcher(Watcher *watcher);

#endif
