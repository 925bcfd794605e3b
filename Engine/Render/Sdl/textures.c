#include "Render/Sdl/textures.h"

#include "Core/error.h"
#include "Image/pixels.h"

enum { BAND_PIXELS = 2 * MAX_IMAGE_SIDE, MOST_PATCHES_IN_A_PAINTING = 16 };

static void destroy_textures(PageTextures *textures)
{
    for (int i = 0; i < VARIANT_COUNT; i++)
        if (textures->variants[i].texture)
            SDL_DestroyTexture(textures->variants[i].texture);
    fb_release_page(textures->page);
    SDL_free(textures);
}

void fb_drop_dead_textures(TextureCache *cache)
{
    for (int i = cache->pieces.count - 1; i >= 0; i--) {
        PageTextures *textures = cache->pieces.items[i];
        if (textures->page->pixels)
            continue;

        /* With one key fewer, the map has no need to grow. */
        fb_id_map_remove(&cache->numbers, textures->key);
        cache->pieces.items[i] = cache->pieces.items[--cache->pieces.count];
        if (i < cache->pieces.count)
            fb_id_map_set(&cache->numbers, cache->pieces.items[i]->key, (uint32_t)i + 1);
        destroy_textures(textures);
        cache->latest = NULL;
    }
}

static int piece_side(const TextureCache *cache)
{
    return cache->longestSide ? cache->longestSide : MAX_IMAGE_SIDE;
}

/* No address uses the top 16 bits. They number 256 pieces each way, which is enough down to textures of 64 pixels. */
static uint64_t key_of(const TextureCache *cache, PagePiece piece)
{
    uint64_t column = (uint64_t)(piece.corner.x / piece_side(cache));
    uint64_t row = (uint64_t)(piece.corner.y / piece_side(cache));
    return (uintptr_t)piece.page ^ column << 48 ^ row << 56;
}

static PageTextures *find_or_add(TextureCache *cache, PagePiece piece)
{
    uint64_t key = key_of(cache, piece);
    uint32_t number = fb_id_map_get(&cache->numbers, key);
    if (number)
        return cache->pieces.items[number - 1];

    fb_drop_dead_textures(cache);
    if (!cache->band)
        cache->band = fb_allocate(BAND_PIXELS, sizeof *cache->band);
    PageTextures *textures = cache->band ? NEW(PageTextures) : NULL;
    if (!textures || !ARRAY_RESERVE(cache->pieces, cache->pieces.count + 1) ||
        !fb_id_map_set(&cache->numbers, key, (uint32_t)cache->pieces.count + 1)) {
        SDL_free(textures);
        return NULL;
    }
    textures->page = piece.page;
    textures->key = key;
    SDL_Rect square = { piece.corner.x, piece.corner.y, piece_side(cache), piece_side(cache) };
    SDL_IntersectRect(&square, &(SDL_Rect){ 0, 0, piece.page->pixels->w, piece.page->pixels->h }, &textures->area);
    fb_hold_page(piece.page);
    return cache->pieces.items[cache->pieces.count++] = textures;
}

/* Into ARGB8888, which every renderer takes as it is. */
static void convert_row(const SDL_Color *row, int width, unsigned variant, uint32_t *out)
{
    uint32_t whitening = variant & VARIANT_SILHOUETTE ? 0xFFFFFF : 0;
    ptrdiff_t step = variant & SDL_FLIP_HORIZONTAL ? -1 : 1;
    const SDL_Color *first = step < 0 ? row + width - 1 : row;
    for (int x = 0; x < width; x++) {
        SDL_Color pixel = first[x * step];
        out[x] = (uint32_t)pixel.a << 24 | (uint32_t)pixel.r << 16 | (uint32_t)pixel.g << 8 | pixel.b | whitening;
    }
}

/* `from` is flipped within itself, and lands on `to`, which has its size. */
static bool upload(const TextureCache *cache, SDL_Texture *texture, const AtlasPage *page, SDL_Rect from, SDL_Rect to,
                   unsigned variant)
{
    int rows = BAND_PIXELS / from.w;
    for (int top = 0; top < from.h; top += rows) {
        SDL_Rect band = { to.x, to.y + top, from.w, SDL_min(rows, from.h - top) };
        for (int i = 0; i < band.h; i++) {
            int y = variant & SDL_FLIP_VERTICAL ? from.h - 1 - top - i : top + i;
            convert_row(fb_pixel_row(page->pixels, from.y + y) + from.x, from.w, variant,
                        cache->band + (ptrdiff_t)i * from.w);
        }
        if (SDL_UpdateTexture(texture, &band, cache->band, from.w * 4) != 0)
            return FAIL("cannot upload a texture: %s", SDL_GetError());
    }
    return true;
}

static bool upload_change(const TextureCache *cache, const PageTextures *textures, SDL_Rect change, unsigned variant)
{
    SDL_Rect part;
    if (!SDL_IntersectRect(&change, &textures->area, &part))
        return true;
    SDL_Rect to = fb_place_part(textures->area, part, variant);
    return upload(cache, textures->variants[variant].texture, textures->page, part, to, variant);
}

