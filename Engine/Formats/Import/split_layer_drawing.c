/* A layer's opacity is in its exported pixels already, but its blend mode is not. */
#include "Formats/Import/companion_image.h"
#include "Formats/Import/drawn_frames.h"
#include "Formats/Import/split_layers.h"
#include "Image/pixels.h"

/* The cels of one frame. */
typedef struct CelStack {
    const SheetCel *first, *end;
    SDL_Rect area; /* of the canvas, that the drawn ones cover */
} CelStack;

typedef struct Drawing {
    const ExportedSheet *sheet;
    const SplitLayers *split;
    SDL_Surface *image;
} Drawing;

static const SheetLayer *layer_of(const Drawing *drawing, const SheetCel *cel)
{
    return &drawing->split->layers.items[cel->layer - 1];
}

static const TimelineFrame *source_of(const Drawing *drawing, const SheetCel *cel)
{
    return &drawing->sheet->timeline.frames.items[cel->source];
}

static bool check_chosen_layer(const SplitLayers *split, const char *chosen)
{
    Suggestion suggestion = { .typed = chosen };
    for (int i = 0; i < split->layers.count; i++) {
        const SheetLayer *layer = &split->layers.items[i];
        if (fb_same_text(layer->name, chosen) || fb_same_text(layer->group, chosen))
            return true;
        fb_offer_name(&suggestion, layer->name);
    }
    return FAIL("there is no layer \"%s\"%s", chosen, fb_suggestion_hint(&suggestion));
}

/* Where its pixels go on the canvas. Empty if it is not drawn. */
static SDL_Rect area_of(const Drawing *drawing, const SheetCel *cel)
{
    const char *const *chosen = drawing->sheet->import->file->layers;
    const SheetLayer *layer = layer_of(drawing, cel);
    if (chosen && !fb_list_has(chosen, layer->name) && !(layer->group && fb_list_has(chosen, layer->group)))
        return (SDL_Rect){ 0 };
    const TimelineFrame *source = source_of(drawing, cel);
    SDL_Rect stored = source->srcRect;
    return (SDL_Rect){ source->trimOffset.x, source->trimOffset.y, source->rotated ? stored.h : stored.w,
                       source->rotated ? stored.w : stored.h };
}

/* Moves on from one that is zeroed, or from the one before. False after the last. */
static bool next_stack(const Drawing *drawing, CelStack *stack)
{
    const SheetCel *first = stack->end ? stack->end : drawing->split->cels.items;
    const SheetCel *last = drawing->split->cels.items + drawing->split->cels.count - 1;
    *stack = (CelStack){ .first = first, .end = first };
    for (; stack->end <= last && stack->end->frame == first->frame; stack->end++) {
        SDL_Rect area = area_of(drawing, stack->end);
        SDL_UnionRect(&stack->area, &area, &stack->area);
    }
    return stack->end > first;
}

static bool measure(const Drawing *drawing, DrawingCost *cost)
{
    for (CelStack stack = { 0 }; next_stack(drawing, &stack);) {
        SDL_Point size = source_of(drawing, stack.first)->size;
        if (!fb_check_image_size(size.x, size.y))
            return false;
        fb_count_frame(cost, size, stack.area);
        for (const SheetCel *cel = stack.first; cel < stack.end; cel++) {
            SDL_Rect area = area_of(drawing, cel);
            cost->workPixels += (int64_t)area.w * area.h;
        }
    }
    return fb_check_drawing_cost(cost) && fb_claim_pixels(drawing->sheet->import->loader, cost->keptPixels);
}

static bool check_within_image(const Drawing *drawing)
{
    const SDL_Surface *image = drawing->image;
    for (int i = 0; i < drawing->sheet->timeline.frames.count; i++) {
        SDL_Rect stored = drawing->sheet->timeline.frames.items[i].srcRect;
        if (!SDL_RectEmpty(&stored) &&
            (stored.x < 0 || stored.y < 0 || stored.x + stored.w > image->w || stored.y + stored.h > image->h))
            return FAIL("the frame \"%s\" lies outside the image, which is %dx%d", drawing->sheet->frameNames.items[i],
                        image->w, image->h);
    }
    return true;
}

