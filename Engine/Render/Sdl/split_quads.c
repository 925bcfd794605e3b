/* A quad of a page that is in several textures is drawn as a quad from each. */
#include "Render/Sdl/sdl_painter.h"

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
    if (SDL_RectEmpty(&part) || !fb_choose_batch(painter, (PagePiece){ quad->cutout->page, corner }, part, quad->style))
        return;
    SDL_FPoint corners[4];
    SDL_FPoint texels[4];
    fb_set_corners(corners, across.places[0], down.places[0], across.places[1], down.places[1]);
    fb_set_corners(texels, across.texels[0], down.texels[0], across.texels[1], down.texels[1]);
    fb_add_to_batch(painter->batch, quad, corners, texels);
}

void fb_batch_split_quad(SdlPainter *painter, const Quad *quad)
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

void fb_batch_split_frame(SdlPainter *painter, const PlacedFrame *placed)
{
    Cutout ink = placed->frame->cutout;
    ink.rect = ink.ink;
    SDL_FRect to = { (float)placed->at.x, (float)placed->at.y, (float)ink.rect.w, (float)ink.rect.h };
    DrawStyle style = { .scale = fb_flip_signs(placed->flip), .color = placed->color };
    fb_batch_split_quad(painter, &(Quad){ .cutout = &ink, .to = to, .style = &style });
}
