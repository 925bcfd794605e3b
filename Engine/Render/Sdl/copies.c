/* Copies for SDL's software renderer. */
#include "Render/Sdl/sdl_painter.h"

#include "Render/Software/sampler.h"

#include <string.h>

enum { TILE_SIDE = 128 };

/* SDL stretches and turns the whole of a copy before it clips. That is left to it while the waste is small. */
static const double MOST_WASTE = 2;

static void set_color(SDL_Texture *texture, SDL_Color color)
{
    SDL_SetTextureColorMod(texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(texture, color.a);
}

/* The texture of the page in that variant and colour, with `from` moved to where the variant has it. */
static SDL_Texture *prepare_copy(SdlPainter *painter, AtlasPage *page, SDL_Rect *from, unsigned variant,
                                 SDL_Color color, bool additive)
{
    PageTexture *texture = fb_choose_texture(painter, (PagePiece){ .page = page }, from, variant, additive);
    if (!texture)
        return NULL;
    if (memcmp(&texture->color, &color, sizeof color) != 0) {
        texture->color = color;
        set_color(texture->texture, color);
    }
    return texture->texture;
}

static void copy_whole(SdlPainter *painter, const Quad *quad)
{
    const DrawStyle *style = quad->style;
    SDL_Rect from = quad->cutout->rect;
    unsigned variant = fb_flip_of(style->scale) | (style->solid ? VARIANT_SILHOUETTE : 0U);
    SDL_Texture *texture = prepare_copy(painter, quad->cutout->page, &from, variant, style->color, style->additive);
    if (!texture)
        return;
    SDL_Renderer *renderer = painter->textures.renderer;
    SDL_FPoint center = { quad->pivot.x - quad->to.x, quad->pivot.y - quad->to.y };
    int status = style->rotation == 0
                     ? SDL_RenderCopyF(renderer, texture, &from, &quad->to)
                     : SDL_RenderCopyExF(renderer, texture, &from, &quad->to, style->rotation, &center, SDL_FLIP_NONE);
    fb_note_sdl_status(painter, status);
}

/* `area` is in the target's own pixels. Returns SDL's status. */
static int copy_tile(const SdlPainter *painter, const Sampler *sampler, SDL_Rect area, SDL_FPoint scale)
{
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(painter->tile, NULL, &pixels, &pitch) != 0)
        return -1;
    Blitter *blitter = fb_blitter_for(fb_best_instructions());
    Blit blit = { .to = pixels, .toPitch = pitch / 4, .width = area.w, .height = area.h, .mode = BLIT_FILL };
    blitter(&blit);
    blit.mode = BLIT_COPY;
    fb_run_sampler(sampler, area, blit, blitter);
    SDL_UnlockTexture(painter->tile);

    /* SDL multiplies by the scale and rounds down. */
    SDL_FRect to = { ((float)area.x + 0.25F) / scale.x, ((float)area.y + 0.25F) / scale.y,
                     ((float)area.w + 0.25F) / scale.x, ((float)area.h + 0.25F) / scale.y };
    return SDL_RenderCopyF(painter->textures.renderer, painter->tile, &(SDL_Rect){ 0, 0, area.w, area.h }, &to);
}

static int copy_tiles(SdlPainter *painter, const Sampler *sampler, const DrawStyle *style, SDL_FPoint scale)
{
    if (!painter->tile)
        painter->tile = SDL_CreateTexture(painter->textures.renderer, SDL_PIXELFORMAT_ARGB8888,
                                          SDL_TEXTUREACCESS_STREAMING, TILE_SIDE, TILE_SIDE);
    if (!painter->tile)
        return -1;
    SDL_SetTextureBlendMode(painter->tile, style->additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    set_color(painter->tile, style->color);
    SDL_Rect area = sampler->area;
    for (int y = 0; y < area.h; y += TILE_SIDE) {
        for (int x = 0; x < area.w; x += TILE_SIDE) {
            SDL_Rect part = { area.x + x, area.y + y, SDL_min(TILE_SIDE, area.w - x), SDL_min(TILE_SIDE, area.h - y) };
            if (copy_tile(painter, sampler, part, scale) != 0)
                return -1;
        }
    }
    return 0;
}

/* The same quad in the target's own pixels, rounded as SDL rounds it. */
static Quad scale_quad(Quad quad, SDL_FPoint scale)
{
    SDL_FRect to = quad.to;
    quad.to =
        (SDL_FRect){ truncf(to.x * scale.x), truncf(to.y * scale.y), truncf(to.w * scale.x), truncf(to.h * scale.y) };
    quad.pivot = fb_multiply(quad.pivot, scale);
    return quad;
}

/* SDL fills the upright box round a turned copy, which is large even for a hairline. */
static double pixels_for_sdl(const Quad *quad)
{
    double width = SDL_max(quad->to.w, 1);
    double height = SDL_max(quad->to.h, 1);
    SDL_FPoint turned = fb_rotate((SDL_FPoint){ 1, 0 }, quad->style->rotation);
    double cosine = fabsf(turned.x);
    double sine = fabsf(turned.y);
    return (width * cosine + height * sine) * (width * sine + height * cosine);
}

void fb_copy_quad(SdlPainter *painter, const Quad *quad)
{
    SDL_FPoint scale;
    SDL_RenderGetScale(painter->textures.renderer, &scale.x, &scale.y);
    Quad scaled = scale_quad(*quad, scale);
    double size = pixels_for_sdl(&scaled);
    if (size <= TILE_SIDE * TILE_SIDE || (quad->style->rotation == 0 && !fb_is_stretched(&scaled))) {
        copy_whole(painter, quad);
        return;
    }

    /* The viewport is rounded down when the renderer has a scale. */
    SDL_Rect viewport;
    SDL_RenderGetViewport(painter->textures.renderer, &viewport);
    SDL_Rect clip = { 0, 0, (int)((float)(viewport.w + 1) * scale.x), (int)((float)(viewport.h + 1) * scale.y) };
    Sampler sampler;
    if (!fb_aim_sampler(&sampler, &scaled, clip))
        return;
    if (size <= MOST_WASTE * sampler.area.w * sampler.area.h)
        copy_whole(painter, quad);
    else
        fb_note_sdl_status(painter, copy_tiles(painter, &sampler, quad->style, scale));
}

static void copy_frame(SdlPainter *painter, const PlacedFrame *placed)
{
    const Cutout *cutout = &placed->frame->cutout;
    SDL_Rect from = cutout->ink;
    SDL_Texture *texture = prepare_copy(painter, cutout->page, &from, placed->flip, placed->color, false);
    SDL_Rect to = { placed->at.x, placed->at.y, from.w, from.h };
    if (texture)
        fb_note_sdl_status(painter, SDL_RenderCopy(painter->textures.renderer, texture, &from, &to));
}

void fb_copy_frames(SdlPainter *painter, const PlacedFrame *frames, int count)
{
    for (int i = 0; i < count; i++)
        copy_frame(painter, &frames[i]);
}