static bool upload_changes(const TextureCache *cache, const PageTextures *textures, unsigned variant)
{
    const AtlasPage *page = textures->page;
    uint32_t uploaded = textures->variants[variant].revision;
    if (page->revision - uploaded > REMEMBERED_CHANGES)
        return upload_change(cache, textures, (SDL_Rect){ 0, 0, page->pixels->w, page->packer.usedHeight }, variant);
    for (uint32_t revision = uploaded; revision != page->revision; revision++)
        if (!upload_change(cache, textures, page->changes[revision % REMEMBERED_CHANGES], variant))
            return false;
    return true;
}

static bool create_texture(const TextureCache *cache, SDL_Rect area, PageTexture *entry)
{
    entry->texture = SDL_CreateTexture(cache->renderer, SDL_PIXELFORMAT_ARGB8888, (int)cache->access, area.w, area.h);
    if (!entry->texture)
        return FAIL("cannot make a texture of %dx%d: %s", area.w, area.h, SDL_GetError());
    SDL_SetTextureBlendMode(entry->texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(entry->texture, SDL_ScaleModeNearest);
    entry->color = (SDL_Color){ 255, 255, 255, 255 };
    return true;
}

static PageTexture *bring_up_to_date(const TextureCache *cache, PageTextures *textures, unsigned variant)
{
    PageTexture *entry = &textures->variants[variant];
    const AtlasPage *page = textures->page;
    if (entry->revision == page->revision)
        return entry;
    if (!entry->texture && !create_texture(cache, textures->area, entry))
        return NULL;
    if (!upload_changes(cache, textures, variant))
        return NULL;
    entry->revision = page->revision;
    return entry;
}

static bool write_patch(const TextureCache *cache, PageTextures *textures, SDL_Rect rect, unsigned variant)
{
    Patch *patch = &textures->patch;
    int changes = patch->painting == cache->painting ? patch->changes + 1 : 1;
    *patch = (Patch){ rect, variant, cache->painting, changes };
    PageTexture *plain = &textures->variants[0];
    if (upload(cache, plain->texture, textures->page, rect, fb_place_part(textures->area, rect, 0), variant))
        return true;

    /* What the texture holds is not known now, so all of it is uploaded next time. */
    patch->variant = 0;
    plain->revision = 0;
    return false;
}

static bool remove_patch(const TextureCache *cache, PageTextures *textures)
{
    return !textures->patch.variant || write_patch(cache, textures, textures->patch.rect, 0);
}

static PageTexture *whole_variant(TextureCache *cache, PageTextures *textures, unsigned variant)
{
    if (!remove_patch(cache, textures))
        return NULL;
    cache->latest = textures;
    return bring_up_to_date(cache, textures, variant);
}

PageTexture *fb_upload_page(TextureCache *cache, AtlasPage *page, unsigned variant)
{
    PageTexture *first = NULL;
    for (int y = 0; y < page->pixels->h; y += piece_side(cache)) {
        for (int x = 0; x < page->pixels->w; x += piece_side(cache)) {
            PageTextures *textures = find_or_add(cache, (PagePiece){ page, { x, y } });
            PageTexture *texture = textures ? whole_variant(cache, textures, variant) : NULL;
            if (!texture)
                return NULL;
            first = first ? first : texture;
        }
    }
    return first;
}

static bool should_patch(const TextureCache *cache, const PageTextures *textures, unsigned variant)
{
    const Patch *patch = &textures->patch;
    bool isBusy = patch->painting == cache->painting && patch->changes >= MOST_PATCHES_IN_A_PAINTING;
    return variant && !textures->page->shared && !textures->variants[variant].texture && !isBusy;
}

static PageTexture *patched_texture(TextureCache *cache, PageTextures *textures, SDL_Rect part, unsigned variant)
{
    /* A patched piece is never the latest, which is taken without a second look. */
    cache->latest = NULL;
    PageTexture *plain = bring_up_to_date(cache, textures, 0);
    bool samePlace = SDL_RectEquals(&textures->patch.rect, &part);
    if (!plain || (samePlace && textures->patch.variant == variant))
        return plain;
    if (!samePlace && !remove_patch(cache, textures))
        return NULL;
    return write_patch(cache, textures, part, variant) ? plain : NULL;
}

PageTexture *fb_upload_part(TextureCache *cache, PagePiece piece, SDL_Rect *part, unsigned variant)
{
    PageTextures *textures = find_or_add(cache, piece);
    if (!textures)
        return NULL;
    SDL_Rect onPage = *part;
    bool patches = should_patch(cache, textures, variant);
    *part = fb_place_part(textures->area, onPage, patches ? 0 : variant);
    return patches ? patched_texture(cache, textures, onPage, variant) : whole_variant(cache, textures, variant);
}

void fb_clear_textures(TextureCache *cache)
{
    for (int i = 0; i < cache->pieces.count; i++)
        destroy_textures(cache->pieces.items[i]);
    ARRAY_FREE(cache->pieces);
    fb_free_id_map(&cache->numbers);
    SDL_free(cache->band);
    cache->band = NULL;
    cache->latest = NULL;
}

size_t fb_texture_bytes(const TextureCache *cache)
{
    size_t bytes = 0;
    for (int i = 0; i < cache->pieces.count; i++) {
        const PageTextures *textures = cache->pieces.items[i];
        for (int variant = 0; variant < VARIANT_COUNT; variant++)
            if (textures->variants[variant].texture && textures->page->pixels)
                bytes += (size_t)textures->area.w * (size_t)textures->area.h * sizeof(SDL_Color);
    }
    return bytes;
}
