/* Turning an image file's bytes into pixels. */
#ifndef FB_IMAGE_DECODE_H
#define FB_IMAGE_DECODE_H

#include "Core/files.h"
#include "Image/image_header.h"

/* Fails for the few lines of text that a checkout without Git LFS has in place of any large file. */
bool fb_check_not_lfs_pointer(const void *bytes, size_t size);

/* RGBA32. The error gives the cause alone. */
SDL_Surface *fb_decode_image(const void *bytes, size_t size);

/* Reads a found file. The error begins with its path. */
SDL_Surface *fb_read_image(const Files *files, const char *path);

/* The same, for its header alone. */
bool fb_read_image_header(const Files *files, const char *path, ImageHeader *header);

#endif
