#include "Render/Software/screen_painting.h"

#include "Render/Software/sampler.h"

/* A band of this many pixels stays in a processor's second cache, beside the pictures that are painted on it. */
enum { BAND_PIXELS = 120 * 1024, LEAST_BAND_HEIGHT = 32, SIFTED_FRAMES = 256 };

static inline BlitMode choose_mode(AlphaKind alpha, uint32_t color, bool additive)
{
    if (additive)
        return BLIT_ADD;
    if (color != UINT32_MAX)
        return alpha != ALPHA_ANY && color >> 24 == 255 ? BLIT_SELECT_TINTED : BLIT_BLEND_TINTED;
    if (alpha == ALPHA_ANY)
        return BLIT_BLEND;
    return alpha == ALPHA_OPAQUE ? BLIT_COPY : BLIT_SELECT;
}

/* As SDL_IntersectRect, without the call. Its sides may be negative. */
static inline SDL_Rect intersect(SDL_Rect a, SDL_Rect b)
{
    SDL_Point corner = { SDL_max(a.x, b.x), SDL_max(a.y, b.y) };
    return (SDL_Rect){ corner.x, corner.y, SDL_min(a.x + a.w, b.x + b.w) - corner.x,
                       SDL_min(a.y + a.h, b.y + b.h) - corner.y };
}

/* At its own size, with its top-left corner at `at`. */
static inline void paint_ink(Screen *screen, SDL_Rect clip, const Cutout *cutout, SDL_Point at, unsigned flip,
                             SDL_Color color, bool additive)
{
    SDL_Rect ink = cutout->ink;
    SDL_Rect area = intersect((SDL_Rect){ at.x, at.y, ink.w, ink.h }, clip);
    if (area.w <= 0 || area.h <= 0)
        return;
    bool mirrored = flip & SDL_FLIP_HORIZONTAL;
    bool upended = flip & SDL_FLIP_VERTICAL;
    SDL_Point cut = { area.x - at.x, area.y - at.y };
    int column = ink.x + (mirrored ? ink.w - cut.x - area.w : cut.x);
    int row = ink.y + (upended ? ink.h - 1 - cut.y : cut.y);
    ptrdiff_t pitch = cutout->page->pixels->pitch / 4;
    uint32_t argb = fb_argb_of(color);
    screen->blitter(&(Blit){ .to = fb_reach_screen(screen, area),
                             .from = fb_page_pixel(cutout->page, column, row),
                             .toPitch = screen->memory->pitch / 4,
                             .fromPitch = upended ? -pitch : pitch,
                             .width = area.w,
                             .height = area.h,
                             .mode = choose_mode(cutout->alpha, argb, additive),
                             .mirrored = mirrored,
                             .color = argb });
}

static void paint_frame(Screen *screen, SDL_Rect clip, const PlacedFrame *placed)
{
    paint_ink(screen, clip, &placed->frame->cutout, placed->at, placed->flip, placed->color, false);
}

/* Whether the frames, in their order, would go back to parts of the screen that have left the cache, and often. */
static bool are_scattered(const PlacedFrame *frames, int count, SDL_Rect clip, int bandHeight)
{
    if (clip.h < 2 * bandHeight)
        return false;
    int64_t pixels = 0;
    for (int i = 1; i < count; i++) {
        const SDL_Rect *ink = &frames[i].frame->cutout.ink;
        bool jumps = frames[i].at.y < frames[i - 1].at.y - bandHeight;
        pixels += (int64_t)jumps * ink->w * ink->h;
    }
    return pixels > (int64_t)clip.w * clip.h / 2;
}

static void paint_band(Screen *screen, SDL_Rect band, const PlacedFrame *frames, int count)
{
    /* They are sifted first, with no branch to guess wrongly. */
    const PlacedFrame *within[SIFTED_FRAMES];
    for (int first = 0; first < count; first += SIFTED_FRAMES) {
        int found = 0;
        const PlacedFrame *end = frames + SDL_min(first + SIFTED_FRAMES, count);
        for (const PlacedFrame *placed = frames + first; placed < end; placed++) {
            within[found] = placed;
            found += (placed->at.y < band.y + band.h) & (placed->at.y + placed->frame->cutout.ink.h > band.y);
        }
        for (int i = 0; i < found; i++)
            paint_frame(screen, band, within[i]);
    }
}

void fb_paint_frames_on_screen(Screen *screen, const PlacedFrame *frames, int count)
{
    SDL_Rect clip = screen->clip;
    int bandHeight = SDL_max(BAND_PIXELS / SDL_max(clip.w, 1), LEAST_BAND_HEIGHT);
    if (are_scattered(frames, count, clip, bandHeight)) {
        for (int y = 0; y < clip.h; y += bandHeight)
            paint_band(screen, (SDL_Rect){ clip.x, clip.y + y, clip.w, SDL_min(bandHeight, clip.h - y) }, frames,
                       count);
        return;
    }
    for (int i = 0; i < count; i++)
        paint_frame(screen, clip, &frames[i]);
}

static void paint_unstretched(Screen *screen, const Quad *quad)
{
    const DrawStyle *style = quad->style;
    SDL_Rect rect = quad->cutout->rect;
    SDL_Rect ink = quad->cutout->ink;
    SDL_Point inset = { ink.x - rect.x, ink.y - rect.y };
    SDL_Point at = { (int)quad->to.x + (style->scale.x < 0 ? rect.w - ink.w - inset.x : inset.x),
                     (int)quad->to.y + (style->scale.y < 0 ? rect.h - ink.h - inset.y : inset.y) };
    paint_ink(screen, screen->clip, quad->cutout, at, fb_flip_of(style->scale), style->color, style->additive);
}

void fb_paint_quad_on_screen(Screen *screen, const Quad *quad)
{
    const DrawStyle *style = quad->style;
    if (style->rotation == 0 && !style->solid && !fb_is_stretched(quad)) {
        paint_unstretched(screen, quad);
        return;
    }
    Sampler sampler;
    if (!fb_aim_sampler(&sampler, quad, screen->clip))
        return;

    /* It blits the clear pixels round the ink too, and those round a turned picture. */
    const Cutout *cutout = quad->cutout;
    bool hasMargin = sampler.isTurned || !SDL_RectEquals(&cutout->ink, &cutout->rect);
    AlphaKind alpha = hasMargin && cutout->alpha == ALPHA_OPAQUE ? ALPHA_BINARY : cutout->alpha;
    uint32_t color = fb_argb_of(style->color);
    Blit blit = { .to = fb_reach_screen(screen, sampler.area),
                  .toPitch = screen->memory->pitch / 4,
                  .mode = choose_mode(alpha, color, style->additive),
                  .color = color };
    fb_run_sampler(&sampler, sampler.area, blit, screen->blitter);
}

void fb_fill_on_screen(Screen *screen, SDL_Rect rect, SDL_Color color)
{
    SDL_Rect area = intersect(rect, screen->clip);
    if (area.w <= 0 || area.h <= 0)
        return;
    screen->blitter(&(Blit){ .to = fb_reach_screen(screen, area),
                             .toPitch = screen->memory->pitch / 4,
                             .width = area.w,
                             .height = area.h,
                             .mode = color.a == 255 ? BLIT_FILL : BLIT_BLEND_FILL,
                             .color = fb_argb_of(color) });
}
