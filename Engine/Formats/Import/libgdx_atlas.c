/*
 * libGDX's .atlas, which Spine writes too. It turns pictures anticlockwise, where a bank's are turned clockwise, so
 * such a region is taken from a copy of its page that is upside down. A page with premultiplied alpha is copied too.
 */
#include "Core/paths.h"
#include "Formats/Import/atlas_frames.h"
#include "Formats/Import/companion_image.h"
#include "Formats/Import/foreign_importers.h"
#include "Formats/Import/libgdx_parsing.h"
#include "Formats/Import/packed_frame.h"
#include "Image/pixels.h"

enum { SHEET_ID_CAPACITY = 32 };

/* The page whose regions are being read. */
typedef struct OpenPage {
    const GdxPage *page;
    int number;
    char *image; /* as it was found */
    SDL_Point size;
    char sheetIds[2][SHEET_ID_CAPACITY]; /* upright and upside down; "" until one is needed */
} OpenPage;

static bool is_libgdx(const Import *import)
{
    return fb_looks_like_gdx_atlas(import->text) || fb_has_extension(import->file->path, "atlas");
}

static void turn_upside_down(SDL_Surface *pixels)
{
    for (int y = 0; y < (pixels->h + 1) / 2; y++) {
        SDL_Color *top = fb_pixel_row(pixels, y);
        SDL_Color *bottom = fb_pixel_row(pixels, pixels->h - 1 - y);
        for (int x = 0; x < (top == bottom ? pixels->w / 2 : pixels->w); x++) {
            SDL_Color swapped = top[x];
            top[x] = bottom[pixels->w - 1 - x];
            bottom[pixels->w - 1 - x] = swapped;
        }
    }
}

static Uint8 unmultiply(int channel, int alpha)
{
    return (Uint8)SDL_min((channel * 255 + alpha / 2) / alpha, 255);
}

static void straighten_alpha(SDL_Surface *pixels)
{
    for (int y = 0; y < pixels->h; y++) {
        SDL_Color *row = fb_pixel_row(pixels, y);
        for (SDL_Color *at = row; at < row + pixels->w; at++)
            if (at->a)
                *at =
                    (SDL_Color){ unmultiply(at->r, at->a), unmultiply(at->g, at->a), unmultiply(at->b, at->a), at->a };
    }
}

static bool import_copy(Import *import, const OpenPage *open, bool upsideDown, const char *id)
{
    if (!fb_claim_pixels(import->loader, (int64_t)open->size.x * open->size.y))
        return false;
    SDL_Surface *pixels = fb_read_companion_image(import, open->image);
    if (!pixels)
        return false;
    if (upsideDown)
        turn_upside_down(pixels);
    if (open->page->premultiplied)
        straighten_alpha(pixels);
    return fb_add_page(import->bank, id, pixels) && fb_import_sheet(import, id, id);
}

/* NULL on failure. */
static const char *sheet_of(Import *import, OpenPage *open, bool upsideDown)
{
    char *id = open->sheetIds[upsideDown];
    if (*id)
        return id;
    SDL_snprintf(id, SHEET_ID_CAPACITY, "page%d%s", open->number, upsideDown ? "_turned" : "");
    if (upsideDown || open->page->premultiplied)
        return import_copy(import, open, upsideDown, id) ? id : NULL;
    return fb_import_sheet(import, id, open->image) ? id : NULL;
}

static json_t *new_frame(Import *import, OpenPage *open, const GdxRegion *region)
{
    SDL_Rect bounds = region->bounds;
    bool sideways = region->degrees % 180 != 0;
    SDL_Point end = { bounds.x + (sideways ? bounds.h : bounds.w), bounds.y + (sideways ? bounds.w : bounds.h) };
    if (end.x > open->size.x || end.y > open->size.y) {
        fb_set_error("\"%.80s\" lies outside %s, which is %dx%d", region->name, open->image, open->size.x,
                     open->size.y);
        return NULL;
    }
    bool upsideDown = region->degrees == 90 || region->degrees == 180;
    PackedFrame frame = { .stored = { bounds.x, bounds.y }, .rotated = sideways, .size = region->size };
    if (upsideDown)
        frame.stored = (SDL_Point){ open->size.x - end.x, open->size.y - end.y };
    if (frame.size.x == 0 || frame.size.y == 0)
        frame.size = (SDL_Point){ bounds.w, bounds.h };
    frame.upright = (SDL_Rect){ region->offset.x, frame.size.y - region->offset.y - bounds.h, bounds.w, bounds.h };
    if (!fb_fit_packed_frame(&frame))
        fb_add_problem(import->loader->problems, SEVERITY_WARNING, import->file->path, &(Place){ .line = region->line },
                       "the pixels of \"%s\" stick out of its original size, and are cut to that", region->name);
    const char *sheetId = sheet_of(import, open, upsideDown);
    return sheetId ? fb_new_packed_frame(import, &frame, sheetId) : NULL;
}

static bool add_region(Import *import, OpenPage *open, const GdxRegion *region, AtlasFrames *frames)
{
    /* The packer takes the "_3" off "walk_3.png" to make the index. */
    char *name = region->index < 0 ? fb_copy_string(region->name) : fb_format("%s_%d", region->name, region->index);
    bool ok = name && fb_add_atlas_frame(frames, name, new_frame(import, open, region));
    SDL_free(name);
    return ok || FAIL_IN("line %d", region->line);
}

static bool open_page(Import *import, const GdxAtlas *atlas, int index, OpenPage *open)
{
    SDL_free(open->image);
    *open = (OpenPage){ .page = &atlas->pages.items[index], .number = index + 1 };
    open->image =
        fb_find_companion_image(import->loader, import->file->path, open->page->image, atlas->pages.count == 1);
    if (!open->image || !fb_measure_companion_image(import, open->image, &open->size))
        return FAIL_IN("line %d", open->page->line);
    return true;
}

static bool fill_from_libgdx(Import *import)
{
    GdxAtlas atlas = { 0 };
    AtlasFrames frames = { 0 };
    OpenPage open = { 0 };
    bool ok = fb_parse_gdx_atlas(import->text, &atlas);
    for (int i = 0; ok && i < atlas.regions.count; i++) {
        const GdxRegion *region = &atlas.regions.items[i];
        if (open.number != region->page + 1)
            ok = open_page(import, &atlas, region->page, &open);
        ok = ok && add_region(import, &open, region, &frames);
    }
    ok = ok && fb_import_numbered_frames(import, frames.list.items, frames.list.count, NULL);
    SDL_free(open.image);
    fb_free_atlas_frames(&frames);
    fb_free_gdx_atlas(&atlas);
    return ok;
}

const Importer fb_libgdx_importer = { "libGDX atlas", CONTENT_TEXT, is_libgdx, fill_from_libgdx };
