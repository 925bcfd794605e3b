#include "Image/atlas.h"

#include "Core/error.h"
#include "Core/geometry.h"
#include "Image/pixels.h"

#include <string.h>

/* Each cutout's edge is repeated this far out, so that filtering never picks up a neighbour. */
enum { BORDER = 1 };

/* Rows that lay a power of two apart would push each other out of the processor's cache. */
enum { ROW_PADDING = 16 };

static AtlasPage *add_shared_page(Atlas *atlas)
{
    if (!ARRAY_RESERVE(atlas->sharedPages, atlas->sharedPages.count + 1))
        return NULL;

    /* A zeroed block costs no real memory until it is written, and SDL's own surfaces are written at once. */
    int side = atlas->side;
    int pitch = side + ROW_PADDING;
    void *block = fb_allocate((size_t)pitch * (size_t)side, sizeof(SDL_Color));
    SDL_Surface *pixels = NULL;
    if (block)
        pixels = SDL_CreateRGBSurfaceWithFormatFrom(block, side, side, 32, pitch * 4, SDL_PIXELFORMAT_RGBA32);
    AtlasPage *page = pixels ? NEW(AtlasPage) : NULL;
    if (!page) {
        fb_set_memory_error();
        SDL_FreeSurface(pixels);
        SDL_free(block);
        return NULL;
    }
    *page = (AtlasPage){ .pixels = pixels, .shared = true, .atlas = atlas, .packer.side = side };
    atlas->sharedPages.items[atlas->sharedPages.count++] = page;
    return page;
}

static void take_off_list(AtlasPage **pages, int *count, const AtlasPage *page)
{
    int at = *count - 1;
    while (pages[at] != page)
        at--;
    memmove(pages + at, pages + at + 1, (size_t)(--*count - at) * sizeof *pages);
}

static void close_page(AtlasPage *page)
{
    Atlas *atlas = page->atlas;
    if (atlas && page->shared)
        take_off_list(atlas->sharedPages.items, &atlas->sharedPages.count, page);
    else if (atlas)
        take_off_list(atlas->largePages.items, &atlas->largePages.count, page);
    if (page->shared)
        SDL_free(page->pixels->pixels);
    SDL_FreeSurface(page->pixels);
    page->pixels = NULL;
    fb_free_packer(&page->packer);
    if (!page->holders)
        SDL_free(page);
}

void fb_hold_page(AtlasPage *page)
{
    page->holders++;
}

void fb_release_page(AtlasPage *page)
{
    page->holders--;
    if (!page->holders && !page->pixels)
        SDL_free(page);
}

/* Older pages first, so that room round what lives long is used again. */
static AtlasPage *make_room(Atlas *atlas, int width, int height, SDL_Rect *slot)
{
    for (int i = 0; i < atlas->sharedPages.count; i++) {
        AtlasPage *page = atlas->sharedPages.items[i];
        PackResult result = fb_pack_rect(&page->packer, width, height, slot);
        if (result != PACK_FULL)
            return result == PACKED ? page : NULL;
    }
    AtlasPage *page = add_shared_page(atlas);
    if (page && fb_pack_rect(&page->packer, width, height, slot) != PACKED) {
        close_page(page);
        return NULL;
    }
    return page;
}

static void extrude(SDL_Surface *page, SDL_Rect rect)
{
    for (int y = rect.y; y < rect.y + rect.h; y++) {
        SDL_Color *row = fb_pixel_row(page, y) + rect.x;
        row[-1] = row[0];
        row[rect.w] = row[rect.w - 1];
    }
    size_t rowBytes = (size_t)(rect.w + 2) * sizeof(SDL_Color);
    int bottom = rect.y + rect.h - 1;
    memcpy(fb_pixel_row(page, rect.y - 1) + rect.x - 1, fb_pixel_row(page, rect.y) + rect.x - 1, rowBytes);
    memcpy(fb_pixel_row(page, bottom + 1) + rect.x - 1, fb_pixel_row(page, bottom) + rect.x - 1, rowBytes);
}

static void note_change(AtlasPage *page, SDL_Rect rect)
{
    page->changes[page->revision++ % REMEMBERED_CHANGES] = rect;
}

static bool add_small(Atlas *atlas, const SDL_Surface *pixels, SDL_Rect rect, bool rotated, Cutout *cutout)
{
    SDL_Rect slot;
    int height = cutout->rect.h + 2 * BORDER;
    AtlasPage *page = make_room(atlas, cutout->rect.w + 2 * BORDER, height, &slot);
    if (!page)
        return false;
    cutout->page = page;
    cutout->rect.x = slot.x + BORDER;
    cutout->rect.y = slot.y + BORDER;
    cutout->shelfHeight = slot.h;
    fb_copy_pixels(pixels, rect, rotated, page->pixels, (SDL_Point){ cutout->rect.x, cutout->rect.y });
    extrude(page->pixels, cutout->rect);
    note_change(page, (SDL_Rect){ slot.x, slot.y, slot.w, height });
    return true;
}

