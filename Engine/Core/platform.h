/* All that differs between operating systems. Paths are UTF-8. */
#ifndef FB_CORE_PLATFORM_H
#define FB_CORE_PLATFORM_H

#include "Core/names.h"

#include <stdio.h>

typedef enum PathKind { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER } PathKind;

typedef struct PathInfo {
    PathKind kind;
    uint64_t stamp; /* changes when the file is written or replaced; 0 while it is missing */
} PathInfo;

PathInfo fb_path_info(const char *path);

/* Adds the folder's entries, without "." and "..", in no particular order. */
bool fb_list_folder(const char *path, Names *entries);

/* One level only. A folder that is already there is fine. */
bool fb_make_folder(const char *path);

/* A file, a symbolic link or an empty folder. */
bool fb_remove_path(const char *path);

/* The same, but it leaves the error alone, for clearing up. */
bool fb_try_remove_path(const char *path);

/* The absolute path with links followed and forward slashes, to be freed; NULL if there is no such file. */
char *fb_real_path(const char *path);

/* The length of a leading "//server/share" on Windows. Elsewhere two slashes are as good as one, and it is 0. */
size_t fb_share_length(const char *path);

/* fopen(path, "rb"), which on Windows would not take UTF-8. A failure is in errno. */
FILE *fb_open_to_read(const char *path);

/* Fails if what is at the path is not a file that may be replaced. Nothing there is fine. */
bool fb_check_writable(const char *path);

/* Where writing to the path leads, through symbolic links, even if no file is there yet. To be freed. */
char *fb_written_path(const char *path);

/* Replaces that file in one move, with its mode, owner and group if it can. A failure leaves the old one whole. */
bool fb_write_file(const char *path, const void *bytes, size_t size);

/* Held until it is unlocked or the program ends, however it ends. */
typedef struct FileLock {
    intptr_t handle;
} FileLock;

/* Makes the file if need be. Fails at once if another holds it. */
bool fb_lock_file(const char *path, FileLock *lock);
void fb_unlock_file(FileLock lock);

/* For a command's main, once: the console shows UTF-8, and piped input arrives unchanged. */
void fb_prepare_standard_streams(void);

/* False only where nothing could show a window. Asking SDL there makes Wayland's library print an error. */
bool fb_may_have_display(void);

/* False only where the system is known to have none, and OpenGL would be emulated. */
bool fb_may_have_gpu(void);

#endif
