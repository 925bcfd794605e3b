/* One renderer's textures of atlas pages. The pages keep the pixels, so a texture can be made again at any time. */
#ifndef FB_RENDER_TEXTURES_H
#define FB_RENDER_TEXTURES_H

#include "Image/atlas.h"

#include "Core/id_map.h"

/* A page's texture comes in variants: these bits, with those of SDL_RendererFlip. */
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

typedef struct PageTextures {
    AtlasPage *page; /* held */
    Patch patch;
    PageTexture variants[VARIANT_COUNT];
} PageTextures;

typedef struct TextureCache {
    SDL_Renderer *renderer;
    ARRAY(PageTextures *) pages;
    IdMap numbers; /* by page */
    PageTextures *latest;
    uint32_t painting; /* counts them */
    uint32_t *band;    /* of pixels, on their way to a texture */
} TextureCache;

/* Uploads what has changed. A flipped variant mirrors the whole page. */
PageTexture *fb_upload_page(TextureCache *cache, AtlasPage *page, unsigned variant);

/* A texture that has this part of the page in that variant, until the next call. `part` is moved to where it is. */
PageTexture *fb_upload_part(TextureCache *cache, AtlasPage *page, SDL_Rect *part, unsigned variant);

static inline SDL_Rect fb_mirror_part(const AtlasPage *page, SDL_Rect part, unsigned variant)
{
    if (variant & SDL_FLIP_HORIZONTAL)
        part.x = page->pixels->w - part.x - part.w;
    if (variant & SDL_FLIP_VERTICAL)
        part.y = page->pixels->h - part.y - part.h;
    return part;
}

/* The usual case, without a call: the same page as last time, unchanged. Otherwise NULL. */
static inline PageTexture *fb_latest_texture(const TextureCache *cache, const AtlasPage *page, unsigned variant)
{
    PageTextures *latest = cache->latest;
    return latest && latest->page == page && latest->variants[variant].revision == page->revision
               ? &latest->variants[variant]
               : NULL;
}

/* Destroys the textures of pages that are gone. Not while a batch waits to be drawn. */
void fb_drop_dead_textures(TextureCache *cache);
void fb_clear_textures(TextureCache *cache);
size_t fb_texture_bytes(const TextureCache *cache);

#endif
