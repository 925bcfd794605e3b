#include "Render/Software/sampler.h"

#include <string.h>

/* Pixels are gathered into a block on the stack, and blitted from there. */
enum { STRIP_WIDTH = 512, BLOCK_PIXELS = 4 * STRIP_WIDTH };

enum { COARSE_BITS = 16, ONE = 1 << COARSE_BITS, FINE_BITS = 48 };

/* Nothing so far from the screen has a place to the pixel, and the sums below stay within 64 bits. */
static const float FARTHEST = 0x1p40F;

/* SDL cannot stretch to more than 16 bits, where its step would be too coarse. */
static Stretch make_stretch(int size, int64_t length, bool flipped)
{
    Stretch stretch = { .length = length };
    if (length < ONE) {
        uint32_t step = ((uint32_t)size << COARSE_BITS) / (uint32_t)length;
        stretch.step = (int64_t)step << (FINE_BITS - COARSE_BITS);
        stretch.start = (int64_t)(step / 2) << (FINE_BITS - COARSE_BITS);
    } else {
        stretch.step = ((int64_t)size << FINE_BITS) / length;
        stretch.start = stretch.step / 2;
    }
    if (flipped) {
        stretch.start = ((int64_t)size << FINE_BITS) - 1 - stretch.start;
        stretch.step = -stretch.step;
    }
    return stretch;
}

static inline ptrdiff_t source_of(Stretch stretch, int64_t place)
{
    return (ptrdiff_t)((stretch.start + place * stretch.step) >> FINE_BITS);
}

typedef struct Extent {
    double left, top, right, bottom;
} Extent;

/* Round the middles of the corner pixels, from the upright picture's corner. */
static Extent turned_extent(SDL_FRect to, SDL_FPoint center, double cosine, double sine)
{
    Extent extent = { INFINITY, INFINITY, -INFINITY, -INFINITY };
    for (int corner = 0; corner < 4; corner++) {
        double across = (corner & 1 ? to.w - 0.5 : 0.5) - center.x;
        double down = (corner & 2 ? to.h - 0.5 : 0.5) - center.y;
        double x = cosine * across - sine * down + center.x;
        double y = sine * across + cosine * down + center.y;
        extent = (Extent){ SDL_min(extent.left, x), SDL_min(extent.top, y), SDL_max(extent.right, x),
                           SDL_max(extent.bottom, y) };
    }
    return (Extent){ floor(extent.left), floor(extent.top), ceil(extent.right), ceil(extent.bottom) };
}

static Extent make_turn(Turn *turn, const Quad *quad)
{
    SDL_FRect to = quad->to;
    double degrees = quad->style->rotation;
    double cosine = cos(degrees * RADIANS_PER_DEGREE);
    double sine = sin(degrees * RADIANS_PER_DEGREE);
    turn->center = (SDL_FPoint){ quad->pivot.x - to.x, quad->pivot.y - to.y };
    turn->isSquare = floor(degrees / 90) == degrees / 90;
    Extent extent = turned_extent(to, turn->center, cosine, sine);
    if (turn->isSquare) {
        cosine = round(cosine);
        sine = round(sine);
        extent.right = extent.left + (sine == 0 ? to.w : to.h);
        extent.bottom = extent.top + (sine == 0 ? to.h : to.w);
    } else if (quad->style->abuts) {
        /* SDL's box is so tight that it cuts off pixels at the corners. */
        extent = (Extent){ extent.left - 2, extent.top - 2, extent.right + 2, extent.bottom + 2 };
    }
    turn->cosine = (int64_t)(cosine * ONE);
    turn->sine = (int64_t)(-sine * ONE);
    turn->left = extent.left;
    turn->top = extent.top;
    return extent;
}

static bool is_near(float x, float y)
{
    return fabsf(x) < FARTHEST && fabsf(y) < FARTHEST;
}

