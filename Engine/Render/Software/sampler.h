/*
 * Stretches and turns a quad, working only on the part that is seen. Each pixel of the screen takes the same pixel of
 * the picture as on SDL's software renderer, so the arithmetic keeps SDL's 16 bits of fraction and its rounding.
 */
#ifndef FB_RENDER_SOFTWARE_SAMPLER_H
#define FB_RENDER_SOFTWARE_SAMPLER_H

#include "Render/Software/blit.h"
#include "Render/shapes.h"

/* From a column or row of the stretched picture to the cutout's. */
typedef struct Stretch {
    int64_t start, step;
    int64_t length; /* once stretched */
} Stretch;

/* From the screen to the stretched picture. */
typedef struct Turn {
    int64_t cosine, sine;
    bool isSquare;     /* a whole number of right angles */
    SDL_FPoint center; /* from the corner of the stretched picture */
    double left, top;  /* likewise, of the box round the turned one */
} Turn;

typedef struct Sampler {
    SDL_Rect area;     /* of the screen, that it may touch */
    int64_t left, top; /* of that before it was clipped */
    const uint32_t *pixels;
    ptrdiff_t pitch;
    uint32_t whitening;
    Stretch across, down;
    bool isTurned;
    Turn turn;
} Sampler;

/* False if nothing of the quad is within `clip`. */
bool fb_aim_sampler(Sampler *sampler, const Quad *quad, SDL_Rect clip);

/* `area` is within the sampler's. The blit gives the mode and the colour, and its `to` is that area's corner. */
void fb_run_sampler(const Sampler *sampler, SDL_Rect area, Blit blit, Blitter *blitter);

static inline const uint32_t *fb_page_pixel(const AtlasPage *page, int x, int y)
{
    return (const uint32_t *)(const void *)(fb_pixel_row(page->pixels, y) + x);
}

#endif
