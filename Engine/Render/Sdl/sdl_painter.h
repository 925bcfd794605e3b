/*
 * The back end that has SDL draw. A GPU gets batches of triangles. SDL's software renderer gets plain copies from pages
 * that are already flipped, because its triangles and flips are slow and inexact.
 */
#ifndef FB_RENDER_SDL_SDL_PAINTER_H
#define FB_RENDER_SDL_SDL_PAINTER_H

#include "Render/Sdl/textures.h"
#include "Render/shapes.h"

enum { BATCH_QUADS = 128 }; /* small enough to stay in the first cache until SDL has read it */

/* A quad is two whole triangles: SDL would take longer to check and follow indices than we take to repeat corners. */
enum { QUAD_VERTICES = 6 };

typedef struct Batch {
    PageTexture *texture;
    int quadCount;
    SDL_FPoint corners[BATCH_QUADS][QUAD_VERTICES];
    SDL_FPoint texels[BATCH_QUADS][QUAD_VERTICES];
    SDL_Color colors[BATCH_QUADS][QUAD_VERTICES];
} Batch;

typedef struct SdlPainter {
    TextureCache textures;
    Batch *batch;      /* NULL on the software renderer */
    SDL_Texture *tile; /* there, what is seen of a very large quad passes through this */
    bool failed;
} SdlPainter;

/* It is to be closed even after a failure. */
bool fb_open_sdl_painter(SdlPainter *painter, SDL_Renderer *renderer, const SDL_RendererInfo *info);
void fb_reset_sdl_painter(SdlPainter *painter);
void fb_close_sdl_painter(SdlPainter *painter);

/* Takes what an SDL call returned. */
void fb_note_sdl_status(SdlPainter *painter, int status);

/*
 * Moves `part`, which is within the piece, to where the texture has it. Only the plain variant has all of the piece for
 * certain. The batch is left with room for a quad of this texture.
 */
PageTexture *fb_choose_texture(SdlPainter *painter, PagePiece piece, SDL_Rect *part, unsigned variant, bool additive);

/* Does nothing on the software renderer. */
void fb_flush_batch(SdlPainter *painter);

/* The first leaves the batch ready for the second, which turns the corners as the quad says, in place. */
bool fb_choose_batch(SdlPainter *painter, PagePiece piece, SDL_Rect part, const DrawStyle *style);
void fb_add_to_batch(Batch *batch, const Quad *quad, SDL_FPoint corners[4], const SDL_FPoint texels[4]);

/* For a page that is in pieces. The next two send those here. */
void fb_batch_split_quad(SdlPainter *painter, const Quad *quad);
void fb_batch_split_frame(SdlPainter *painter, const PlacedFrame *placed);

void fb_batch_quad(SdlPainter *painter, const Quad *quad);
void fb_batch_frames(SdlPainter *painter, const PlacedFrame *frames, int count);

void fb_copy_quad(SdlPainter *painter, const Quad *quad);
void fb_copy_frames(SdlPainter *painter, const PlacedFrame *frames, int count);

#endif