static bool blend_cel(const Drawing *drawing, const SheetCel *cel, SDL_Surface *canvas, SDL_Point origin)
{
    SDL_Rect area = area_of(drawing, cel);
    if (SDL_RectEmpty(&area))
        return true;
    const TimelineFrame *source = source_of(drawing, cel);
    SDL_Surface *pixels = fb_crop_surface(drawing->image, source->srcRect, source->rotated);
    if (!pixels)
        return false;
    Blend blend = { layer_of(drawing, cel)->mode, 255, drawing->sheet->hasOldBlending };
    for (int y = 0; y < area.h; y++)
        fb_blend_row(fb_pixel_row(canvas, area.y - origin.y + y) + (area.x - origin.x), fb_pixel_row(pixels, y), area.w,
                     blend);
    SDL_FreeSurface(pixels);
    return true;
}

static bool draw_stack(const Drawing *drawing, CelStack stack, DrawnFrames *drawn, TimelineFrame *frame)
{
    const TimelineFrame *lowest = source_of(drawing, stack.first);
    *frame = (TimelineFrame){ .size = lowest->size, .milliseconds = lowest->milliseconds };
    SDL_Surface *canvas = fb_create_surface(SDL_max(stack.area.w, 1), SDL_max(stack.area.h, 1));
    SDL_Point origin = { stack.area.x, stack.area.y };
    bool ok = canvas != NULL;
    for (const SheetCel *cel = stack.first; ok && cel < stack.end; cel++)
        ok = blend_cel(drawing, cel, canvas, origin);
    ok = ok && fb_keep_frame(drawn, canvas, (SDL_Rect){ 0, 0, canvas->w, canvas->h }, origin, frame);
    SDL_FreeSurface(canvas);
    return ok;
}

static bool check_layers(const ExportedSheet *sheet, const SplitLayers *split)
{
    for (int i = 0; i < split->layers.count; i++)
        if (split->layers.items[i].hasZIndex)
            fb_json_warning(sheet->import->root,
                            "the z-index of cels on \"%s\" is not applied: export without Split "
                            "Layers, or load the .aseprite file",
                            split->layers.items[i].name);
    for (const char *const *chosen = sheet->import->file->layers; chosen && *chosen; chosen++)
        if (!check_chosen_layer(split, *chosen))
            return false;
    return true;
}

bool fb_draw_split_layers(ExportedSheet *sheet, const SplitLayers *split, const char *image)
{
    Drawing drawing = { .sheet = sheet, .split = split };
    DrawingCost cost = { 0 };
    if (!check_layers(sheet, split) || !measure(&drawing, &cost))
        return false;
    DrawnFrames drawn = fb_begin_drawn_frames(sheet->import->bank, &cost);
    int count = split->cels.items[split->cels.count - 1].frame + 1;
    TimelineFrame *frames = ARENA_NEW(&sheet->arena, TimelineFrame, count);
    drawing.image = frames ? fb_read_companion_image(sheet->import, image) : NULL;
    bool ok = drawing.image && check_within_image(&drawing);
    for (CelStack stack = { 0 }; ok && next_stack(&drawing, &stack);)
        ok = draw_stack(&drawing, stack, &drawn, &frames[stack.first->frame]);
    ok = ok && fb_import_drawn_frames(&drawn);
    fb_free_drawn_frames(&drawn);
    SDL_FreeSurface(drawing.image);
    if (!ok)
        return false;

    SDL_memcpy(sheet->timeline.frames.items, frames, (size_t)count * sizeof *frames);
    for (int i = 0; i < split->cels.count; i++)
        sheet->frameNames.items[split->cels.items[i].frame] = split->cels.items[i].frameName;
    sheet->timeline.frames.count = sheet->frameNames.count = count;
    return true;
}
