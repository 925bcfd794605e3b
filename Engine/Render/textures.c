#include "Render/textures.h"

#include "Core/error.h"
#include "Image/pixels.h"

enum { ROWS_PER_UPLOAD = 64 };

static void destroy_textures(PageTextures *textures)
{
    for (int i = 0; i < VARIANT_COUNT; i++)
        if (textures->variants[i].texture)
            SDL_DestroyTexture(textures->variants[i].texture);
    fb_release_page(textures->page);
    SDL_free(textures);
}

/* A page that only the cache still holds will never be drawn again. */
static bool drop_unused_pages(TextureCache *cache)
{
    bool ok = true;
    for (int i = cache->pages.count - 1; i >= 0; i--) {
        PageTextures *textures = cache->pages.items[i];
        if (textures->page->references > 1)
            continue;
        fb_id_map_remove(&cache->numbers, (uintptr_t)textures->page);
        cache->pages.items[i] = cache->pages.items[--cache->pages.count];
        if (i < cache->pages.count)
            ok = fb_id_map_set(&cache->numbers, (uintptr_t)cache->pages.items[i]->page, (uint32_t)i + 1) && ok;
        destroy_textures(textures);
    }
    cache->latest = NULL;
    return ok;
}

static PageTextures *find_or_add(TextureCache *cache, AtlasPage *page)
{
    uint32_t number = fb_id_map_get(&cache->numbers, (uintptr_t)page);
    if (number)
        return cache->pages.items[number - 1];

    PageTextures *textures = drop_unused_pages(cache) ? NEW(PageTextures) : NULL;
    if (!textures || !ARRAY_RESERVE(cache->pages, cache->pages.count + 1) ||
        !fb_id_map_set(&cache->numbers, (uintptr_t)page, (uint32_t)cache->pages.count + 1)) {
        SDL_free(textures);
        return NULL;
    }
    textures->page = page;
    page->references++;
    return cache->pages.items[cache->pages.count++] = textures;
}

/* Into ARGB8888, which every renderer takes as it is. */
static void convert_row(const AtlasPage *page, int y, unsigned variant, uint32_t *out)
{
    int width = page->pixels->w;
    const SDL_Color *row = fb_pixel_row(page->pixels, variant & SDL_FLIP_VERTICAL ? page->usedHeight - 1 - y : y);
    uint32_t whitening = variant & VARIANT_SILHOUETTE ? 0xFFFFFF : 0;
    for (int x = 0; x < width; x++) {
        SDL_Color pixel = row[variant & SDL_FLIP_HORIZONTAL ? width - 1 - x : x];
        out[x] = (uint32_t)pixel.a << 24 | (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b | whitening;
    }
}

static bool upload(SDL_Texture *texture, const AtlasPage *page, unsigned variant)
{
    int width = page->pixels->w;
    uint32_t *rows = fb_allocate((size_t)width * ROWS_PER_UPLOAD, sizeof *rows);
    bool ok = rows != NULL;
    for (int top = 0; ok && top < page->usedHeight; top += ROWS_PER_UPLOAD) {
        SDL_Rect band = { 0, top, width, SDL_min(ROWS_PER_UPLOAD, page->usedHeight - top) };
        for (int y = 0; y < band.h; y++)
            convert_row(page, top + y, variant, rows + (ptrdiff_t)y * width);
        ok = SDL_UpdateTexture(texture, &band, rows, width * 4) == 0 ||
             FAIL("cannot upload a texture: %s", SDL_GetError());
    }
    SDL_free(rows);
    return ok;
}

static bool create_texture(SDL_Renderer *renderer, const SDL_Surface *pixels, PageTexture *entry)
{
    entry->texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, pixels->w, pixels->h);
    if (!entry->texture)
        return FAIL("cannot make a texture of %dx%d: %s", pixels->w, pixels->h, SDL_GetError());
    SDL_SetTextureBlendMode(entry->texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(entry->texture, SDL_ScaleModeNearest);
    entry->color = (SDL_Color){ 255, 255, 255, 255 };
    return true;
}

PageTexture *fb_upload_page(TextureCache *cache, AtlasPage *page, unsigned variant)
{
    cache->latest = find_or_add(cache, page);
    PageTexture *entry = cache->latest ? &cache->latest->variants[variant] : NULL;
    if (!entry || entry->revision == page->revision)
        return entry;
    if ((!entry->texture && !create_texture(cache->renderer, page->pixels, entry)) ||
        !upload(entry->texture, page, variant))
        return NULL;
    entry->revision = page->revision;
    return entry;
}

void fb_clear_textures(TextureCache *cache)
{
    for (int i = 0; i < cache->pages.count; i++)
        destroy_textures(cache->pages.items[i]);
    ARRAY_FREE(cache->pages);
    fb_free_id_map(&cache->numbers);
    cache->latest = NULL;
}