bool fb_aim_sampler(Sampler *sampler, const Quad *quad, SDL_Rect clip)
{
    SDL_FRect to = quad->to;
    if (to.w < 1 || to.h < 1 || !is_near(to.x, to.y) || !is_near(to.w, to.h))
        return false;
    sampler->isTurned = quad->style->rotation != 0;
    if (sampler->isTurned && !(is_near(quad->pivot.x, quad->pivot.y) && isfinite(quad->style->rotation)))
        return false;
    Extent extent = sampler->isTurned ? make_turn(&sampler->turn, quad) : (Extent){ 0, 0, to.w, to.h };
    Extent seen = { SDL_max(to.x + extent.left, clip.x), SDL_max(to.y + extent.top, clip.y),
                    SDL_min(to.x + extent.right, clip.x + clip.w), SDL_min(to.y + extent.bottom, clip.y + clip.h) };
    if (seen.left >= seen.right || seen.top >= seen.bottom)
        return false;
    sampler->area =
        (SDL_Rect){ (int)seen.left, (int)seen.top, (int)(seen.right - seen.left), (int)(seen.bottom - seen.top) };
    sampler->left = (int64_t)(to.x + extent.left);
    sampler->top = (int64_t)(to.y + extent.top);

    const Cutout *cutout = quad->cutout;
    sampler->pixels = fb_page_pixel(cutout->page, cutout->rect.x, cutout->rect.y);
    sampler->pitch = cutout->page->pixels->pitch / 4;
    sampler->whitening = quad->style->solid ? SDL_SwapLE32(0xFFFFFF) : 0;
    sampler->across = make_stretch(cutout->rect.w, (int64_t)to.w, quad->style->scale.x < 0);
    sampler->down = make_stretch(cutout->rect.h, (int64_t)to.h, quad->style->scale.y < 0);
    return true;
}

static void gather_row(const Sampler *sampler, int64_t y, const uint16_t *columns, int width, uint32_t *row)
{
    const uint32_t *source = sampler->pixels + source_of(sampler->down, y) * sampler->pitch;
    uint32_t whitening = sampler->whitening;
    for (int x = 0; x < width; x++)
        row[x] = source[columns[x]] | whitening;
}

/* How many rows from `y` on, up to `most`, show the same row of the picture. */
static int count_repeats(Stretch down, int64_t y, int most)
{
    int count = 1;
    while (count < most && source_of(down, y + count) == source_of(down, y))
        count++;
    return count;
}

/* Each row of the picture is stretched once, however many rows of the screen show it. */
static void run_upright(const Sampler *sampler, SDL_Rect area, Blit blit, Blitter *blitter)
{
    uint16_t columns[STRIP_WIDTH];
    for (int x = 0; x < area.w; x++)
        columns[x] = (uint16_t)source_of(sampler->across, area.x + x - sampler->left);
    uint32_t block[BLOCK_PIXELS];
    blit.from = block;
    blit.width = area.w;
    int blockHeight = BLOCK_PIXELS / area.w;
    uint32_t *corner = blit.to;
    int64_t top = area.y - sampler->top;
    int64_t end = top + area.h;
    for (int64_t y = top; y < end; y += blit.height) {
        int repeats = count_repeats(sampler->down, y, (int)(end - y));
        bool isOneRow = 2 * repeats >= blockHeight;
        blit.height = isOneRow ? repeats : (int)SDL_min(blockHeight, end - y);
        blit.fromPitch = isOneRow ? 0 : area.w;
        gather_row(sampler, y, columns, area.w, block);
        for (int i = 1; !isOneRow && i < blit.height; i++) {
            uint32_t *row = block + i * blit.fromPitch;
            if (source_of(sampler->down, y + i) == source_of(sampler->down, y + i - 1))
                memcpy(row, row - area.w, (size_t)area.w * sizeof *row);
            else
                gather_row(sampler, y + i, columns, area.w, row);
        }
        blit.to = corner + (y - top) * blit.toPitch;
        blitter(&blit);
    }
}

/* A place in the stretched picture, with COARSE_BITS of fraction. */
typedef struct Place {
    int64_t x, y;
} Place;

