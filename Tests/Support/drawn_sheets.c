#include "Support/drawn_sheets.h"

#include "Animation/Set/set.h"
#include "Core/text_buffer.h"
#include "Support/scratch.h"

static void free_sheet(void *sheet)
{
    SDL_FreeSurface(sheet);
}

SDL_Surface *blank_sheet(int width, int height)
{
    SDL_Surface *sheet = fb_create_surface(width, height);
    assert_ok(sheet);
    defer(free_sheet, sheet);
    return sheet;
}

void draw_box(SDL_Surface *sheet, SDL_Rect box)
{
    SDL_FillRect(sheet, &box, 0xFFFFFFFF);
}

void draw_oval(SDL_Surface *sheet, SDL_Rect bounds)
{
    for (int y = 0; y < bounds.h; y++) {
        double height = (2.0 * y + 1) / bounds.h - 1;
        int inset = (int)(bounds.w / 2.0 * (1 - sqrt(1 - height * height)) + 0.5);
        draw_box(sheet, (SDL_Rect){ bounds.x + inset, bounds.y + y, bounds.w - 2 * inset, 1 });
    }
}

SDL_Surface *sheet_of_ovals(SDL_Point cellSize, int columns, int rows, int inset)
{
    SDL_Surface *sheet = blank_sheet(cellSize.x * columns, cellSize.y * rows);
    for (int cell = 0; cell < columns * rows; cell++) {
        int column = cell % columns;
        int side = inset + (inset > 0 && column % 2);
        draw_oval(sheet, (SDL_Rect){ column * cellSize.x + side, cell / columns * cellSize.y + inset,
                                     cellSize.x - 2 * side, cellSize.y - 2 * inset });
    }
    return sheet;
}

SDL_Surface *on_background(SDL_Surface *sheet, uint32_t color)
{
    for (int y = 0; y < sheet->h; y++)
        for (int x = 0; x < sheet->w; x++)
            if (!fb_pixel_row(sheet, y)[x].a)
                fb_pixel_row(sheet, y)[x] = (SDL_Color){ (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color, 255 };
    return sheet;
}

const char *write_surface(const char *name, const SDL_Surface *sheet)
{
    uint32_t *pixels = fb_allocate((size_t)sheet->w * (size_t)sheet->h, sizeof *pixels);
    defer(SDL_free, pixels);
    assert_int_equal(SDL_ConvertPixels(sheet->w, sheet->h, SDL_PIXELFORMAT_RGBA32, sheet->pixels, sheet->pitch,
                                       SDL_PIXELFORMAT_ARGB8888, pixels, sheet->w * 4),
                     0);
    return write_png(name, sheet->w, sheet->h, pixels);
}

const char *write_strip(const char *name, int cellWidth, int cellHeight, int count)
{
    return write_surface(name, sheet_of_ovals((SDL_Point){ cellWidth, cellHeight }, count, 1, 2));
}

const char *cuts_of(FB_AnimationSet *set)
{
    enum { CAPACITY = 1024 };
    assert_ok(set);
    char *memory = fb_allocate(1, CAPACITY);
    defer(SDL_free, memory);
    TextBuffer text = fb_text_buffer(memory, CAPACITY);
    const CompiledSet *compiled = fb_checked_compiled_set(set);
    for (FB_AnimationId id = 1; id <= compiled->lastId; id++) {
        const Clip *clip = fb_clip(compiled, id);
        if (!clip)
            continue;
        SDL_FPoint size = clip->facings[FB_FACING_NONE].frames[0].size;
        fb_append(&text, "%s%s %d of %gx%g", *memory ? "; " : "", clip->name, clip->frameCount, (double)size.x,
                  (double)size.y);
    }
    return memory;
}
