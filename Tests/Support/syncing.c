#include "Support/interposing.h"

#include "Support/syncing.h"
#include "Support/test.h"

#include <errno.h>
#include <unistd.h>

static bool replaced;
static int (*replacement)(void);

static void restore_syncing(void *unused)
{
    (void)unused;
    replaced = false;
}

void replace_syncing(int (*Sync)(void))
{
    replaced = true;
    replacement = Sync;
    defer(restore_syncing, NULL);
}

int fsync(int fd)
{
    FIND_REAL(fsync);
    if (!replaced)
        return Real(fd);
    errno = replacement ? replacement() : 0;
    return errno ? -1 : 0;
}