/* Of a pixel, which is counted from the corner of the box round the turned picture. */
static Place place_of(const Sampler *sampler, int64_t x, int64_t y)
{
    const Turn *turn = &sampler->turn;
    Place first;
    if (turn->isSquare) {
        first.x = (turn->cosine < 0 || turn->sine > 0 ? (sampler->across.length - 1) * ONE : 0) - y * turn->sine;
        first.y = (turn->cosine < 0 || turn->sine < 0 ? (sampler->down.length - 1) * ONE : 0) + y * turn->cosine;
    } else {
        double cosine = (double)turn->cosine;
        double sine = (double)turn->sine;
        double across = turn->left + 0.5 - turn->center.x;
        double down = turn->top + (double)y + 0.5 - turn->center.y;
        Place center = { (int64_t)((double)turn->center.x * ONE), (int64_t)((double)turn->center.y * ONE) };
        first.x = (int64_t)(cosine * across - sine * down + (double)center.x - ONE / 2.0);
        first.y = (int64_t)(sine * across + cosine * down + (double)center.y - ONE / 2.0);
    }
    return (Place){ first.x + x * turn->cosine, first.y + x * turn->sine };
}

typedef struct Span {
    int first, end;
} Span;

/* The first step within the span at which a distance has been covered. Dividing doubles is quicker, and as exact. */
static int step_that_covers(int64_t distance, int64_t step, Span span)
{
    double steps = (double)(distance + step - 1) / (double)step;
    return (int)SDL_clamp(steps, span.first, span.end);
}

/* To the steps from `start` that are within the picture, along one of its sides. */
static Span narrow(Span span, int64_t start, int64_t step, int64_t length)
{
    int64_t limit = length * ONE;
    if (step == 0)
        return start >= 0 && start < limit ? span : (Span){ 0, 0 };
    if (step < 0) {
        start = limit - 1 - start;
        step = -step;
    }
    return (Span){ step_that_covers(-start, step, span), step_that_covers(limit - start, step, span) };
}

/* Returns the part of the row that the picture covers, and leaves the rest alone. */
static Span gather_turned_row(const Sampler *sampler, SDL_Point first, int width, uint32_t *row)
{
    /* Copies, which the compiler knows that no store changes. */
    const Stretch across = sampler->across;
    const Stretch down = sampler->down;
    const Place step = { sampler->turn.cosine, sampler->turn.sine };
    const uint32_t *pixels = sampler->pixels;
    ptrdiff_t pitch = sampler->pitch;
    uint32_t whitening = sampler->whitening;

    Place start = place_of(sampler, first.x - sampler->left, first.y - sampler->top);
    Span span = narrow((Span){ 0, width }, start.x, step.x, across.length);
    span = narrow(span, start.y, step.y, down.length);
    for (int x = span.first; x < span.end; x++) {
        ptrdiff_t column = source_of(across, (start.x + x * step.x) >> COARSE_BITS);
        ptrdiff_t line = source_of(down, (start.y + x * step.y) >> COARSE_BITS);
        row[x] = pixels[line * pitch + column] | whitening;
    }
    return span;
}

static void run_turned(const Sampler *sampler, SDL_Rect area, Blit blit, Blitter *blitter)
{
    uint32_t block[BLOCK_PIXELS];
    uint32_t *corner = blit.to;
    blit.fromPitch = area.w;
    for (int y = 0; y < area.h; y += blit.height) {
        blit.height = SDL_min(BLOCK_PIXELS / area.w, area.h - y);
        memset(block, 0, (size_t)area.w * (size_t)blit.height * sizeof *block);
        Span covered = { area.w, 0 };
        for (int i = 0; i < blit.height; i++) {
            SDL_Point first = { area.x, area.y + y + i };
            Span span = gather_turned_row(sampler, first, area.w, block + i * blit.fromPitch);
            if (span.first < span.end)
                covered = (Span){ SDL_min(covered.first, span.first), SDL_max(covered.end, span.end) };
        }
        if (covered.first >= covered.end)
            continue;
        blit.from = block + covered.first;
        blit.to = corner + y * blit.toPitch + covered.first;
        blit.width = covered.end - covered.first;
        blitter(&blit);
    }
}

void fb_run_sampler(const Sampler *sampler, SDL_Rect area, Blit blit, Blitter *blitter)
{
    uint32_t *corner = blit.to;
    for (int x = 0; x < area.w; x += STRIP_WIDTH) {
        SDL_Rect strip = { area.x + x, area.y, SDL_min(STRIP_WIDTH, area.w - x), area.h };
        blit.to = corner + x;
        if (sampler->isTurned)
            run_turned(sampler, strip, blit, blitter);
        else
            run_upright(sampler, strip, blit, blitter);
    }
}
