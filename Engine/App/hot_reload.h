/* Watches the files that an engine has loaded, by path, since editors save by replacing them. */
#ifndef FB_APP_HOT_RELOAD_H
#define FB_APP_HOT_RELOAD_H

#include "Scene/world.h"

typedef struct HotReload {
    bool enabled;
    bool unfinished; /* memory ran out in the latest reload */
    uint64_t polledAtMilliseconds;
    int64_t polledAtTicks;
    char problem[ERROR_CAPACITY]; /* why some file's old content is still running; "" if none is */
} HotReload;

/* Between steps. Most calls do nothing. */
void fb_poll_hot_reload(HotReload *reload, World *world);

#endif
