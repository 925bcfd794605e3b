#include "Image/decode.h"

#include "Core/error.h"
#include "Core/memory.h"
#include "Image/image_header.h"
#include "Image/pixels.h"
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
    SDL_Surface *pixels = fb_take_as_rgba(stream ? Decode(stream) : NULL);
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

enum { TGA_CODING_AT = 2, TGA_BITS_AT = 16, TGA_COLOR = 2, TGA_GREY = 3, TGA_COMPRESSED = 8 };

static bool is_grey_with_alpha(const unsigned char *tga)
{
    return (tga[TGA_CODING_AT] & ~TGA_COMPRESSED) == TGA_GREY && tga[TGA_BITS_AT] == 16;
}

static SDL_Surface *SDLCALL load_pairs_as_grey_and_alpha(SDL_RWops *stream)
{
    SDL_Surface *pairs = IMG_LoadTGA_RW(stream);
    SDL_Surface *pixels = pairs ? fb_create_surface(pairs->w, pairs->h) : NULL;
    for (int y = 0; pixels && y < pixels->h; y++) {
        const Uint16 *row = (const Uint16 *)pairs->pixels + (ptrdiff_t)y * (pairs->pitch / 2);
        for (int x = 0; x < pixels->w; x++) {
            Uint8 grey = (Uint8)row[x];
            fb_pixel_row(pixels, y)[x] = (SDL_Color){ grey, grey, grey, (Uint8)(row[x] >> 8) };
        }
    }
    SDL_FreeSurface(pairs);
    return pixels;
}

/* SDL_image refuses these, but hands over the same two bytes a pixel unchanged if they are said to be a colour. */
static SDL_Surface *decode_grey_tga(const unsigned char *tga, size_t size)
{
    unsigned char *copy = fb_allocate(size, 1);
    if (!copy)
        return NULL;
    SDL_memcpy(copy, tga, size);
    copy[TGA_CODING_AT] = (tga[TGA_CODING_AT] & TGA_COMPRESSED) | TGA_COLOR;
    SDL_Surface *pixels = decode_with(load_pairs_as_grey_and_alpha, copy, size);
    SDL_free(copy);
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
    if (header.format == IMAGE_TGA && is_grey_with_alpha(bytes))
        return decode_grey_tga(bytes, size);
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

bool fb_read_image_header(const Files *files, const char *path, ImageHeader *header)
{
    size_t size = 0;
    void *bytes = fb_read_file(files, path, &size);
    if (!bytes)
        return false;
    bool ok = fb_check_not_lfs_pointer(bytes, size) && fb_check_image_header(bytes, size, header);
    SDL_free(bytes);
    return ok || FAIL_IN("%s", path);
}
