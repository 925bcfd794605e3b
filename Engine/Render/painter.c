#include "Render/painter.h"

#include "Core/error.h"
#include "Render/Software/screen_painting.h"

static bool make_white_pixel(Cutout *cutout)
{
    Atlas atlas = { .side = 8 };
    SDL_Surface *pixel = fb_create_surface(1, 1);
    if (pixel)
        *fb_pixel_row(pixel, 0) = WHITE;
    bool ok = pixel && fb_add_to_atlas(&atlas, pixel, (SDL_Rect){ 0, 0, 1, 1 }, false, cutout);
    SDL_FreeSurface(pixel);
    fb_free_atlas(&atlas);
    return ok;
}

FB_Painter *FB_CreatePainter(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    if (!renderer || SDL_GetRendererInfo(renderer, &info) != 0) {
        fb_set_error("a painter needs a renderer");
        return NULL;
    }
    FB_Painter *painter = NEW(FB_Painter);
    if (!painter)
        return NULL;
    if (!fb_open_sdl_painter(&painter->sdl, renderer, &info) || !make_white_pixel(&painter->whitePixel)) {
        FB_DestroyPainter(painter);
        return NULL;
    }
    return painter;
}

void FB_ResetPainter(FB_Painter *painter)
{
    if (painter)
        fb_reset_sdl_painter(&painter->sdl);
}

void FB_DestroyPainter(FB_Painter *painter)
{
    if (!painter)
        return;
    fb_close_sdl_painter(&painter->sdl);
    fb_remove_from_atlas(&painter->whitePixel);
    SDL_free(painter);
}

void fb_prepare_page(FB_Painter *painter, AtlasPage *page)
{
    if (painter->screen)
        return;
    fb_flush_batch(&painter->sdl);
    fb_upload_page(&painter->sdl.textures, page, 0);
}

void fb_begin_painting(FB_Painter *painter)
{
    painter->sdl.textures.painting++;
    painter->paintsOnScreen = painter->screen && fb_take_screen(painter->screen);
    SDL_Rect viewport;
    SDL_RenderGetViewport(painter->sdl.textures.renderer, &viewport);

    /* The viewport is rounded down when the renderer has a scale. */
    painter->bounds = (SDL_FPoint){ (float)viewport.w + 1, (float)viewport.h + 1 };
    painter->pixelBounds = (SDL_Point){ viewport.w + 1, viewport.h + 1 };
}

void fb_flush_painter(FB_Painter *painter)
{
    if (painter->paintsOnScreen)
        fb_note_sdl_status(&painter->sdl, fb_hand_over_screen(painter->screen));
    else
        fb_flush_batch(&painter->sdl);
}

bool fb_end_painting(FB_Painter *painter)
{
    fb_flush_painter(painter);
    bool failed = painter->sdl.failed;
    painter->sdl.failed = false;
    return !failed;
}

void fb_paint_frames(FB_Painter *painter, const PlacedFrame *frames, int count)
{
    if (painter->paintsOnScreen)
        fb_paint_frames_on_screen(painter->screen, frames, count);
    else if (painter->sdl.batch)
        fb_batch_frames(&painter->sdl, frames, count);
    else
        fb_copy_frames(&painter->sdl, frames, count);
}

static bool may_show(const FB_Painter *painter, SDL_FRect to, SDL_FPoint pivot, bool rotated)
{
    if (rotated) {
        float reach = fabsf(to.x - pivot.x) + fabsf(to.y - pivot.y) + to.w + to.h;
        to = (SDL_FRect){ pivot.x - reach, pivot.y - reach, 2 * reach, 2 * reach };
    }
    return fb_boxes_overlap(to, (SDL_FRect){ 0, 0, painter->bounds.x, painter->bounds.y }) && to.w < MAX_COORDINATE &&
           to.h < MAX_COORDINATE;
}

/* Edges are rounded, not sizes, so that a trimmed frame lands on the same pixels as the whole one. */
static SDL_FRect round_edges(SDL_FRect box)
{
    SDL_FPoint corner = { fb_round_pixel(box.x), fb_round_pixel(box.y) };
    return (SDL_FRect){ corner.x, corner.y, fb_round_pixel(box.x + box.w) - corner.x,
                        fb_round_pixel(box.y + box.h) - corner.y };
}

void fb_paint(FB_Painter *painter, const Cutout *cutout, SDL_FRect box, const DrawStyle *style)
{
    box = fb_place_box(box, style->scale, style->position);
    SDL_FRect to = round_edges(box);
    Quad quad = { cutout, to, { style->position.x + to.x - box.x, style->position.y + to.y - box.y }, style };

    if (!style->color.a || !may_show(painter, to, quad.pivot, style->rotation != 0))
        return;
    if (painter->paintsOnScreen)
        fb_paint_quad_on_screen(painter->screen, &quad);
    else if (painter->sdl.batch)
        fb_batch_quad(&painter->sdl, &quad);
    else
        fb_copy_quad(&painter->sdl, &quad);
}

void fb_paint_rect(FB_Painter *painter, SDL_FRect rect, SDL_Color color)
{
    SDL_FRect visible;
    if (!color.a ||
        !SDL_IntersectFRect(&rect, &(SDL_FRect){ 0, 0, painter->bounds.x - 1, painter->bounds.y - 1 }, &visible))
        return;
    if (painter->paintsOnScreen)
        fb_fill_on_screen(painter->screen, fb_whole_rect(round_edges(visible)), color);
    else
        fb_paint(painter, &painter->whitePixel, visible, &(DrawStyle){ .scale = { 1, 1 }, .color = color });
}

SDL_Color fb_tint_of(SDL_Color color, float transparency)
{
    if (!color.r && !color.g && !color.b && !color.a)
        color = WHITE;
    color.a = (Uint8)(transparency > 0 ? fb_round_pixel(255 * (1 - SDL_min(transparency, 1))) : 255);
    return color;
}
