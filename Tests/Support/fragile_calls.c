/*
 * These functions of SDL 2.26 or sdl2-compat, SDL_mixer 2.6 and jansson 2.14 crash or leak when one of their own
 * allocations fails, and there is no doing without them. The test program puts its own in front, which fail as a whole
 * or not at all.
 */
#include "Support/interposing.h"

#include "Support/failing_allocations.h"
#include "Support/lost_textures.h"

#include <SDL_mixer.h>
#include <SDL_ttf.h>
#include <jansson.h>
#include <stdlib.h>

#define AS_ONE_ALLOCATION(Type, Function, failure, ...) \
    FIND_REAL(Function);                                \
    if (!begin_one_allocation())                        \
        return failure;                                 \
    Type result = Real(__VA_ARGS__);                    \
    end_one_allocation();                               \
    return result

int SDL_InitSubSystem(Uint32 flags)
{
    AS_ONE_ALLOCATION(int, SDL_InitSubSystem, -1, flags);
}

int Mix_OpenAudio(int frequency, Uint16 format, int channels, int chunksize)
{
    AS_ONE_ALLOCATION(int, Mix_OpenAudio, -1, frequency, format, channels, chunksize);
}

int Mix_AllocateChannels(int numchans)
{
    AS_ONE_ALLOCATION(int, Mix_AllocateChannels, -1, numchans);
}

SDL_Window *SDL_CreateWindow(const char *title, int x, int y, int w, int h, Uint32 flags)
{
    AS_ONE_ALLOCATION(SDL_Window *, SDL_CreateWindow, NULL, title, x, y, w, h, flags);
}

SDL_Renderer *SDL_CreateRenderer(SDL_Window *window, int index, Uint32 flags)
{
    AS_ONE_ALLOCATION(SDL_Renderer *, SDL_CreateRenderer, NULL, window, index, flags);
}

SDL_Surface *SDL_CreateRGBSurface(Uint32 flags, int width, int height, int depth, Uint32 Rmask, Uint32 Gmask,
                                  Uint32 Bmask, Uint32 Amask)
{
    AS_ONE_ALLOCATION(SDL_Surface *, SDL_CreateRGBSurface, NULL, flags, width, height, depth, Rmask, Gmask, Bmask,
                      Amask);
}

SDL_Surface *SDL_CreateRGBSurfaceWithFormat(Uint32 flags, int width, int height, int depth, Uint32 format)
{
    AS_ONE_ALLOCATION(SDL_Surface *, SDL_CreateRGBSurfaceWithFormat, NULL, flags, width, height, depth, format);
}

SDL_Surface *SDL_CreateRGBSurfaceWithFormatFrom(void *pixels, int width, int height, int depth, int pitch,
                                                Uint32 format)
{
    AS_ONE_ALLOCATION(SDL_Surface *, SDL_CreateRGBSurfaceWithFormatFrom, NULL, pixels, width, height, depth, pitch,
                      format);
}

SDL_Surface *SDL_ConvertSurfaceFormat(SDL_Surface *src, Uint32 pixel_format, Uint32 flags)
{
    AS_ONE_ALLOCATION(SDL_Surface *, SDL_ConvertSurfaceFormat, NULL, src, pixel_format, flags);
}

SDL_Surface *SDL_LoadBMP_RW(SDL_RWops *src, int freesrc)
{
    AS_ONE_ALLOCATION(SDL_Surface *, SDL_LoadBMP_RW, NULL, src, freesrc);
}

int SDL_ConvertAudio(SDL_AudioCVT *cvt)
{
    AS_ONE_ALLOCATION(int, SDL_ConvertAudio, -1, cvt);
}

SDL_AudioStream *SDL_NewAudioStream(const SDL_AudioFormat src_format, const Uint8 src_channels, const int src_rate,
                                    const SDL_AudioFormat dst_format, const Uint8 dst_channels, const int dst_rate)
{
    AS_ONE_ALLOCATION(SDL_AudioStream *, SDL_NewAudioStream, NULL, src_format, src_channels, src_rate, dst_format,
                      dst_channels, dst_rate);
}

SDL_Renderer *SDL_CreateSoftwareRenderer(SDL_Surface *surface)
{
    AS_ONE_ALLOCATION(SDL_Renderer *, SDL_CreateSoftwareRenderer, NULL, surface);
}

static SDL_Texture *create_texture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h)
{
    AS_ONE_ALLOCATION(SDL_Texture *, SDL_CreateTexture, NULL, renderer, format, access, w, h);
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int w, int h)
{
    return track_texture(create_texture(renderer, format, access, w, h));
}

int SDL_RenderReadPixels(SDL_Renderer *renderer, const SDL_Rect *rect, Uint32 format, void *pixels, int pitch)
{
    AS_ONE_ALLOCATION(int, SDL_RenderReadPixels, -1, renderer, rect, format, pixels, pitch);
}

SDL_Surface *TTF_RenderGlyph32_Blended(TTF_Font *font, Uint32 ch, SDL_Color fg)
{
    AS_ONE_ALLOCATION(SDL_Surface *, TTF_RenderGlyph32_Blended, NULL, font, ch, fg);
}

/* This one has no way to fail, so the C library's stands in, as it does within SDL 2.26. */
void SDL_qsort(void *base, size_t nmemb, size_t size, int(SDLCALL *compare)(const void *, const void *))
{
    if (nmemb)
        qsort(base, nmemb, size, compare);
}

json_t *json_loads(const char *input, size_t flags, json_error_t *error)
{
    AS_ONE_ALLOCATION(json_t *, json_loads, NULL, input, flags, error);
}
