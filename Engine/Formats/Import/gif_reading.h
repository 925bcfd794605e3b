/* Going through a GIF's frames with giflib. Each is a patch, laid over what the earlier ones have left. */
#ifndef FB_FORMATS_IMPORT_GIF_READING_H
#define FB_FORMATS_IMPORT_GIF_READING_H

#include "Core/bytes.h"

#include <gif_lib.h>

enum { GIF_NO_LOOP_BLOCK = -1 };

/* It must stay where it is while it is open. */
typedef struct GifReader {
    ByteReader input;
    GifFileType *gif;
    int loopCount;                /* as far as it has read */
    SDL_Rect patch;               /* the current one, which may reach past the canvas */
    GraphicsControlBlock control; /* and its delay, disposal and transparent colour */
    bool lacksTrailer;            /* the file ended after a whole patch */
} GifReader;

typedef enum GifProgress { GIF_AT_PATCH, GIF_AT_END, GIF_FAILED } GifProgress;

/* Close it even if this fails. */
bool fb_open_gif(GifReader *reader, const unsigned char *bytes, size_t size);
void fb_close_gif(GifReader *reader);

/* Each patch must be skipped or painted before the next. */
GifProgress fb_next_gif_patch(GifReader *reader);
bool fb_skip_gif_patch(GifReader *reader);

/* Onto a surface that holds that area of the canvas. The rest of the patch is dropped. */
bool fb_paint_gif_patch(GifReader *reader, SDL_Surface *pixels, SDL_Rect area);

#endif
