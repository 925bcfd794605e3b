/* Writes an animated GIF. Nothing reaches the disk until it is finished, and then it does so whole. */
#ifndef FB_IMAGE_GIF_WRITER_H
#define FB_IMAGE_GIF_WRITER_H

#include <flipbook/base.h>

typedef struct GifWriter GifWriter;

typedef struct GifDef {
    int width, height; /* of the frames that are given */
    int scale;         /* each pixel becomes a square of this side */
    int plays;         /* 0: for ever */
    bool transparent;  /* keep what is under half opaque clear. Otherwise alpha is not read, and the file is smaller */
} GifDef;

GifWriter *fb_create_gif_writer(GifDef def);

/* An RGBA32 picture, shown for that many hundredths of a second. Past 255 colours, the nearest are merged. */
bool fb_add_gif_frame(GifWriter *writer, const SDL_Surface *picture, int hundredths);

bool fb_finish_gif(GifWriter *writer, const char *path);
void fb_destroy_gif_writer(GifWriter *writer);

#endif
