/* Triangles for a GPU. */
#include "Render/Sdl/sdl_painter.h"

#include <string.h>

/* From four corners, clockwise. */
static inline void set_vertices(SDL_FPoint vertices[QUAD_VERTICES], const SDL_FPoint corners[4])
{
    memcpy(vertices, corners, 4 * sizeof *corners);
    vertices[4] = corners[0];
    vertices[5] = corners[2];
}

static inline void set_colors(SDL_Color colors[QUAD_VERTICES], SDL_Color color)
{
    uint32_t bits = 0;
    memcpy(&bits, &color, sizeof bits);
    for (int i = 0; i < QUAD_VERTICES; i++)
        memcpy(colors + i, &bits, sizeof bits);
}

bool fb_choose_batch(SdlPainter *painter, PagePiece piece, SDL_Rect part, const DrawStyle *style)
{
    unsigned variant = style->solid ? VARIANT_SILHOUETTE : 0;
    painter->batch->texture = fb_choose_texture(painter, piece, &part, variant, style->additive);
    return painter->batch->texture != NULL;
}

void fb_add_to_batch(Batch *batch, const Quad *quad, SDL_FPoint corners[4], const SDL_FPoint texels[4])
{
    const DrawStyle *style = quad->style;
    for (int i = 0; style->rotation != 0 && i < 4; i++)
        corners[i] = fb_add(quad->pivot, fb_rotate(fb_subtract(corners[i], quad->pivot), style->rotation));
    int place = batch->quadCount++;
    set_vertices(batch->corners[place], corners);
    set_vertices(batch->texels[place], texels);
    set_colors(batch->colors[place], style->color);
}

void fb_batch_quad(SdlPainter *painter, const Quad *quad)
{
    const Cutout *cutout = quad->cutout;
    if (fb_is_in_pieces(&painter->textures, cutout->page)) {
        fb_batch_split_quad(painter, quad);
        return;
    }
    if (!fb_choose_batch(painter, (PagePiece){ .page = cutout->page }, cutout->rect, quad->style))
        return;
    SDL_FPoint corners[4];
    SDL_FPoint texels[4];
    SDL_FRect to = quad->to;
    fb_set_corners(corners, to.x, to.y, to.x + to.w, to.y + to.h);
    fb_set_texels(texels, cutout, cutout->rect, fb_flip_of(quad->style->scale));
    fb_add_to_batch(painter->batch, quad, corners, texels);
}

/* As many as are on the first one's page and fit the batch. Returns how many that was. */
static int batch_run(SdlPainter *painter, const PlacedFrame *placed, int count)
{
    Batch *batch = painter->batch;
    AtlasPage *page = placed->frame->cutout.page;
    if (fb_is_in_pieces(&painter->textures, page)) {
        fb_batch_split_frame(painter, placed);
        return 1;
    }
    batch->texture = fb_choose_texture(painter, (PagePiece){ .page = page }, &(SDL_Rect){ 0 }, 0, false);
    if (!batch->texture)
        return 1;
    int first = batch->quadCount;
    int end = SDL_min(first + count, BATCH_QUADS);
    int quad = first;
    for (; quad < end && placed->frame->cutout.page == page; quad++, placed++) {
        const FrameQuad *shape = &placed->frame->quad;
        SDL_FPoint at = { (float)placed->at.x, (float)placed->at.y };
        SDL_FPoint corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = fb_add(at, shape->corners[i]);
        set_vertices(batch->corners[quad], corners);
        set_vertices(batch->texels[quad], shape->texels[placed->flip]);
        set_colors(batch->colors[quad], placed->color);
    }
    batch->quadCount = quad;
    return quad - first;
}

void fb_batch_frames(SdlPainter *painter, const PlacedFrame *frames, int count)
{
    for (int done = 0; done < count;)
        done += batch_run(painter, frames + done, count - done);
}
