#include "Image/atlas.h"

#include "Core/error.h"
#include "Core/geometry.h"
#include "Image/pixels.h"

#include <string.h>

/* Each cutout's edge is repeated this far out, so that filtering never picks up a neighbour. */
enum { BORDER = 1 };

PackResult fb_pack_rect(ShelfPacker *packer, int width, int height, SDL_Point *at)
{
    SDL_Rect *best = NULL;
    for (int i = 0; i < packer->shelves.count; i++) {
        SDL_Rect *shelf = &packer->shelves.items[i];
        if (shelf->h >= height && shelf->w + width <= packer->side && (!best || shelf->h < best->h))
            best = shelf;
    }
    bool roomBelow = width <= packer->side && packer->usedHeight + height <= packer->side;
    if (roomBelow && (!best || best->h > 2 * height)) {
        if (!ARRAY_PUSH(packer->shelves, (SDL_Rect){ 0, packer->usedHeight, 0, height }))
            return PACK_FAILED;
        packer->usedHeight += height;
        best = &packer->shelves.items[packer->shelves.count - 1];
    }
    if (!best)
        return PACK_FULL;
    *at = (SDL_Point){ best->w, best->y };
    best->w += width;
    return PACKED;
}

/* The pixels follow the page in one zeroed block, which costs no real memory until it is written. */
static AtlasPage *create_page(int width, int height)
{
    AtlasPage *page = fb_allocate(1, sizeof *page + (size_t)width * (size_t)height * 4);
    if (!page)
        return NULL;
    page->references = 1;
    page->pixels = SDL_CreateRGBSurfaceWithFormatFrom(page + 1, width, height, 32, width * 4, SDL_PIXELFORMAT_RGBA32);
    if (!page->pixels) {
        fb_set_memory_error();
        SDL_free(page);
        return NULL;
    }
    return page;
}

void fb_release_page(AtlasPage *page)
{
    if (page && --page->references == 0) {
        SDL_FreeSurface(page->pixels);
        SDL_free(page);
    }
}

void fb_set_texels(SDL_FPoint texels[4], const AtlasPage *page, SDL_Rect rect, unsigned flip)
{
    float width = (float)page->pixels->w;
    float height = (float)page->pixels->h;
    const float u[] = { (float)rect.x / width, (float)(rect.x + rect.w) / width };
    const float v[] = { (float)rect.y / height, (float)(rect.y + rect.h) / height };
    bool mirrored = flip & SDL_FLIP_HORIZONTAL;
    bool upended = flip & SDL_FLIP_VERTICAL;
    fb_set_corners(texels, u[mirrored], v[upended], u[!mirrored], v[!upended]);
}

static bool make_room(Atlas *atlas, int width, int height, SDL_Point *at)
{
    PackResult result = atlas->openPage ? fb_pack_rect(&atlas->packer, width, height, at) : PACK_FULL;
    if (result != PACK_FULL)
        return result == PACKED;

    fb_free_atlas(atlas);
    atlas->openPage = create_page(atlas->packer.side, atlas->packer.side);
    return atlas->openPage && fb_pack_rect(&atlas->packer, width, height, at) == PACKED;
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

bool fb_add_to_atlas(Atlas *atlas, const SDL_Surface *pixels, SDL_Rect rect, bool rotated, Cutout *cutout)
{
    int width = rotated ? rect.h : rect.w;
    int height = rotated ? rect.w : rect.h;
    bool alone = SDL_max(width, height) + 2 * BORDER > atlas->packer.side / 2;
    SDL_Point at = { 0, 0 };
    AtlasPage *page = NULL;

    if (alone) {
        page = create_page(width, height);
    } else if (make_room(atlas, width + 2 * BORDER, height + 2 * BORDER, &at)) {
        page = atlas->openPage;
        page->references++;
        at = (SDL_Point){ at.x + BORDER, at.y + BORDER };
    }
    if (!page)
        return false;

    *cutout = (Cutout){ .page = page, .rect = { at.x, at.y, width, height } };
    fb_copy_pixels(pixels, rect, rotated, page->pixels, at);
    cutout->ink = fb_visible_part(page->pixels, cutout->rect);
    if (!alone)
        extrude(page->pixels, cutout->rect);
    page->usedHeight = alone ? height : atlas->packer.usedHeight;
    page->revision++;
    return true;
}

void fb_free_atlas(Atlas *atlas)
{
    fb_release_page(atlas->openPage);
    atlas->openPage = NULL;
    atlas->packer.usedHeight = 0;
    ARRAY_FREE(atlas->packer.shelves);
}
