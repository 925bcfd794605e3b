/* The grids that a bank's spritesheets lay over its images. */
#include "Core/paths.h"
#include "Formats/Compile/compilation.h"

#include <math.h>

static const char *const SHEET_KEYS[] = { "id",      "path",  "description", "frameWidth", "frameHeight",
                                          "columns", "rows",  "totalFrames", "spacing",    "margin",
                                          "hotspot", "pivot", NULL };

/* Beyond this a hotspot is more likely to be pixels than a fraction of the frame. */
static const float LIKELY_HOTSPOT = 2;

static Sheet whole_image(BankScope *scope, JsonAt at, const char *path)
{
    Sheet sheet = { .columns = 1, .cellCount = 1, .hotspot = { 0.5F, 0.5F } };
    Source *source = scope->compilation->source;
    /* An artist's file has no `spritesheets` for a problem to be placed in. */
    if (!scope->bank->listKey)
        at = fb_json_root(scope->bank->json, at.file, at.problems);
    char *found = NULL;
    Image *image = fb_load_bank_image(scope, at, path, &found);
    if (!image) {
        SDL_free(found);
        fb_json_error(at, "%s", FB_GetError());
        return sheet;
    }
    /* Numbered, because two banks can mean different images by one path, and short, because frames each copy it. */
    char name[64];
    SDL_snprintf(name, sizeof name, "%.40s #%d", fb_path_name(path), source->images.count + 1);
    if (fb_had_memory(scope, fb_source_add_image(source, name, image, found))) {
        sheet.imageName = fb_name_text(&source->imageNames, (uint32_t)source->images.count);
        sheet.image = image;
        sheet.cellSize = (SDL_Point){ image->pixels->w, image->pixels->h };
    }
    fb_release_image(image);
    SDL_free(found);
    return sheet;
}

const Sheet *fb_find_image(BankScope *scope, JsonAt path)
{
    const char *text = fb_read_name(path);
    if (!text)
        return NULL;
    uint32_t number = fb_find_name(&scope->imagePaths, text);
    if (number)
        return scope->images.items[number - 1];

    Sheet whole = whole_image(scope, path, text);
    const Sheet *sheet = ARENA_COPY(scope->arena, &whole, 1);
    if (!fb_had_memory(scope, sheet && ARRAY_RESERVE(scope->images, scope->images.count + 1) &&
                                  fb_add_name(&scope->imagePaths, text)))
        return NULL;
    scope->images.items[scope->images.count++] = sheet;
    return sheet;
}

const Sheet *fb_find_sheet(BankScope *scope, JsonAt id)
{
    const char *text = fb_read_name(id);
    uint32_t number = text ? fb_find_name(&scope->sheetIds, text) : 0;
    Suggestion suggestion = { .typed = text };
    if (text && !number)
        fb_json_error(id, "there is no spritesheet \"%s\"%s", text,
                      fb_suggest_from(&scope->sheetIds, id.problems, &suggestion));
    return number ? &scope->sheets.items[number - 1] : NULL;
}

/* Either of a cell's size and the count of cells follows from the other. With neither, one cell fills the image. */
void fb_fit_axis(const Sheet *sheet, int imageSide, int *cellSide, int *count)
{
    int room = imageSide - 2 * sheet->margin + sheet->spacing;
    if (!*cellSide)
        *cellSide = SDL_max(room / SDL_max(*count, 1) - sheet->spacing, 1);
    if (!*count)
        *count = SDL_max((room + sheet->margin) / (*cellSide + sheet->spacing), 1);
}

static void read_grid(const JsonAt *at, Sheet *sheet)
{
    sheet->cellSize.x = fb_json_int(fb_json_member(at, "frameWidth"), 1, MAX_IMAGE_SIDE, 0);
    sheet->cellSize.y = fb_json_int(fb_json_member(at, "frameHeight"), 1, MAX_IMAGE_SIDE, 0);
    sheet->columns = fb_json_int(fb_json_member(at, "columns"), 0, MAX_IMAGE_SIDE, 0);
    int rows = fb_json_int(fb_json_member(at, "rows"), 0, MAX_IMAGE_SIDE, 0);
    sheet->cellCount = fb_json_int(fb_json_member(at, "totalFrames"), 0, MAX_IMAGE_PIXELS, 0);
    sheet->spacing = fb_json_int(fb_json_member(at, "spacing"), 0, MAX_IMAGE_SIDE, 0);
    sheet->margin = fb_json_int(fb_json_member(at, "margin"), 0, MAX_IMAGE_SIDE, 0);
    if (sheet->image) {
        fb_fit_axis(sheet, sheet->image->pixels->w, &sheet->cellSize.x, &sheet->columns);
        fb_fit_axis(sheet, sheet->image->pixels->h, &sheet->cellSize.y, &rows);
    }
    if (!sheet->cellCount)
        sheet->cellCount = sheet->columns * rows;
}

static Sheet read_sheet(BankScope *scope, const JsonAt *at)
{
    const Sheet *image = fb_find_image(scope, fb_json_member(at, "path"));
    Sheet sheet = image ? *image : (Sheet){ 0 };
    int errorsBefore = fb_error_count(scope);
    read_grid(at, &sheet);
    if (fb_error_count(scope) != errorsBefore)
        sheet = (Sheet){ 0 };

    JsonAt hotspot = fb_json_member(at, "hotspot");
    sheet.hotspot = fb_read_point(hotspot, sheet.hotspot);
    sheet.pivot = fb_read_pivot(fb_json_member(at, "pivot"));
    if (fabsf(sheet.hotspot.x) > LIKELY_HOTSPOT || fabsf(sheet.hotspot.y) > LIKELY_HOTSPOT)
        fb_json_warning(hotspot, "it is a fraction of the frame, so this lies far outside: for pixels, use \"pivot\"");
    return sheet;
}

void fb_read_sheets(BankScope *scope, JsonAt list)
{
    int count = fb_json_length(list);
    for (int i = 0; i < count && fb_may_go_on(scope); i++) {
        JsonAt at = fb_json_element(&list, i);
        if (!fb_open_object(scope, at, SHEET_KEYS))
            continue;
        const char *id = fb_read_name(fb_json_member(&at, "id"));
        Sheet sheet = read_sheet(scope, &at);
        if (id && fb_find_name(&scope->sheetIds, id))
            fb_json_error(fb_json_member(&at, "id"), "an earlier spritesheet is also \"%s\"", id);
        else if (id)
            fb_had_memory(scope, ARRAY_PUSH(scope->sheets, sheet) && fb_add_name(&scope->sheetIds, id));
    }
}
