/* The grids that a bank's spritesheets lay over its images. */
#include "Core/paths.h"
#include "Formats/Compile/compilation.h"

#include <math.h>

static const char *const SHEET_KEYS[] = { "id",      "path",  "description", "frameWidth", "frameHeight",
                                          "columns", "rows",  "totalFrames", "spacing",    "margin",
                                          "hotspot", "pivot", "colorKey",    "pictures",   NULL };

/* Beyond this a hotspot is more likely to be pixels than a fraction of the frame. */
static const float LIKELY_HOTSPOT = 2;

/* Colour keys and swaps change an image in place, and the bank's page must stay as it is. */
static Image *image_of_page(const ImportCache *cache, SDL_Surface *page, Palette palette)
{
    if (fb_changes_colors(palette))
        return fb_create_image(fb_crop_surface(page, page->clip_rect, false), palette);
    Image *cached = fb_cached_page_image(cache, page);
    return cached ? cached : fb_create_image(fb_share_surface(page), palette);
}

/* NULL except in a rehearsal. One that is in the store costs nothing more, and need not be its file's size now. */
static Image *stand_in_for(BankScope *scope, const char *found)
{
    FlatBank *flat = scope->flat;
    Image **standIns = scope->compilation->standIns;
    if (!standIns || fb_holds_found_image(flat->source->store, found))
        return NULL;
    const char *identity = fb_identify_file(flat, found);
    uint32_t number = identity ? fb_find_name(&flat->imageFiles, identity) : 0;
    if (number && !standIns[number - 1]) {
        SDL_Point size = flat->imageSizes.items[number - 1];
        SDL_Surface *empty = SDL_CreateRGBSurfaceWithFormatFrom(NULL, size.x, size.y, 32, 0, SDL_PIXELFORMAT_RGBA32);
        standIns[number - 1] = fb_create_image(empty, (Palette){ 0 });
        fb_had_memory(flat, standIns[number - 1]);
    }
    return number ? standIns[number - 1] : NULL;
}

/* The caller gets a reference. */
static Image *load_image(BankScope *scope, const char *path, Palette palette, const char **found)
{
    Source *source = scope->flat->source;
    SDL_Surface *page = fb_find_page(scope->file->bank, path);
    if (page)
        return image_of_page(scope->flat->cache, page, palette);

    *found = fb_find_from_bank(scope->flat, path, scope->file->bank->path);
    if (!*found) {
        fb_watch_for_missing(scope->flat, scope->file, path);
        return NULL;
    }
    Image *image = stand_in_for(scope, *found);
    if (!image)
        image = fb_load_found_image(source->store, *found, palette);
    if (image)
        fb_retain_image(image);
    else
        fb_source_watch(source, *found);
    return image;
}

/* An imported folder holds no text that names the image, so the fault is the image's own. */
static void report_image(const BankScope *scope, JsonAt at, const char *found)
{
    bool isInFolder = found && !*fb_path_name(scope->file->bank->path);
    if (isInFolder && at.problems)
        fb_report_failure(at.problems, found, NULL);
    else
        fb_json_error(at, "%s", FB_GetError());
}

static Sheet whole_image(BankScope *scope, JsonAt at, const char *path, Palette palette)
{
    Sheet sheet = { .grid = { .columns = 1, .rows = 1 }, .cellCount = 1, .hotspot = { 0.5F, 0.5F } };
    Source *source = scope->compilation->source;
    /* An artist's file has no `spritesheets` for a problem to be placed in. */
    if (!scope->file->bank->listKey)
        at = scope->file->root;
    const char *found = NULL;
    Image *image = load_image(scope, path, palette, &found);
    if (!image) {
        report_image(scope, at, found);
        return sheet;
    }
    const ImageFile *file = (const ImageFile *)image->file;
    if (file && file->original)
        file = file->original;
    at.problems = scope->flat->damagedImages;
    if (file && file->problem) {
        fb_set_error("%s", file->problem);
        report_image(scope, at, found);
    }

    /* Numbered, because two banks can mean different images by one path, and short, because frames each copy it. */
    char name[64];
    SDL_snprintf(name, sizeof name, "%.40s #%d", fb_path_name(path), source->images.count + 1);
    if (fb_had_memory(scope->flat, fb_source_add_image(source, name, image, found))) {
        sheet.imageName = fb_name_text(&source->imageNames, (uint32_t)source->images.count);
        sheet.image = image;
        sheet.grid.cellSize = (SDL_Point){ image->pixels->w, image->pixels->h };
    }
    fb_release_image(image);
    return sheet;
}

const Sheet *fb_find_image(BankScope *scope, const JsonAt *owner)
{
    JsonAt path = fb_json_member(owner, "path");
    const char *text = fb_read_name(path);
    Palette palette = scope->flat->source->palette;
    palette.colorKey = fb_read_color_key(fb_json_member(owner, "colorKey"), palette.colorKey);
    char *identity = text ? fb_format("%x %s", (unsigned)palette.colorKey, text) : NULL;
    uint32_t number = identity ? fb_add_name(&scope->imagePaths, identity) : 0;
    SDL_free(identity);
    if (!text || !fb_had_memory(scope->flat, number && ARRAY_RESERVE(scope->images, (int)number)))
        return NULL;
    if ((int)number > scope->images.count) {
        Sheet whole = whole_image(scope, path, text, palette);
        scope->images.items[scope->images.count++] = ARENA_COPY(scope->arena, &whole, 1);
    }
    return scope->images.items[number - 1];
}

