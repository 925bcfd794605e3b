#include "Render/painter.h"

#include "Core/error.h"
#include "Image/pixels.h"

#include <string.h>

/* SDL's software renderer makes a surface of the whole size to clip a scaled copy. */
static const float LARGEST_SOFTWARE_COPY = 4 * MAX_IMAGE_SIDE;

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

static Batch *create_batch(void)
{
    static const int TWO_TRIANGLES[] = { 0, 1, 2, 0, 2, 3 };
    Batch *batch = NEW(Batch);
    for (int quad = 0; batch && quad < BATCH_QUADS; quad++)
        for (int i = 0; i < 6; i++)
            batch->indices[quad][i] = quad * 4 + TWO_TRIANGLES[i];
    return batch;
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
    painter->textures.renderer = renderer;
    int limit = SDL_min(info.max_texture_width, info.max_texture_height);
    painter->longestTextureSide = limit ? limit : MAX_IMAGE_SIDE;
    bool software = info.flags & SDL_RENDERER_SOFTWARE;
    painter->batch = software ? NULL : create_batch();
    if ((!software && !painter->batch) || !make_white_pixel(&painter->whitePixel)) {
        FB_DestroyPainter(painter);
        return NULL;
    }
    return painter;
}

void FB_ResetPainter(FB_Painter *painter)
{
    if (!painter)
        return;
    if (painter->batch)
        painter->batch->quadCount = 0;
    fb_clear_textures(&painter->textures);
}

void FB_DestroyPainter(FB_Painter *painter)
{
    if (!painter)
        return;
    FB_ResetPainter(painter);
    fb_remove_from_atlas(&painter->whitePixel);
    SDL_free(painter->batch);
    SDL_free(painter);
}

void fb_begin_painting(FB_Painter *painter)
{
    painter->textures.painting++;
    SDL_Rect viewport;
    SDL_RenderGetViewport(painter->textures.renderer, &viewport);

    /* The viewport is rounded down when the renderer has a scale. */
    painter->bounds = (SDL_FPoint){ (float)viewport.w + 1, (float)viewport.h + 1 };
    painter->pixelBounds = (SDL_Point){ viewport.w + 1, viewport.h + 1 };
}

static void note_status(FB_Painter *painter, int status)
{
    if (status != 0 && !painter->failed)
        fb_set_error("cannot draw: %s", SDL_GetError());
    painter->failed |= status != 0;
}

void fb_flush_painter(FB_Painter *painter)
{
    Batch *batch = painter->batch;
    if (!batch || !batch->texture || !batch->quadCount)
        return;
    note_status(painter,
                SDL_RenderGeometryRaw(painter->textures.renderer, batch->texture->texture, &batch->corners[0][0].x,
                                      sizeof(SDL_FPoint), batch->colors[0], sizeof(SDL_Color), &batch->texels[0][0].x,
                                      sizeof(SDL_FPoint), batch->quadCount * 4, batch->indices, batch->quadCount * 6,
                                      sizeof(int32_t)));
    batch->quadCount = 0;
}

bool fb_end_painting(FB_Painter *painter)
{
    fb_flush_painter(painter);
    bool failed = painter->failed;
    painter->failed = false;
    return !failed;
}

