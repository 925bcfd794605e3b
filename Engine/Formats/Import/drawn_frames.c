#include "Formats/Import/drawn_frames.h"

#include "Animation/Set/source.h"
#include "Core/error.h"

#include <math.h>
#include <string.h>

enum { PAGE_SIDE = 2048 };
static const int64_t MAX_CANVAS_PIXELS = (int64_t)1 << 31;
static const int64_t MAX_WORK_PIXELS = (int64_t)1 << 30;

void fb_count_frame(DrawingCost *cost, SDL_Point canvasSize, SDL_Rect drawnOn)
{
    cost->canvasPixels += (int64_t)canvasSize.x * canvasSize.y;
    cost->keptPixels += (int64_t)drawnOn.w * drawnOn.h;
    cost->longestSide = SDL_max(cost->longestSide, SDL_max(drawnOn.w, drawnOn.h));
}

bool fb_check_drawing_cost(const DrawingCost *cost)
{
    if (cost->canvasPixels > MAX_CANVAS_PIXELS)
        return FAIL("its canvas times its frames is past the limit of %lld pixels", (long long)MAX_CANVAS_PIXELS);
    if (cost->keptPixels + cost->scratchPixels > MAX_SOURCE_PIXELS)
        return FAIL("what its frames draw on is past the limit of %d pixels in all", MAX_SOURCE_PIXELS);
    return cost->workPixels <= MAX_WORK_PIXELS ||
           FAIL("drawing its frames would pass the limit of %lld pixels unpacked", (long long)MAX_WORK_PIXELS);
}

DrawnFrames fb_begin_drawn_frames(Bank *bank, const DrawingCost *cost)
{
    /* With a frame's room to spare each way, a small sprite comes out as one roughly square page. */
    int side = (int)sqrt((double)cost->keptPixels) + cost->longestSide + 1;
    return (DrawnFrames){ bank, .packer.side = SDL_min(side, PAGE_SIDE) };
}

static uint64_t hash_pixels(const SDL_Surface *pixels, SDL_Rect rect)
{
    uint64_t hash = (uint64_t)rect.w;
    for (int y = rect.y; y < rect.y + rect.h; y++)
        hash = hash * 31 + fb_hash_bytes(fb_pixel_row(pixels, y) + rect.x, (size_t)rect.w * sizeof(SDL_Color));
    return hash;
}

static bool holds(const DrawnFrames *drawn, StoredPicture stored, const SDL_Surface *pixels, SDL_Rect rect)
{
    const SDL_Surface *page = drawn->bank->pages.items[stored.page];
    bool same = stored.rect.w == rect.w && stored.rect.h == rect.h;
    for (int y = 0; same && y < rect.h; y++)
        same = memcmp(fb_pixel_row(page, stored.rect.y + y) + stored.rect.x, fb_pixel_row(pixels, rect.y + y) + rect.x,
                      (size_t)rect.w * sizeof(SDL_Color)) == 0;
    return same;
}

static bool add_page(DrawnFrames *drawn, int width, int height)
{
    char name[32];
    SDL_snprintf(name, sizeof name, "page%d", drawn->bank->pages.count + 1);
    return fb_add_page(drawn->bank, name, fb_create_surface(width, height));
}

/* Cuts the open page down to what it holds. */
static bool close_page(DrawnFrames *drawn)
{
    if (!drawn->openPage)
        return true;
    SDL_Surface **page = &drawn->bank->pages.items[drawn->openPage - 1];
    SDL_Surface *cut = fb_crop_surface(*page, drawn->used, false);
    if (!cut)
        return false;
    SDL_FreeSurface(*page);
    *page = cut;
    drawn->used = (SDL_Rect){ 0 };
    drawn->openPage = 0;
    fb_free_packer(&drawn->packer);
    return true;
}

static bool make_room(DrawnFrames *drawn, int width, int height, StoredPicture *room)
{
    int side = drawn->packer.side;
    if (SDL_max(width, height) > PAGE_SIDE / 2) {
        *room = (StoredPicture){ drawn->bank->pages.count, { 0, 0, width, height } };
        return add_page(drawn, width, height);
    }
    SDL_Rect at = { 0 };
    PackResult result = drawn->openPage ? fb_pack_rect(&drawn->packer, width, height, &at) : PACK_FULL;
    if (result == PACK_FULL && close_page(drawn) && add_page(drawn, side, side)) {
        drawn->openPage = drawn->bank->pages.count;
        result = fb_pack_rect(&drawn->packer, width, height, &at);
    }
    *room = (StoredPicture){ drawn->openPage - 1, { at.x, at.y, width, height } };
    drawn->used.w = SDL_max(drawn->used.w, at.x + width);
    drawn->used.h = SDL_max(drawn->used.h, at.y + height);
    return result == PACKED;
}

static bool store(DrawnFrames *drawn, const SDL_Surface *pixels, SDL_Rect rect, StoredPicture *stored)
{
    uint64_t hash = hash_pixels(pixels, rect);
    uint32_t number = fb_id_map_get(&drawn->pictureNumbers, hash);
    if (number && holds(drawn, drawn->pictures.items[number - 1], pixels, rect)) {
        *stored = drawn->pictures.items[number - 1];
        return true;
    }
    if (!make_room(drawn, rect.w, rect.h, stored))
        return false;
    fb_copy_pixels(pixels, rect, false, drawn->bank->pages.items[stored->page],
                   (SDL_Point){ stored->rect.x, stored->rect.y });
    return ARRAY_PUSH(drawn->pictures, *stored) &&
           fb_id_map_set(&drawn->pictureNumbers, hash, (uint32_t)drawn->pictures.count);
}

bool fb_keep_frame(DrawnFrames *drawn, const SDL_Surface *pixels, SDL_Rect part, SDL_Point origin, TimelineFrame *frame)
{
    SDL_Rect visible = fb_visible_part(pixels, part);
    StoredPicture stored = { 0 };
    bool ok = false;
    if (SDL_RectEmpty(&visible)) {
        /* A frame must have a picture, so an empty one gets a clear pixel. */
        SDL_Surface *clear = fb_create_surface(1, 1);
        ok = clear && store(drawn, clear, (SDL_Rect){ 0, 0, 1, 1 }, &stored);
        SDL_FreeSurface(clear);
    } else {
        ok = store(drawn, pixels, visible, &stored);
        frame->trimOffset = (SDL_Point){ origin.x + visible.x, origin.y + visible.y };
    }
    frame->srcRect = stored.rect;
    frame->sheetId = ok ? drawn->bank->pageNames.texts.items[stored.page] : NULL;
    return ok;
}

bool fb_import_drawn_frames(DrawnFrames *drawn)
{
    const Names *names = &drawn->bank->pageNames;
    bool ok = close_page(drawn);
    for (int i = 0; ok && i < names->texts.count; i++)
        ok = fb_import_sheet(&(Import){ .bank = drawn->bank }, names->texts.items[i], names->texts.items[i]);
    return ok;
}

void fb_free_drawn_frames(DrawnFrames *drawn)
{
    ARRAY_FREE(drawn->pictures);
    fb_free_packer(&drawn->packer);
    fb_free_id_map(&drawn->pictureNumbers);
}
