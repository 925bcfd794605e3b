#include "Render/Sdl/sdl_painter.h"

#include "Core/error.h"

bool fb_open_sdl_painter(SdlPainter *painter, SDL_Renderer *renderer, const SDL_RendererInfo *info)
{
    painter->textures.renderer = renderer;
    if (info->flags & SDL_RENDERER_SOFTWARE) {
        /* sdl2-compat run-length encodes a static texture, and again at each change of its colour. */
        painter->textures.access = SDL_TEXTUREACCESS_STREAMING;
        return true;
    }
    painter->textures.access = SDL_TEXTUREACCESS_STATIC;
    painter->textures.longestSide = SDL_min(info->max_texture_width, info->max_texture_height);
    painter->batch = NEW(Batch);
    return painter->batch != NULL;
}

void fb_reset_sdl_painter(SdlPainter *painter)
{
    if (painter->batch)
        painter->batch->quadCount = 0;
    if (painter->tile)
        SDL_DestroyTexture(painter->tile);
    painter->tile = NULL;
    fb_clear_textures(&painter->textures);
}

void fb_close_sdl_painter(SdlPainter *painter)
{
    fb_reset_sdl_painter(painter);
    SDL_free(painter->batch);
}

void fb_note_sdl_status(SdlPainter *painter, int status)
{
    if (status != 0 && !painter->failed)
        fb_set_error("cannot draw: %s", SDL_GetError());
    painter->failed |= status != 0;
}

void fb_flush_batch(SdlPainter *painter)
{
    Batch *batch = painter->batch;
    if (!batch || !batch->texture || !batch->quadCount)
        return;
    int status = SDL_RenderGeometryRaw(painter->textures.renderer, batch->texture->texture, &batch->corners[0][0].x,
                                       sizeof(SDL_FPoint), batch->colors[0], sizeof(SDL_Color), &batch->texels[0][0].x,
                                       sizeof(SDL_FPoint), batch->quadCount * QUAD_VERTICES, NULL, 0, 0);
    fb_note_sdl_status(painter, status);
    batch->quadCount = 0;
}

PageTexture *fb_choose_texture(SdlPainter *painter, PagePiece piece, SDL_Rect *part, unsigned variant, bool additive)
{
    PageTexture *texture = fb_latest_texture(&painter->textures, piece, variant);
    Batch *batch = painter->batch;
    if (batch && (texture != batch->texture || batch->quadCount == BATCH_QUADS))
        fb_flush_batch(painter);
    if (texture) {
        *part = fb_place_part(painter->textures.latest->area, *part, variant);
    } else {
        fb_flush_batch(painter);
        texture = fb_upload_part(&painter->textures, piece, part, variant);
        painter->failed |= !texture;
    }
    if (texture && texture->additive != additive) {
        fb_flush_batch(painter);
        SDL_SetTextureBlendMode(texture->texture, additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
        texture->additive = additive;
    }
    return texture;
}