static bool add_large(Atlas *atlas, SDL_Surface *pixels, SDL_Rect rect, bool rotated, Cutout *cutout)
{
    AtlasPage *page = ARRAY_RESERVE(atlas->largePages, atlas->largePages.count + 1) ? NEW(AtlasPage) : NULL;
    if (!page)
        return false;
    bool whole = !rotated && rect.w == pixels->w && rect.h == pixels->h;
    page->pixels = whole ? fb_share_surface(pixels) : fb_crop_surface(pixels, rect, rotated);
    if (!page->pixels) {
        SDL_free(page);
        return false;
    }
    page->atlas = atlas;
    page->packer.usedHeight = page->pixels->h;
    note_change(page, cutout->rect);
    atlas->largePages.items[atlas->largePages.count++] = page;
    cutout->page = page;
    return true;
}

void fb_find_ink(Cutout *cutout)
{
    if (cutout->alpha == ALPHA_OPAQUE)
        return;
    cutout->ink = fb_visible_part(cutout->page->pixels, cutout->ink);
    cutout->alpha = fb_alpha_kind(cutout->page->pixels, cutout->ink);
}

bool fb_add_to_atlas(Atlas *atlas, SDL_Surface *pixels, SDL_Rect rect, bool rotated, Cutout *cutout)
{
    Cutout added = { .rect = { 0, 0, rotated ? rect.h : rect.w, rotated ? rect.w : rect.h } };
    bool large = SDL_max(rect.w, rect.h) + 2 * BORDER > atlas->side / 2;
    bool ok = large ? add_large(atlas, pixels, rect, rotated, &added) : add_small(atlas, pixels, rect, rotated, &added);
    if (!ok)
        return false;
    added.ink = added.rect;
    fb_find_ink(&added);
    *cutout = added;
    return true;
}

void fb_remove_from_atlas(const Cutout *cutout)
{
    AtlasPage *page = cutout->page;
    if (!page || cutout->bare)
        return;
    SDL_Rect rect = cutout->rect;
    if (page->shared)
        fb_unpack_rect(&page->packer,
                       (SDL_Rect){ rect.x - BORDER, rect.y - BORDER, rect.w + 2 * BORDER, cutout->shelfHeight });
    if (!page->packer.slotCount)
        close_page(page);
}

Cutout fb_part_of_cutout(const Cutout *whole, SDL_Rect rect)
{
    Cutout part = { .page = whole->page,
                    .rect = { whole->rect.x + rect.x, whole->rect.y + rect.y, rect.w, rect.h },
                    .alpha = whole->alpha,
                    .bare = true };
    if (!SDL_IntersectRect(&part.rect, &whole->ink, &part.ink))
        part.ink = (SDL_Rect){ 0 };
    return part;
}

void fb_free_atlas(Atlas *atlas)
{
    for (int i = 0; i < atlas->sharedPages.count; i++)
        atlas->sharedPages.items[i]->atlas = NULL;
    for (int i = 0; i < atlas->largePages.count; i++)
        atlas->largePages.items[i]->atlas = NULL;
    ARRAY_FREE(atlas->sharedPages);
    ARRAY_FREE(atlas->largePages);
}

size_t fb_atlas_bytes(const Atlas *atlas)
{
    size_t bytes = 0;
    for (int i = 0; i < atlas->sharedPages.count; i++)
        bytes += fb_surface_bytes(atlas->sharedPages.items[i]->pixels);
    for (int i = 0; i < atlas->largePages.count; i++)
        bytes += fb_surface_bytes(atlas->largePages.items[i]->pixels);
    return bytes;
}

void fb_set_texels(SDL_FPoint texels[4], const Cutout *cutout, SDL_Rect rect, unsigned flip)
{
    float width = (float)cutout->page->pixels->w;
    float height = (float)cutout->page->pixels->h;
    float inset = fb_texel_inset(cutout);
    const float u[] = { ((float)rect.x + inset) / width, ((float)(rect.x + rect.w) - inset) / width };
    const float v[] = { ((float)rect.y + inset) / height, ((float)(rect.y + rect.h) - inset) / height };
    bool mirrored = flip & SDL_FLIP_HORIZONTAL;
    bool upended = flip & SDL_FLIP_VERTICAL;
    fb_set_corners(texels, u[mirrored], v[upended], u[!mirrored], v[!upended]);
}
