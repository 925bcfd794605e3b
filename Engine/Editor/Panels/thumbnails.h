/* Small pictures of frames and of files. */
#ifndef FB_EDITOR_PANELS_THUMBNAILS_H
#define FB_EDITOR_PANELS_THUMBNAILS_H

#include "Animation/Set/clip.h"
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

/* A whole number, where the thing fits at all. */
float fb_fitting_scale(SDL_FPoint size, SDL_FPoint room);

/* One frame, placed so that all the clip's would fit the room, and stand as they do in play. */
void fb_draw_thumbnail(Editor *editor, const Clip *clip, FB_Facing facing, int frame, SDL_FRect room);

/* At the room's right. Returns a few words about the file, which are "" until it has been read. */
const char *fb_draw_file_thumbnail(Editor *editor, const char *path, SDL_FRect room);

#endif
