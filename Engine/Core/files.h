/* Finding and reading a game's files, on the disk or through its own reader. */
#ifndef FB_CORE_FILES_H
#define FB_CORE_FILES_H

#include "Core/letter_case.h"
#include "Core/platform.h"

enum { MAX_FILE_BYTES = 128 << 20 };

typedef struct Files {
    char *root; /* "" is the working folder */
    FB_AssetReader reader;
} Files;

/* A relative root is looked for beside the executable, then from the working folder. NULL is the working folder. */
bool fb_init_files(Files *files, const char *root, FB_AssetReader reader);
void fb_free_files(Files *files);

/* Through a reader there are no folders, and every stamp is 0. */
PathInfo fb_file_info(const Files *files, const char *path);

/*
 * The path of a file or folder, to be freed. If `referrer`, the path of the file that names it, is given, it is tried
 * beside that and from each folder above; then under the root. Backslashes work, and so does other letter case when
 * one file alone matches. The error lists the places tried.
 */
char *fb_find_file(const Files *files, const char *name, const char *referrer);

/* The same, for one search of many. */
char *fb_find_file_with(FolderListings *listings, const Files *files, const char *name, const char *referrer);

/* A found file, to be closed. */
SDL_RWops *fb_open_file(const Files *files, const char *path);

/* A found file's bytes with a zero after them, to be freed. */
void *fb_read_file(const Files *files, const char *path, size_t *size);

/* Fails unless the path is in a folder of the disk, and is new or a file that may be replaced. */
bool fb_check_destination(const char *path);

/* On the disk, under any names. False if either is missing. */
bool fb_is_same_file(const char *a, const char *b);

#endif
