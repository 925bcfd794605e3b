/* Pictures in memory. Every surface here is RGBA32: the bytes R, G, B, A, with straight alpha. */
#ifndef FB_IMAGE_PIXELS_H
#define FB_IMAGE_PIXELS_H

#include <flipbook/sprite_data.h>

enum { MAX_IMAGE_SIDE = 16384, MAX_IMAGE_PIXELS = 8192 * 8192 };

/* For checking a size that a file claims, before any memory is taken. */
bool fb_check_image_size(int64_t width, int64_t height);

/* Transparent. */
SDL_Surface *fb_create_surface(int width, int height);

/* Takes over a library's surface, which may be NULL, and returns it as RGBA32. A failure leaves SDL's error. */
SDL_Surface *fb_take_as_rgba(SDL_Surface *surface);

/* A new surface of that part, upright. */
SDL_Surface *fb_crop_surface(const SDL_Surface *from, SDL_Rect rect, bool rotated);

/* The same surface, to be freed once more. */
static inline SDL_Surface *fb_share_surface(SDL_Surface *surface)
{
    surface->refcount++;
    return surface;
}

static inline size_t fb_surface_bytes(const SDL_Surface *surface)
{
    return (size_t)surface->w * (size_t)surface->h * sizeof(SDL_Color);
}

static inline SDL_Color *fb_pixel_row(const SDL_Surface *surface, int y)
{
    return (SDL_Color *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

/* Copies without blending, turning upright a picture stored a quarter turn clockwise. Both ends must be in bounds. */
void fb_copy_pixels(const SDL_Surface *from, SDL_Rect rect, bool rotated, SDL_Surface *to, SDL_Point at);

/* The least part of `rect` that holds all its visible pixels; empty if there are none. */
SDL_Rect fb_visible_part(const SDL_Surface *surface, SDL_Rect rect);

/* What it takes to draw some pixels. Each kind is true of the later ones' pixels too. */
typedef enum AlphaKind {
    ALPHA_ANY,
    ALPHA_BINARY, /* each is clear or opaque */
    ALPHA_OPAQUE
} AlphaKind;

AlphaKind fb_alpha_kind(const SDL_Surface *surface, SDL_Rect rect);

/* Each pixel is swapped at most once, so two colours can change places. */
void fb_swap_colors(SDL_Surface *surface, const FB_ColorSwap *swaps, int count);

#endif
