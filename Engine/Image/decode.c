#include "Image/decode.h"

#include "Core/error.h"
#include "Image/image_header.h"
#include "Image/png_file.h"

#include <SDL_image.h>

bool fb_check_not_lfs_pointer(const void *bytes, size_t size)
{
    static const char START[] = "version https://git-lfs";
    return size < sizeof START || SDL_memcmp(bytes, START, sizeof START - 1) != 0 ||
           FAIL("it is a Git LFS pointer, and not the file itself: run `git lfs pull`");
}

typedef SDL_Surface *SDLCALL Decoder(SDL_RWops *stream);

static SDL_Surface *decode_with(Decoder *Decode, const void *bytes, size_t size)
{
    fb_clear_sdl_error();
    SDL_RWops *stream = SDL_RWFromConstMem(bytes, (int)size);
    SDL_Surface *stored = stream ? Decode(stream) : NULL;
    SDL_Surface *pixels = stored;
    if (stored && stored->format->format != SDL_PIXELFORMAT_RGBA32) {
        pixels = SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_RGBA32, 0);
        SDL_FreeSurface(stored);
    }
    if (!pixels && fb_check_sdl_memory())
        fb_set_error("it is damaged, or cannot be decoded (%s)", SDL_GetError());
    if (stream)
        SDL_RWclose(stream);

    /* SDL_image passes over a GIF's picture that it has no memory for, and gives the next. */
    if (pixels && Decode == IMG_LoadGIF_RW && !fb_check_sdl_memory()) {
        SDL_FreeSurface(pixels);
        return NULL;
    }
    return pixels;
}

SDL_Surface *fb_decode_image(const void *bytes, size_t size)
{
    /* Each is named, because IMG_Load would also try decoders whose headers have not been checked. */
    static Decoder *const DECODERS[] = {
        [IMAGE_JPEG] = IMG_LoadJPG_RW,  [IMAGE_BMP] = IMG_LoadBMP_RW, [IMAGE_GIF] = IMG_LoadGIF_RW,
        [IMAGE_WEBP] = IMG_LoadWEBP_RW, [IMAGE_QOI] = IMG_LoadQOI_RW, [IMAGE_TGA] = IMG_LoadTGA_RW,
    };
    /* SDL_image takes the memory that a header asks for before it finds that the pixels are not there. */
    ImageHeader header;
    if (!fb_check_not_lfs_pointer(bytes, size) || !fb_check_image_header(bytes, size, &header))
        return NULL;
    if (header.format == IMAGE_PNG)
        return fb_decode_png(bytes, size);
    return decode_with(DECODERS[header.format], bytes, size);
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
