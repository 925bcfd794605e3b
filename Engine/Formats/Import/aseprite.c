/* Draws each frame of an .aseprite file as Aseprite's editor shows it. */
#include "Formats/Import/aseprite.h"

#include "Core/error.h"
#include "Formats/Import/aseprite_cels.h"
#include "Formats/Import/aseprite_layers.h"
#include "Formats/Import/drawn_frames.h"
#include "Image/pixels.h"

typedef struct Drawing {
    AseFile file;
    AsePlan plan;
    CelPainter painter;
    DrawnFrames drawn;
    bool fillsCanvas; /* on a background layer, the transparent index is a colour like any other */
} Drawing;

static bool has_indexed_background(const AseFile *file)
{
    for (int i = 0; file->pixelSize == 1 && i < file->layers.count; i++)
        if (file->layers.items[i].background && file->layers.items[i].drawn)
            return true;
    return false;
}

static bool plan_frame(Drawing *drawing, int frame)
{
    bool ok = fb_plan_aseprite_frame(&drawing->file, frame, &drawing->plan);
    if (drawing->fillsCanvas)
        drawing->plan.area = (SDL_Rect){ 0, 0, drawing->file.size.x, drawing->file.size.y };
    return ok;
}

static int64_t pixels_in(const AseGrid *grid)
{
    return (int64_t)grid->width * grid->height;
}

/* A stream can be far longer than its pixels, and is read again for each frame that links to it. */
static int64_t unpacking_work(const AseGrid *grid)
{
    return SDL_max(pixels_in(grid), (int64_t)grid->size);
}

/* Returns the pixels that the frame's groups take while it is drawn. */
static int64_t count_steps(const Drawing *drawing, DrawingCost *cost)
{
    int64_t groupPixels = 0;
    for (int i = 0; i < drawing->plan.steps.count; i++) {
        const AseStep *step = &drawing->plan.steps.items[i];
        int64_t covered = (int64_t)step->area.w * step->area.h;
        int64_t unpacked = step->cel ? unpacking_work(&drawing->file.images.items[step->cel->image].grid) : 0;
        cost->workPixels += SDL_max(covered, unpacked);
        groupPixels += step->group ? covered : 0;
    }
    return groupPixels;
}

static bool measure(Drawing *drawing, DrawingCost *cost)
{
    const AseFile *file = &drawing->file;
    int64_t mostGroupPixels = 0;
    for (int i = 0; i < file->frames.count; i++) {
        if (!plan_frame(drawing, i))
            return false;
        int64_t groupPixels = count_steps(drawing, cost);
        mostGroupPixels = SDL_max(mostGroupPixels, groupPixels);
        fb_count_frame(cost, file->size, drawing->plan.area);
    }
    cost->scratchPixels = mostGroupPixels;
    for (int i = 0; i < file->tilesets.count; i++)
        cost->scratchPixels += pixels_in(&file->tilesets.items[i].grid);
    return fb_check_drawing_cost(cost);
}

static bool draw_steps(Drawing *drawing, const AseStep *steps, int count, const AseTarget *target);

static bool draw_group(Drawing *drawing, const AseStep *step, const AseTarget *target)
{
    SDL_Rect area = step->area;
    AseTarget apart = { fb_create_surface(area.w, area.h), area, target->palette };
    bool ok = apart.pixels && draw_steps(drawing, step + 1, step->inside, &apart);
    for (int y = 0; ok && y < area.h; y++)
        fb_blend_row(fb_target_pixel(target, area.x, area.y + y), fb_pixel_row(apart.pixels, y), area.w,
                     step->group->blend);
    SDL_FreeSurface(apart.pixels);
    return ok;
}

static bool draw_steps(Drawing *drawing, const AseStep *steps, int count, const AseTarget *target)
{
    for (int i = 0; i < count; i += 1 + steps[i].inside)
        if (steps[i].cel ? !fb_paint_cel(&drawing->painter, steps[i].cel, target)
                         : !draw_group(drawing, &steps[i], target))
            return false;
    return true;
}