const Sheet *fb_find_sheet(BankScope *scope, JsonAt id)
{
    int index = fb_look_up_name(&scope->sheetIds, "spritesheet", id, fb_read_name(id));
    return index >= 0 ? &scope->sheets.items[index] : NULL;
}

typedef struct AxisKeys {
    const char *cellSide, *count;
} AxisKeys;

/*
 * Either of a cell's size and the count of cells follows from the other. With neither, one cell fills the image.
 * The warnings are for grids that code would refuse or count otherwise, and that banks have always been able to have.
 */
static void complete_axis(const JsonAt *at, AxisKeys keys, GridAxis axis, int *cellSide, int *count)
{
    if (!*cellSide && !fb_divide_axis(axis, SDL_max(*count, 1), cellSide))
        fb_json_warning(fb_json_member(at, keys.count),
                        "%d pixels do not divide into %d equal %s, so frames may creep: count again, or give %s",
                        axis.length, SDL_max(*count, 1), keys.count, keys.cellSide);
    *cellSide = SDL_max(*cellSide, 1);
    if (*count)
        return;
    *count = SDL_max(fb_cells_to_edge(axis, *cellSide), 1);
    if (*count > SDL_max(fb_cells_within_margin(axis, *cellSide), 1))
        fb_json_warning(fb_json_member(at, "margin"), "the last of its %d %s lies in the far margin: give \"%s\"",
                        *count, keys.count, keys.count);
}

SheetGrid fb_read_grid(const JsonAt *sheet, const SDL_Surface *image, int *cellCount)
{
    SheetGrid grid = { 0 };
    grid.cellSize.x = fb_json_int(fb_json_member(sheet, "frameWidth"), 1, MAX_IMAGE_SIDE, 0);
    grid.cellSize.y = fb_json_int(fb_json_member(sheet, "frameHeight"), 1, MAX_IMAGE_SIDE, 0);
    grid.columns = fb_json_int(fb_json_member(sheet, "columns"), 0, MAX_IMAGE_SIDE, 0);
    grid.rows = fb_json_int(fb_json_member(sheet, "rows"), 0, MAX_IMAGE_SIDE, 0);
    *cellCount = fb_json_int(fb_json_member(sheet, "totalFrames"), 0, MAX_IMAGE_PIXELS, 0);
    grid.spacing = fb_json_int(fb_json_member(sheet, "spacing"), 0, MAX_IMAGE_SIDE, 0);
    grid.margin = fb_json_int(fb_json_member(sheet, "margin"), 0, MAX_IMAGE_SIDE, 0);
    if (image) {
        complete_axis(sheet, (AxisKeys){ "frameWidth", "columns" }, (GridAxis){ image->w, grid.spacing, grid.margin },
                      &grid.cellSize.x, &grid.columns);
        complete_axis(sheet, (AxisKeys){ "frameHeight", "rows" }, (GridAxis){ image->h, grid.spacing, grid.margin },
                      &grid.cellSize.y, &grid.rows);
    }
    if (!*cellCount)
        *cellCount = grid.columns * grid.rows;
    return grid;
}

static Sheet read_sheet(BankScope *scope, const JsonAt *at)
{
    const Sheet *image = fb_find_image(scope, at);
    Sheet sheet = image ? *image : (Sheet){ 0 };
    int errorsBefore = fb_error_count(scope->flat);
    sheet.grid = fb_read_grid(at, sheet.image ? sheet.image->pixels : NULL, &sheet.cellCount);
    if (fb_error_count(scope->flat) != errorsBefore)
        sheet = (Sheet){ 0 };

    JsonAt hotspot = fb_json_member(at, "hotspot");
    sheet.hasHotspot = hotspot.json != NULL;
    sheet.hotspot = fb_read_point(hotspot, sheet.hotspot);
    sheet.pivot = fb_read_pivot(fb_json_member(at, "pivot"));
    if (fabsf(sheet.hotspot.x) > LIKELY_HOTSPOT || fabsf(sheet.hotspot.y) > LIKELY_HOTSPOT)
        fb_json_warning(hotspot, "it is a fraction of the frame, so this lies far outside: for pixels, use \"pivot\"");
    return sheet;
}

void fb_read_sheets(BankScope *scope)
{
    JsonAt list = fb_json_member(&scope->file->root, "spritesheets");
    int count = fb_json_length(list);
    for (int i = 0; i < count && fb_may_go_on(scope->flat); i++) {
        JsonAt at = fb_json_element(&list, i);
        if (!fb_open_object(at, SHEET_KEYS))
            continue;
        const char *id = fb_read_name(fb_json_member(&at, "id"));
        Sheet sheet = read_sheet(scope, &at);
        if (id && fb_find_name(&scope->sheetIds, id))
            fb_json_error(fb_json_member(&at, "id"), "an earlier spritesheet is also \"%s\"", id);
        else if (id)
            fb_had_memory(scope->flat, ARRAY_PUSH(scope->sheets, sheet) && fb_add_name(&scope->sheetIds, id));
    }
}
