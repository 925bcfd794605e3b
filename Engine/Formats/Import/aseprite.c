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

static bool draw_frame(Drawing *drawing, int frame)
{
    AseFile *file = &drawing->file;
    if (!plan_frame(drawing, frame))
        return false;
    SDL_Rect area = drawing->plan.area;
    AseTarget target = { fb_create_surface(SDL_max(area.w, 1), SDL_max(area.h, 1)), area,
                         &file->palettes.items[file->frames.items[frame].palette] };
    if (!target.pixels)
        return false;
    if (drawing->fillsCanvas) {
        SDL_Color fill = target.palette->colors[file->transparentIndex];
        SDL_FillRect(target.pixels, NULL, SDL_MapRGBA(target.pixels->format, fill.r, fill.g, fill.b, fill.a));
    }
    bool ok = draw_steps(drawing, drawing->plan.steps.items, drawing->plan.steps.count, &target) &&
              fb_keep_frame(&drawing->drawn, target.pixels, (SDL_Rect){ 0, 0, area.w, area.h },
                            (SDL_Point){ area.x, area.y }, &file->timeline.frames.items[frame]);
    SDL_FreeSurface(target.pixels);
    return ok;
}

static bool draw_frames(Drawing *drawing, const Loader *loader)
{
    DrawingCost cost = { 0 };
    drawing->fillsCanvas = has_indexed_background(&drawing->file);
    if (!measure(drawing, &cost) || !fb_claim_pixels(loader, cost.keptPixels))
        return false;
    drawing->drawn = fb_begin_drawn_frames(&cost);
    for (int i = 0; i < drawing->file.frames.count; i++)
        if (!draw_frame(drawing, i))
            return FAIL_IN("frame %d", i + 1);
    return true;
}

static bool fill_from_aseprite(Import *import)
{
    Drawing drawing = { .painter.file = &drawing.file };
    AseFile *file = &drawing.file;
    bool ok = fb_read_aseprite_file(import, file) && fb_choose_layers(file, import->file->layers) &&
              fb_settle_timeline(import, &file->timeline) && draw_frames(&drawing, import->loader) &&
              fb_import_drawn_frames(import, &drawing.drawn) && fb_import_timeline(import, &file->timeline);
    fb_free_drawn_frames(&drawing.drawn);
    fb_free_cel_painter(&drawing.painter);
    fb_free_aseprite_plan(&drawing.plan);
    fb_free_aseprite_file(file);
    return ok;
}

const Importer fb_aseprite_importer = { "Aseprite file", CONTENT_BINARY, fb_is_aseprite_file, fill_from_aseprite };