/* That part of the canvas, which holds the area of the plan. */
static SDL_Surface *draw_plan(Drawing *drawing, int frame, SDL_Rect area)
{
    const AseFile *file = &drawing->file;
    AseTarget target = { fb_create_surface(SDL_max(area.w, 1), SDL_max(area.h, 1)), area,
                         &file->palettes.items[file->frames.items[frame].palette] };
    if (!target.pixels)
        return NULL;
    if (drawing->fillsCanvas) {
        SDL_Color fill = target.palette->colors[file->transparentIndex];
        SDL_FillRect(target.pixels, NULL, SDL_MapRGBA(target.pixels->format, fill.r, fill.g, fill.b, fill.a));
    }
    if (draw_steps(drawing, drawing->plan.steps.items, drawing->plan.steps.count, &target))
        return target.pixels;
    SDL_FreeSurface(target.pixels);
    return NULL;
}

static bool draw_frame(Drawing *drawing, int frame)
{
    if (!plan_frame(drawing, frame))
        return false;
    SDL_Rect area = drawing->plan.area;
    SDL_Surface *pixels = draw_plan(drawing, frame, area);
    bool ok = pixels && fb_keep_frame(&drawing->drawn, pixels, (SDL_Rect){ 0, 0, area.w, area.h },
                                      (SDL_Point){ area.x, area.y }, &drawing->file.timeline.frames.items[frame]);
    SDL_FreeSurface(pixels);
    return ok;
}

static bool draw_frames(Drawing *drawing, const Import *import)
{
    DrawingCost cost = { 0 };
    drawing->fillsCanvas = has_indexed_background(&drawing->file);
    if (!measure(drawing, &cost) || !fb_claim_pixels(import->loader, cost.keptPixels))
        return false;
    drawing->drawn = fb_begin_drawn_frames(import->bank, &cost);
    for (int i = 0; i < drawing->file.frames.count; i++)
        if (!draw_frame(drawing, i))
            return FAIL_IN("frame %d", i + 1);
    return true;
}

static void free_drawing(Drawing *drawing)
{
    fb_free_drawn_frames(&drawing->drawn);
    fb_free_cel_painter(&drawing->painter);
    fb_free_aseprite_plan(&drawing->plan);
    fb_free_aseprite_file(&drawing->file);
}

static bool fill_from_aseprite(Import *import)
{
    Drawing drawing = { .painter.file = &drawing.file };
    AseFile *file = &drawing.file;
    bool ok = fb_read_aseprite_file(import, file) && fb_choose_layers(file, import->file->layers) &&
              fb_settle_timeline(import, &file->timeline) && draw_frames(&drawing, import) &&
              fb_import_drawn_frames(&drawing.drawn) && fb_import_timeline(import, &file->timeline);
    free_drawing(&drawing);
    return ok;
}

static SDL_Surface *draw_first_frame(const Import *import, Drawing *drawing)
{
    AseFile *file = &drawing->file;
    if (!fb_is_aseprite_file(import)) {
        fb_set_error("it is not an Aseprite file");
        return NULL;
    }
    if (!fb_read_aseprite_file(import, file) || !fb_choose_layers(file, NULL))
        return NULL;
    drawing->fillsCanvas = has_indexed_background(file);
    if (!measure(drawing, &(DrawingCost){ 0 }) || !plan_frame(drawing, 0))
        return NULL;
    return draw_plan(drawing, 0, (SDL_Rect){ 0, 0, file->size.x, file->size.y });
}

SDL_Surface *fb_read_aseprite_picture(const Files *files, const char *path, Problems *problems)
{
    Import import = { .loader = &(Loader){ .files = files, .problems = problems },
                      .file = &(FB_AnimationFile){ .path = path },
                      .root = fb_json_root(NULL, path, problems) };
    unsigned char *bytes = fb_read_file(files, path, &import.size);
    if (!bytes)
        return NULL;
    import.bytes = bytes;
    Drawing drawing = { .painter.file = &drawing.file };
    SDL_Surface *pixels = draw_first_frame(&import, &drawing);
    if (!pixels)
        fb_prefix_error("%s", path);
    free_drawing(&drawing);
    SDL_free(bytes);
    return pixels;
}

const Importer fb_aseprite_importer = { "Aseprite file", CONTENT_BINARY, fb_is_aseprite_file, fill_from_aseprite };
