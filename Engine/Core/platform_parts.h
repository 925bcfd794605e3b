/* Between platform.c and the file for each kind of system, platform_posix.c and platform_windows.c. */
#ifndef FB_CORE_PLATFORM_PARTS_H
#define FB_CORE_PLATFORM_PARTS_H

#include "Core/error.h"
#include "Core/paths.h"
#include "Core/platform.h"

#include <string.h>

bool fb_make_new_folder(const char *path);
bool fb_check_permission(const char *path);

/* Where a path with no file leads, to be freed. */
char *fb_follow_dangling_link(const char *path);

/* `target` is where `path` leads. Errors name `path`. */
bool fb_replace_file(const char *path, const char *target, const void *bytes, size_t size);

enum { MAX_TEMPORARY_TRIES = 100 };

static inline bool fb_add_folder_entry(Names *entries, const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || fb_add_name(entries, name);
}

/* Beside the target, because a rename is only atomic within one file system. The target's name may be too long. */
static inline char *fb_temporary_name(const char *target, unsigned long process, int attempt)
{
    int folderLength = (int)(fb_path_name(target) - target);
    return fb_format("%.*sflipbook-%lu-%d.tmp", folderLength, target, process, attempt);
}

#endif
