/* Paths as text. Results use forward slashes, and are to be freed. */
#ifndef FB_CORE_PATHS_H
#define FB_CORE_PATHS_H

#include "Core/memory.h"

/* Takes such a result, which may be NULL, and gives a copy that is freed with the arena instead. */
const char *fb_keep_path(Arena *arena, char *path);

bool fb_is_absolute_path(const char *path);

/* `name` under `folder`, unless it is absolute; "." parts and doubled slashes are dropped. */
char *fb_join_path(const char *folder, const char *name);

/* Makes "a/../b" into "b", in place, in a joined path. Only right where there are no symbolic links. */
void fb_drop_parent_steps(char *path);

/* The way from a folder to a file, such as "../b/c.png". Both are real paths. To another drive it is `path`. */
char *fb_relative_path(const char *folder, const char *path);

/* All before the last part: "" for a bare name. A root, such as "/" or "C:/", is its own folder. */
char *fb_path_folder(const char *path);

/* The last part, within `path`. */
const char *fb_path_name(const char *path);

/* "walk" for "art/walk.png". */
char *fb_path_stem(const char *path);

/* Whether it ends in a dot and this, in any letter case. */
bool fb_has_extension(const char *path, const char *extension);
bool fb_has_any_extension(const char *path, const char *const *extensions);

#endif
