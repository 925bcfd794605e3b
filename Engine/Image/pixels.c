#include "Image/pixels.h"

#include "Core/error.h"

#include <string.h>

bool fb_check_image_size(int64_t width, int64_t height)
{
    if (width < 1 || height < 1)
        return FAIL("a picture of %lldx%lld has no pixels", (long long)width, (long long)height);
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE || width * height > MAX_IMAGE_PIXELS)
        return FAIL("a picture of %lldx%lld is past the limit of %d pixels a side and %d in all", (long long)width,
                    (long long)height, MAX_IMAGE_SIDE, MAX_IMAGE_PIXELS);
    return true;
}

SDL_Surface *fb_create_surface(int width, int height)
{
    if (!fb_check_image_size(width, height))
        return NULL;
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    if (!surface)
        fb_set_memory_error();
    return surface;
}

SDL_Surface *fb_take_as_rgba(SDL_Surface *surface)
{
    if (!surface)
        return NULL;

    /* sdl2-compat before 2.32.64 leaks a QOI's pixels unless some call, such as this, tells it who owns them. */
    SDL_SetSurfaceRLE(surface, 0);
    if (surface->format->format == SDL_PIXELFORMAT_RGBA32)
        return surface;
    SDL_Surface *converted = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(surface);
    return converted;
}

void fb_copy_pixels(const SDL_Surface *from, SDL_Rect rect, bool rotated, SDL_Surface *to, SDL_Point at)
{
    for (int y = 0; y < rect.h; y++) {
        const SDL_Color *row = fb_pixel_row(from, rect.y + y) + rect.x;
        if (!rotated)
            memcpy(fb_pixel_row(to, at.y + y) + at.x, row, (size_t)rect.w * sizeof *row);
        for (int x = 0; rotated && x < rect.w; x++)
            fb_pixel_row(to, at.y + rect.w - 1 - x)[at.x + y] = row[x];
    }
}

SDL_Surface *fb_crop_surface(const SDL_Surface *from, SDL_Rect rect, bool rotated)
{
    SDL_Surface *part = fb_create_surface(rotated ? rect.h : rect.w, rotated ? rect.w : rect.h);
    if (part)
        fb_copy_pixels(from, rect, rotated, part, (SDL_Point){ 0, 0 });
    return part;
}

SDL_Rect fb_visible_part(const SDL_Surface *surface, SDL_Rect rect)
{
    SDL_Point low = { rect.x + rect.w, rect.y + rect.h };
    SDL_Point high = { rect.x, rect.y };
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const SDL_Color *row = fb_pixel_row(surface, y);
        int left = rect.x;
        int right = rect.x + rect.w;
        while (left < right && !row[left].a)
            left++;
        while (left < right && !row[right - 1].a)
            right--;
        if (left < right) {
            low = (SDL_Point){ SDL_min(low.x, left), SDL_min(low.y, y) };
            high = (SDL_Point){ SDL_max(high.x, right), y + 1 };
        }
    }
    return low.x < high.x ? (SDL_Rect){ low.x, low.y, high.x - low.x, high.y - low.y } : (SDL_Rect){ 0 };
}

static void swap_color(SDL_Color *pixel, const FB_ColorSwap *swaps, int count)
{
    uint32_t color = (uint32_t)pixel->r << 16 | (uint32_t)pixel->g << 8 | pixel->b;
    for (int i = 0; i < count; i++) {
        if (swaps[i].from == color) {
            *pixel = (SDL_Color){ (Uint8)(swaps[i].to >> 16), (Uint8)(swaps[i].to >> 8), (Uint8)swaps[i].to, pixel->a };
            return;
        }
    }
}

AlphaKind fb_alpha_kind(const SDL_Surface *surface, SDL_Rect rect)
{
    /* Whole pixels and no branches, so that the loop is vectorised. */
    uint32_t common = UINT32_MAX;
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        const SDL_Color *row = fb_pixel_row(surface, y) + rect.x;
        uint32_t unevenBits = 0;
        for (int x = 0; x < rect.w; x++) {
            uint32_t pixel = 0;
            memcpy(&pixel, row + x, sizeof pixel);
            uint32_t alpha = SDL_SwapLE32(pixel) >> 24;
            common &= alpha;
            unevenBits |= alpha ^ alpha >> 1;
        }
        if (unevenBits & 0x7F)
            return ALPHA_ANY;
    }
    return common ? ALPHA_OPAQUE : ALPHA_BINARY;
}

void fb_swap_colors(SDL_Surface *surface, const FB_ColorSwap *swaps, int count)
{
    for (int y = 0; count > 0 && y < surface->h; y++)
        for (int x = 0; x < surface->w; x++)
            swap_color(fb_pixel_row(surface, y) + x, swaps, count);
}
