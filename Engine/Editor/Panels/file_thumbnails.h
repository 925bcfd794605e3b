/* Small pictures of files, for the browser. */
#ifndef FB_EDITOR_PANELS_FILE_THUMBNAILS_H
#define FB_EDITOR_PANELS_FILE_THUMBNAILS_H

#include "Editor/editor.h"

enum { MOST_FILE_THUMBNAILS = 64 };

typedef struct FileThumbnail {
    uint64_t key; /* of the file's path and stamp */
    uint64_t usedAt;
    SDL_Texture *texture; /* NULL if it has no picture */
    SDL_Point size;
    char caption[48];
} FileThumbnail;

typedef struct Thumbnails {
    FileThumbnail files[MOST_FILE_THUMBNAILS];
    uint64_t uses;
    uint64_t restsUntil; /* after reading a file, so that a folder of large ones does not hold the window up */
} Thumbnails;

void fb_drop_thumbnails(Thumbnails *thumbnails);

/* At the room's right. Returns a few words about the file, which are "" until it has been read. */
const char *fb_draw_file_thumbnail(Editor *editor, const char *path, SDL_FRect room);

#endif
