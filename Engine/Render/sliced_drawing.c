#include "Render/sliced_drawing.h"

#include "Core/error.h"

enum { MAX_PIECES = 1 << 22 };

/* Along x or y. The frame's pixels count from its untrimmed corner, and the area's from the pivot. */
typedef struct SliceAxis {
    int side; /* of the frame */
    int nearBorder, farBorder;
    int inkStart, inkLength; /* what trimming has left */
    double start, length;    /* of the area */
    double copyLength;       /* of the middle in the area */
    double firstCopy;        /* that could show */
    int copyCount;
} SliceAxis;

/* A run of the frame's pixels, and where it goes. */
typedef struct Slice {
    int from, fromLength;
    double to, toLength;
} Slice;

/* An area too small for both borders squeezes them. */
static double shown_border(const SliceAxis *axis, int border)
{
    int both = axis->nearBorder + axis->farBorder;
    return both > axis->length ? border * axis->length / both : border;
}

static double middle_length(const SliceAxis *axis)
{
    return fmax(axis->length - axis->nearBorder - axis->farBorder, 0);
}

/* `low` and `high` bound what could show. */
static void plan_copies(SliceAxis *axis, bool repeats, double low, double high)
{
    double middle = middle_length(axis);
    axis->copyLength = repeats ? axis->side - axis->nearBorder - axis->farBorder : middle;
    if (middle == 0)
        return;
    double start = axis->start + axis->nearBorder;
    axis->firstCopy = fmax(floor((low - start) / axis->copyLength), 0);
    double end = ceil(fmin(high - start, middle) / axis->copyLength);
    axis->copyCount = (int)SDL_clamp(end - axis->firstCopy, 0, MAX_PIECES + 1);
}

/* The near border is number 0, then come the copies of the middle, and the far border is last. */
static Slice slice_at(const SliceAxis *axis, bool repeats, int number)
{
    if (number == 0)
        return (Slice){ 0, axis->nearBorder, axis->start, shown_border(axis, axis->nearBorder) };
    if (number > axis->copyCount) {
        double length = shown_border(axis, axis->farBorder);
        return (Slice){ axis->side - axis->farBorder, axis->farBorder, axis->start + axis->length - length, length };
    }
    double along = (axis->firstCopy + number - 1) * axis->copyLength;
    double length = fmin(axis->copyLength, middle_length(axis) - along);
    int fromLength = repeats ? (int)length : axis->side - axis->nearBorder - axis->farBorder;
    return (Slice){ axis->nearBorder, fromLength, axis->start + axis->nearBorder + along, length };
}

/* To the part that has pixels, counted from the first of those. False if none is left. */
static bool trim(const SliceAxis *axis, Slice *slice)
{
    int from = SDL_max(slice->from, axis->inkStart);
    int end = SDL_min(slice->from + slice->fromLength, axis->inkStart + axis->inkLength);
    if (end <= from)
        return false;
    double stretch = slice->toLength / slice->fromLength;
    *slice = (Slice){ from - axis->inkStart, end - from, slice->to + (from - slice->from) * stretch,
                      (end - from) * stretch };
    return true;
}

/* In whole pixels, so that the slices meet. */
static SliceAxis plan_axis(float side, float pivot, float size, float inkOffset, int inkLength)
{
    float length = fb_round_pixel(size != 0 ? size : side);
    return (SliceAxis){ .side = (int)side,
                        .inkStart = (int)fb_round_pixel(pivot + inkOffset),
                        .inkLength = inkLength,
                        .start = fb_round_pixel(-pivot / side * length),
                        .length = length };
}

static bool set_borders(SliceAxis *axis, int nearBorder, int farBorder)
{
    axis->nearBorder = nearBorder;
    axis->farBorder = farBorder;
    return nearBorder >= 0 && farBorder >= 0 && (int64_t)nearBorder + farBorder < axis->side;
}

static void plan_visible_copies(SliceAxis *axis, bool repeats, SDL_FPoint screenRange, float scale)
{
    double a = screenRange.x / (double)scale;
    double b = screenRange.y / (double)scale;
    plan_copies(axis, repeats, fmin(a, b), fmax(a, b));
}

/* The screen's extent from the pivot, before the style turns it: along x in `across`, and along y in `down`. */
static void measure_screen(const FB_Painter *painter, const DrawStyle *style, SDL_FPoint *across, SDL_FPoint *down)
{
    SDL_FPoint corners[4];
    fb_set_corners(corners, -1, -1, painter->bounds.x, painter->bounds.y);
    *across = *down = (SDL_FPoint){ INFINITY, -INFINITY };
    for (int i = 0; i < 4; i++) {
        SDL_FPoint corner = fb_rotate(fb_subtract(corners[i], style->position), -style->rotation);
        *across = (SDL_FPoint){ fminf(across->x, corner.x), fmaxf(across->y, corner.x) };
        *down = (SDL_FPoint){ fminf(down->x, corner.y), fmaxf(down->y, corner.y) };
    }
}

static void paint_piece(FB_Painter *painter, const Frame *frame, Slice column, Slice row, const DrawStyle *style)
{
    Cutout part =
        fb_part_of_cutout(&frame->cutout, (SDL_Rect){ column.from, row.from, column.fromLength, row.fromLength });
    SDL_FRect box = { (float)column.to, (float)row.to, (float)column.toLength, (float)row.toLength };
    DrawStyle own = *style;
    own.abuts = true;
    if (part.ink.w)
        fb_paint(painter, &part, box, &own);
}

bool fb_paint_sliced(FB_Painter *painter, const Frame *frame, const Slicing *slicing, const DrawStyle *style)
{
    SliceAxis x = plan_axis(frame->size.x, frame->pivot.x, slicing->size.x, frame->offset.x, frame->cutout.rect.w);
    SliceAxis y = plan_axis(frame->size.y, frame->pivot.y, slicing->size.y, frame->offset.y, frame->cutout.rect.h);
    FB_Borders borders = slicing->borders;
    if (!set_borders(&x, borders.left, borders.right) || !set_borders(&y, borders.top, borders.bottom))
        return FAIL("borders of %d, %d, %d and %d must not be negative, and must leave a middle in its %dx%d pixels",
                    borders.left, borders.top, borders.right, borders.bottom, x.side, y.side);

    SDL_FPoint across;
    SDL_FPoint down;
    measure_screen(painter, style, &across, &down);
    plan_visible_copies(&x, slicing->repeats, across, style->scale.x);
    plan_visible_copies(&y, slicing->repeats, down, style->scale.y);
    if ((int64_t)SDL_max(x.copyCount, 1) * SDL_max(y.copyCount, 1) > MAX_PIECES)
        return FAIL("it would be repeated past the limit of %d times on the screen", MAX_PIECES);

    for (int rowNumber = 0; rowNumber < y.copyCount + 2; rowNumber++) {
        Slice row = slice_at(&y, slicing->repeats, rowNumber);
        if (!trim(&y, &row))
            continue;
        for (int columnNumber = 0; columnNumber < x.copyCount + 2; columnNumber++) {
            Slice column = slice_at(&x, slicing->repeats, columnNumber);
            if (trim(&x, &column))
                paint_piece(painter, frame, column, row, style);
        }
    }
    return true;
}
