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

typedef struct PageTextures {
    AtlasPage *page; /* a reference */
    PageTexture variants[VARIANT_COUNT];
} PageTextures;

typedef struct TextureCache {
    SDL_Renderer *renderer;
    ARRAY(PageTextures *) pages;
    IdMap numbers; /* by page */
    PageTextures *latest;
} TextureCache;

/* Uploads it if need be. A flipped variant mirrors the page's whole width, and its used height. */
PageTexture *fb_upload_page(TextureCache *cache, AtlasPage *page, unsigned variant);

/* The usual case, without a call: the same page as last time, unchanged. Otherwise NULL. */
static inline PageTexture *fb_latest_texture(const TextureCache *cache, const AtlasPage *page, unsigned variant)
{
    PageTextures *latest = cache->latest;
    return latest && latest->page == page && latest->variants[variant].revision == page->revision
               ? &latest->variants[variant]
               : NULL;
}

void fb_clear_textures(TextureCache *cache);

#endif
