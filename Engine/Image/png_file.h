/* PNG files, where SDL_image alone would not do: it misreads colour keys, and writes straight over the old file. */
#ifndef FB_IMAGE_PNG_FILE_H
#define FB_IMAGE_PNG_FILE_H

#include <flipbook/base.h>

/* RGBA32, from a file that fb_check_image_header has passed. */
SDL_Surface *fb_decode_png(const void *bytes, size_t size);

/* A file's bytes, to be freed. */
void *fb_encode_png(const SDL_Surface *pixels, size_t *size);

/* Replaces the file in one move, as fb_write_file does. */
bool fb_write_png(const SDL_Surface *pixels, const char *path);

#endif