/* Moves `part` to where the texture has it. Only the plain variant has all of the page for certain. */
static inline PageTexture *choose_texture(FB_Painter *painter, AtlasPage *page, SDL_Rect *part, unsigned variant,
                                          bool additive)
{
    PageTexture *texture = fb_latest_texture(&painter->textures, page, variant);
    Batch *batch = painter->batch;
    if (batch && (texture != batch->texture || batch->quadCount == BATCH_QUADS))
        fb_flush_painter(painter);
    if (texture) {
        *part = fb_mirror_part(page, *part, variant);
    } else {
        fb_flush_painter(painter);
        texture = fb_upload_part(&painter->textures, page, part, variant);
        painter->failed |= !texture;
    }
    if (texture && texture->additive != additive) {
        fb_flush_painter(painter);
        SDL_SetTextureBlendMode(texture->texture, additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
        texture->additive = additive;
    }
    return texture;
}

static inline void set_colors(SDL_Color colors[4], SDL_Color color)
{
    uint32_t bits = 0;
    memcpy(&bits, &color, sizeof bits);
    memcpy(colors, (const uint32_t[]){ bits, bits, bits, bits }, 4 * sizeof bits);
}

static void batch_quad(FB_Painter *painter, const Cutout *cutout, SDL_FRect to, SDL_FPoint pivot,
                       const DrawStyle *style)
{
    Batch *batch = painter->batch;
    SDL_Rect from = cutout->rect;
    batch->texture =
        choose_texture(painter, cutout->page, &from, style->solid ? VARIANT_SILHOUETTE : 0, style->additive);
    if (!batch->texture)
        return;
    int quad = batch->quadCount++;
    SDL_FPoint *corners = batch->corners[quad];
    fb_set_corners(corners, to.x, to.y, to.x + to.w, to.y + to.h);
    for (int i = 0; style->rotation != 0 && i < 4; i++)
        corners[i] = fb_add(pivot, fb_rotate(fb_subtract(corners[i], pivot), style->rotation));

    fb_set_texels(batch->texels[quad], cutout, from, fb_flip_of(style->scale));
    set_colors(batch->colors[quad], style->color);
}

static inline const PlacedFrame *next_placed_frame(const PlacedFrame *placed, size_t stride)
{
    return (const PlacedFrame *)(const void *)((const char *)placed + stride);
}

/* As many as are on the first one's page and fit the batch. Returns how many that was. */
static int batch_frames(FB_Painter *painter, const PlacedFrame *placed, int count, size_t stride)
{
    Batch *batch = painter->batch;
    AtlasPage *page = placed->frame->cutout.page;
    batch->texture = choose_texture(painter, page, &(SDL_Rect){ 0 }, 0, false);
    if (!batch->texture)
        return 1;
    int first = batch->quadCount;
    int end = SDL_min(first + count, BATCH_QUADS);
    int quad = first;
    for (; quad < end && placed->frame->cutout.page == page; quad++, placed = next_placed_frame(placed, stride)) {
        const FrameQuad *shape = &placed->frame->quad;
        SDL_FPoint at = { (float)placed->at.x, (float)placed->at.y };
        SDL_FPoint corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = fb_add(at, shape->corners[i]);
        memcpy(batch->corners[quad], corners, sizeof corners);
        memcpy(batch->texels[quad], shape->texels[placed->flip], sizeof batch->texels[quad]);
        set_colors(batch->colors[quad], placed->color);
    }
    batch->quadCount = quad;
    return quad - first;
}

/* The texture of the page in that variant and colour, with `from` moved to where the variant has it. */
static SDL_Texture *prepare_copy(FB_Painter *painter, AtlasPage *page, SDL_Rect *from, unsigned variant,
                                 SDL_Color color, bool additive)
{
    PageTexture *texture = choose_texture(painter, page, from, variant, additive);
    if (texture && memcmp(&texture->color, &color, sizeof color) != 0) {
        texture->color = color;
        SDL_SetTextureColorMod(texture->texture, color.r, color.g, color.b);
        SDL_SetTextureAlphaMod(texture->texture, color.a);
    }
    return texture ? texture->texture : NULL;
}

static void copy_quad(FB_Painter *painter, const Cutout *cutout, SDL_FRect to, SDL_FPoint pivot, const DrawStyle *style)
{
    if (to.w > LARGEST_SOFTWARE_COPY || to.h > LARGEST_SOFTWARE_COPY)
        return;
    SDL_Rect from = cutout->rect;
    unsigned variant = fb_flip_of(style->scale) | (style->solid ? VARIANT_SILHOUETTE : 0U);
    SDL_Texture *texture = prepare_copy(painter, cutout->page, &from, variant, style->color, style->additive);
    SDL_Renderer *renderer = painter->textures.renderer;
    SDL_FPoint center = { pivot.x - to.x, pivot.y - to.y };
    if (texture && style->rotation == 0)
        note_status(painter, SDL_RenderCopyF(renderer, texture, &from, &to));
    else if (texture)
        note_status(painter, SDL_RenderCopyExF(renderer, texture, &from, &to, style->rotation, &center, SDL_FLIP_NONE));
}

static int copy_frame(FB_Painter *painter, const PlacedFrame *placed)
{
    const Cutout *cutout = &placed->frame->cutout;
    SDL_Rect from = cutout->ink;
    SDL_Texture *texture = prepare_copy(painter, cutout->page, &from, placed->flip, placed->color, false);
    if (texture)
        note_status(painter, SDL_RenderCopy(painter->textures.renderer, texture, &from,
                                            &(SDL_Rect){ placed->at.x, placed->at.y, from.w, from.h }));
    return 1;
}

void fb_paint_frames(FB_Painter *painter, const PlacedFrame *frames, int count, size_t stride)
{
    for (int done = 0; done < count;) {
        const PlacedFrame *next = next_placed_frame(frames, (size_t)done * stride);
        done += painter->batch ? batch_frames(painter, next, count - done, stride) : copy_frame(painter, next);
    }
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

void fb_paint(FB_Painter *painter, const Cutout *cutout, SDL_FRect box, const DrawStyle *style)
{
    /* Edges are rounded, not sizes, so that a trimmed frame lands on the same pixels as the whole one. */
    box = fb_place_box(box, style->scale, style->position);
    SDL_FRect to = { fb_round_pixel(box.x), fb_round_pixel(box.y), 0, 0 };
    to.w = fb_round_pixel(box.x + box.w) - to.x;
    to.h = fb_round_pixel(box.y + box.h) - to.y;
    SDL_FPoint pivot = { style->position.x + to.x - box.x, style->position.y + to.y - box.y };

    if (!style->color.a || !may_show(painter, to, pivot, style->rotation != 0))
        return;
    if (painter->batch)
        batch_quad(painter, cutout, to, pivot, style);
    else
        copy_quad(painter, cutout, to, pivot, style);
}

void fb_paint_rect(FB_Painter *painter, SDL_FRect rect, SDL_Color color)
{
    SDL_FRect visible;
    if (SDL_IntersectFRect(&rect, &(SDL_FRect){ 0, 0, painter->bounds.x - 1, painter->bounds.y - 1 }, &visible))
        fb_paint(painter, &painter->whitePixel, visible, &(DrawStyle){ .scale = { 1, 1 }, .color = color });
}

SDL_Color fb_tint_of(SDL_Color color, float transparency)
{
    if (!color.r && !color.g && !color.b && !color.a)
        color = WHITE;
    color.a = (Uint8)(transparency > 0 ? fb_round_pixel(255 * (1 - SDL_min(transparency, 1))) : 255);
    return color;
}
