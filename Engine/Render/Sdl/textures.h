/*
 * One renderer's textures of atlas pages. The pages keep the pixels, so a texture can be made again at any time. A page
 * that is larger than a GPU's largest texture is cut into a grid of pieces. Any other is one piece.
 */
#ifndef FB_RENDER_TEXTURES_H
#define FB_RENDER_TEXTURES_H

#include "Image/atlas.h"

#include "Core/id_map.h"

typedef struct PagePiece {
    AtlasPage *page;
    SDL_Point corner;
} PagePiece;

/* A piece's texture comes in variants: these bits, with those of SDL_RendererFlip. */
enum { VARIANT_SILHOUETTE = 4, VARIANT_COUNT = 8 };

typedef struct PageTexture {
    SDL_Texture *texture;
    uint32_t revision; /* of the page, when it was uploaded */
    SDL_Color color;   /* the texture's own state, which only the software renderer changes */
    bool additive;
} PageTexture;

/*
 * A second texture would double what a large picture takes, so the part that is drawn in a variant is written over its
 * place in the plain one. Only a page that needs many such patches in one painting gets whole variants.
 */
typedef struct Patch {
    SDL_Rect rect;
    unsigned variant;  /* 0: there is none */
    uint32_t painting; /* the latest in which it changed, and how often it did */
    int changes;
} Patch;

/* Of one piece. */
typedef struct PageTextures {
    AtlasPage *page; /* held */
    SDL_Rect area;
    uint64_t key;
    Patch patch;
    PageTexture variants[VARIANT_COUNT];
} PageTextures;

typedef struct TextureCache {
    SDL_Renderer *renderer;
    SDL_TextureAccess access;
    int longestSide; /* of a piece. 0: no limit */
    ARRAY(PageTextures *) pieces;
    IdMap numbers; /* by piece */
    PageTextures *latest;
    uint32_t painting; /* counts them */
    uint32_t *band;    /* of pixels, on their way to a texture */
} TextureCache;

static inline bool fb_is_in_pieces(const TextureCache *cache, const AtlasPage *page)
{
    return cache->longestSide && SDL_max(page->pixels->w, page->pixels->h) > cache->longestSide;
}

/* Uploads what has changed, and returns the first piece's texture. A flipped variant mirrors the whole of a piece. */
PageTexture *fb_upload_page(TextureCache *cache, AtlasPage *page, unsigned variant);

/* A texture that has this part of the piece in that variant, until the next call. `part` is moved to where it is. */
PageTexture *fb_upload_part(TextureCache *cache, PagePiece piece, SDL_Rect *part, unsigned variant);

/* From the page to the texture of the piece with that area. */
static inline SDL_Rect fb_place_part(SDL_Rect area, SDL_Rect part, unsigned variant)
{
    part.x = variant & SDL_FLIP_HORIZONTAL ? area.x + area.w - part.x - part.w : part.x - area.x;
    part.y = variant & SDL_FLIP_VERTICAL ? area.y + area.h - part.y - part.h : part.y - area.y;
    return part;
}

/* The usual case, without a call: the same piece as last time, unchanged. Otherwise NULL. */
static inline PageTexture *fb_latest_texture(const TextureCache *cache, PagePiece piece, unsigned variant)
{
    PageTextures *latest = cache->latest;
    if (!latest || latest->page != piece.page || latest->area.x != piece.corner.x || latest->area.y != piece.corner.y)
        return NULL;
    return latest->variants[variant].revision == piece.page->revision ? &latest->variants[variant] : NULL;
}

/* Destroys the textures of pages that are gone. Not while a batch waits to be drawn. */
void fb_drop_dead_textures(TextureCache *cache);
void fb_clear_textures(TextureCache *cache);
size_t fb_texture_bytes(const TextureCache *cache);

#endif
