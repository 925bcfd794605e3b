#include "Image/decode.h"

#include "Core/error.h"
#include "Image/pixels.h"

#include <SDL_image.h>
#include <string.h>

static int64_t big_endian_32(const unsigned char *bytes)
{
    return (int64_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

/* SDL_image takes the memory that a header asks for before it finds that the pixels are not there. */
static bool check_claimed_size(const unsigned char *bytes, size_t size)
{
    if (size >= 24 && memcmp(bytes, "\x89PNG\r\n\x1A\n", 8) == 0)
        return fb_check_image_size(big_endian_32(bytes + 16), big_endian_32(bytes + 20));
    return true;
}

SDL_Surface *fb_decode_image(const void *bytes, size_t size)
{
    if (size == 0) {
        fb_set_error("the file is empty");
        return NULL;
    }
    if (!check_claimed_size(bytes, size))
        return NULL;

    SDL_Surface *stored = IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
    if (!stored) {
        fb_set_error("it is damaged, or not an image (%s)", IMG_GetError());
        return NULL;
    }
    SDL_Surface *pixels = NULL;
    if (fb_check_image_size(stored->w, stored->h)) {
        pixels = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0);
        if (!pixels)
            fb_set_error("its pixels cannot be converted (%s)", SDL_GetError());
    }
    SDL_FreeSurface(stored);
    return pixels;
}

SDL_Surface *fb_read_image(const Files *files, const char *path)
{
    size_t size = 0;
    void *bytes = fb_read_file(files, path, &size);
    if (!bytes)
        return NULL;
    SDL_Surface *pixels = fb_decode_image(bytes, size);
    SDL_free(bytes);
    if (!pixels)
        fb_prefix_error("%s", path);
    return pixels;
}
