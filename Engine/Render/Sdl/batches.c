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

static bool choose_texture(SdlPainter *painter, PagePiece piece, SDL_Rect part, const DrawStyle *style)
{
    unsigned variant = style->solid ? VARIANT_SILHOUETTE : 0;
    painter->batch->texture = fb_choose_texture(painter, piece, &part, variant, style->additive);
    return painter->batch->texture != NULL;
}

/* The corners are turned in place. */
static inline void add_corners(Batch *batch, const Quad *quad, SDL_FPoint corners[4], const SDL_FPoint texels[4])
{
    const DrawStyle *style = quad->style;
    for (int i = 0; style->rotation != 0 && i < 4; i++)
        corners[i] = fb_add(quad->pivot, fb_rotate(fb_subtract(corners[i], quad->pivot), style->rotation));
    int place = batch->quadCount++;
    set_vertices(batch->corners[place], corners);
    set_vertices(batch->texels[place], texels);
    set_colors(batch->colors[place], style->color);
}

/* A quad along x or y. */
typedef struct QuadAxis {
    int start, end; /* on the page */
    int pageLength;
    double inset;
    double to, toLength; /* on the screen */
    bool flipped;
} QuadAxis;

/* What one piece has of that. */
typedef struct PieceSpan {
    int start, length;
    float texels[2], places[2]; /* of its two ends */
} PieceSpan;

/* Neighbours work out their shared edge from the same numbers, unrounded, so there is no seam at any scale or angle. */
static PieceSpan span_of_piece(const QuadAxis *axis, int corner, int side)
{
    int pieceLength = SDL_min(side, axis->pageLength - corner);
    PieceSpan span = { .start = SDL_max(axis->start, corner) };
    span.length = SDL_min(axis->end, corner + pieceLength) - span.start;
    double first = axis->start + axis->inset;
    double last = axis->end - axis->inset;
    for (int i = 0; i < 2; i++) {
        double edge = SDL_clamp(corner + i * pieceLength, first, last);
        span.texels[i] = (float)((edge - corner) / pieceLength);
        double along = (axis->flipped ? last - edge : edge - first) / (last - first);
        span.places[i] = (float)(axis->to + axis->toLength * along);
    }
    return span;
}

static void batch_piece(SdlPainter *painter, const Quad *quad, SDL_Point corner, PieceSpan across, PieceSpan down)
{
    SDL_Rect part = { across.start, down.start, across.length, down.length };
    if (SDL_RectEmpty(&part) || !choose_texture(painter, (PagePiece){ quad->cutout->page, corner }, part, quad->style))
        return;
    SDL_FPoint corners[4];
    SDL_FPoint texels[4];
    fb_set_corners(corners, across.places[0], down.places[0], across.places[1], down.places[1]);
    fb_set_corners(texels, across.texels[0], down.texels[0], across.texels[1], down.texels[1]);
    add_corners(painter->batch, quad, corners, texels);
}

static void batch_pieces(SdlPainter *painter, const Quad *quad)
{
    const SDL_Surface *pixels = quad->cutout->page->pixels;
    SDL_Rect from = quad->cutout->rect;
    SDL_FRect to = quad->to;
    float inset = fb_texel_inset(quad->cutout);
    QuadAxis across = { from.x, from.x + from.w, pixels->w, inset, to.x, to.w, quad->style->scale.x < 0 };
    QuadAxis down = { from.y, from.y + from.h, pixels->h, inset, to.y, to.h, quad->style->scale.y < 0 };
    int side = painter->textures.longestSide;
    for (int y = from.y / side * side; y < down.end; y += side)
        for (int x = from.x / side * side; x < across.end; x += side)
            batch_piece(painter, quad, (SDL_Point){ x, y }, span_of_piece(&across, x, side),
                        span_of_piece(&down, y, side));
}

void fb_batch_quad(SdlPainter *painter, const Quad *quad)
{
    const Cutout *cutout = quad->cutout;
    if (fb_is_in_pieces(&painter->textures, cutout->page)) {
        batch_pieces(painter, quad);
        return;
    }
    if (!choose_texture(painter, (PagePiece){ .page = cutout->page }, cutout->rect, quad->style))
        return;
    SDL_FPoint corners[4];
    SDL_FPoint texels[4];
    SDL_FRect to = quad->to;
    fb_set_corners(corners, to.x, to.y, to.x + to.w, to.y + to.h);
    fb_set_texels(texels, cutout, cutout->rect, fb_flip_of(quad->style->scale));
    add_corners(painter->batch, quad, corners, texels);
}

static void batch_frame_in_pieces(SdlPainter *painter, const PlacedFrame *placed)
{
    Cutout ink = placed->frame->cutout;
    ink.rect = ink.ink;
    SDL_FRect to = { (float)placed->at.x, (float)placed->at.y, (float)ink.rect.w, (float)ink.rect.h };
    DrawStyle style = { .scale = fb_flip_signs(placed->flip), .color = placed->color };
    batch_pieces(painter, &(Quad){ .cutout = &ink, .to = to, .style = &style });
}

/* As many as are on the first one's page and fit the batch. Returns how many that was. */
static int batch_run(SdlPainter *painter, const PlacedFrame *placed, int count)
{
    Batch *batch = painter->batch;
    AtlasPage *page = placed->frame->cutout.page;
    if (fb_is_in_pieces(&painter->textures, page)) {
        batch_frame_in_pieces(painter, placed);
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
