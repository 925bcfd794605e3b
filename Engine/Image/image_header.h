/* What an image file says about itself, read without decoding it. */
#ifndef FB_IMAGE_IMAGE_HEADER_H
#define FB_IMAGE_IMAGE_HEADER_H

#include <flipbook/base.h>

typedef enum ImageFormat { IMAGE_PNG, IMAGE_JPEG, IMAGE_BMP, IMAGE_GIF, IMAGE_WEBP, IMAGE_QOI, IMAGE_TGA } ImageFormat;

typedef struct ImageHeader {
    ImageFormat format;
    int width, height;
} ImageHeader;

/* Whether the bytes begin as some kind of image does, even a kind that is refused. */
bool fb_looks_like_image(const void *bytes, size_t size);

/* Whether it is an APNG of several frames. Decoding one gives its still image. */
bool fb_is_animated_png(const void *bytes, size_t size);

/* Fails if the kind is not one that is read, or if the size that it claims is past the limit or cannot be there. */
bool fb_check_image_header(const void *bytes, size_t size, ImageHeader *header);

#endif
