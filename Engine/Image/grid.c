#include "Image/grid.h"

#include "Core/memory.h"
#include "Image/pixels.h"

#include <float.h>

enum { MIN_CELL_SIDE = 4, MAX_GAP = 16 };
static const double DRIFT_TOLERANCE = 1e-6;

/* A column or a row of pixels. */
typedef struct Line {
    bool visible;
    int joins;         /* how many pairs of visible pixels touch between it and the line before */
    int visibleBefore; /* how many lines before it are visible */
} Line;

/* The image seen along one axis. There is one more line than `length`, to close the counts. */
typedef struct Profile {
    Line *lines;
    int length, breadth;
} Profile;

/* One axis, cut into equal cells. */
typedef struct Division {
    int cells, cellSide;
    int pictures; /* the cells that hold something; 0 if the division is not possible */
    double drift; /* how far the pictures wander within their cells, as a variance */
} Division;

static void trace_profiles(const SDL_Surface *sheet, Line *columns, Line *rows)
{
    for (int y = 0; y < sheet->h; y++) {
        const SDL_Color *row = fb_pixel_row(sheet, y);
        const SDL_Color *above = y > 0 ? fb_pixel_row(sheet, y - 1) : NULL;
        for (int x = 0; x < sheet->w; x++) {
            if (!row[x].a)
                continue;
            bool aboveLeft = above && x > 0 && above[x - 1].a;
            bool aboveRight = above && x + 1 < sheet->w && above[x + 1].a;
            columns[x].visible = rows[y].visible = true;
            columns[x].joins += aboveLeft + (x > 0 && row[x - 1].a);
            columns[x + 1].joins += aboveRight;
            rows[y].joins += aboveLeft + aboveRight + (above && above[x].a);
        }
    }
    for (int x = 0; x < sheet->w; x++)
        columns[x + 1].visibleBefore = columns[x].visibleBefore + columns[x].visible;
    for (int y = 0; y < sheet->h; y++)
        rows[y + 1].visibleBefore = rows[y].visibleBefore + rows[y].visible;
}

/* Both are in one block, which `columns->lines` frees. */
static bool make_profiles(const SDL_Surface *sheet, Profile *columns, Profile *rows)
{
    Line *lines = fb_allocate((size_t)sheet->w + (size_t)sheet->h + 2, sizeof *lines);
    if (!lines)
        return false;
    *columns = (Profile){ lines, sheet->w, sheet->h };
    *rows = (Profile){ lines + sheet->w + 1, sheet->h, sheet->w };
    trace_profiles(sheet, columns->lines, rows->lines);
    return true;
}

static bool is_clear(Profile profile, int from, int to)
{
    return profile.lines[from].visibleBefore == profile.lines[to].visibleBefore;
}

/* Of the visible lines in a cell that has some, from the cell's start. */
static double middle_of_picture(const Line *cell, int side)
{
    int first = 0;
    int last = side - 1;
    while (!cell[first].visible)
        first++;
    while (!cell[last].visible)
        last--;
    return (first + last) / 2.0;
}

static Division try_division(Profile profile, int cells, int side, int margin, int spacing)
{
    Division division = { .cells = cells, .cellSide = side };
    int used = 0;
    int touching = 0;
    double sum = 0;
    double sumOfSquares = 0;
    for (int cell = 0, start = margin; cell < cells; cell++, start += side + spacing) {
        /* Now and then two neighbours touch, where both reach the edge at one spot. */
        touching += profile.lines[start].joins > 0;
        bool cutsThrough = profile.lines[start].joins * 4 > profile.breadth || touching * 4 > cells - 1;
        if (cell > 0 && (cutsThrough || !is_clear(profile, start - spacing, start)))
            return (Division){ 0 };
        if (is_clear(profile, start, start + side))
            continue;
        double middle = middle_of_picture(profile.lines + start, side);
        sum += middle;
        sumOfSquares += middle * middle;
        division.pictures++;
        used = cell + 1;
    }
    /* Many blanks among the pictures mean that these are only parts of the true cells. Blanks at the end are usual. */
    if (division.pictures == 0 || (used - division.pictures) * 4 > used)
        return (Division){ 0 };
    division.drift = sumOfSquares / division.pictures - sum * sum / division.pictures / division.pictures;
    return division;
}

/* Of those that part as many pictures, the one with the fewest cells. */
static Division best_division(Profile profile, int margin, int spacing)
{
    Division best = { 0 };
    if (2 * margin >= profile.length || !is_clear(profile, 0, margin) ||
        !is_clear(profile, profile.length - margin, profile.length))
        return best;

    int span = profile.length - 2 * margin + spacing;
    for (int cells = 1; cells == 1 || span / cells - spacing >= MIN_CELL_SIDE; cells++) {
        if (span % cells != 0)
            continue;
        Division division = try_division(profile, cells, span / cells - spacing, margin, spacing);
        if (division.pictures > best.pictures)
            best = division;
    }
    return best;
}

static void choose_grid(Profile columns, Profile rows, SheetGrid *grid)
{
    int mostPictures = 1;
    double leastDrift = 0;
    for (int margin = 0; margin <= MAX_GAP; margin++) {
        for (int spacing = 0; spacing <= MAX_GAP; spacing++) {
            Division across = best_division(columns, margin, spacing);
            Division down = best_division(rows, margin, spacing);
            int pictures = across.pictures * down.pictures;
            double drift = across.drift + down.drift;

            /* Most sheets have neither margin nor spacing, and pictures may drift by design, so that wins a tie. */
            bool isPlain = grid->margin == 0 && grid->spacing == 0;
            if (pictures > mostPictures ||
                (pictures == mostPictures && !isPlain && drift < leastDrift - DRIFT_TOLERANCE)) {
                *grid = (SheetGrid){ { across.cellSide, down.cellSide }, across.cells, down.cells, spacing, margin };
                mostPictures = pictures;
                leastDrift = drift;
            }
        }
    }
}

bool fb_detect_grid(const SDL_Surface *sheet, SheetGrid *grid)
{
    Profile columns;
    Profile rows;
    if (!make_profiles(sheet, &columns, &rows))
        return false;
    *grid = (SheetGrid){ .cellSize = { sheet->w, sheet->h }, .columns = 1, .rows = 1 };
    choose_grid(columns, rows, grid);
    SDL_free(columns.lines);
    return true;
}

/* Only a plain grid may stop short of the far edge. */
static Division fit_division(Profile profile, int side, int margin, int spacing)
{
    int cells = (profile.length - 2 * margin + spacing) / (side + spacing);
    int end = margin + cells * (side + spacing) - spacing;
    bool fills = end + margin == profile.length || (margin == 0 && spacing == 0);
    if (cells < 1 || !fills || !is_clear(profile, 0, margin) || !is_clear(profile, end, profile.length))
        return (Division){ 0 };
    return try_division(profile, cells, side, margin, spacing);
}

bool fb_fit_grid(const SDL_Surface *sheet, SDL_Point cellSize, SheetGrid *grid)
{
    *grid = (SheetGrid){ .cellSize = cellSize, .columns = sheet->w / cellSize.x, .rows = sheet->h / cellSize.y };
    if (sheet->w % cellSize.x == 0 && sheet->h % cellSize.y == 0)
        return true;
    Profile columns;
    Profile rows;
    if (!make_profiles(sheet, &columns, &rows))
        return false;

    double leastDrift = DBL_MAX;
    for (int margin = 0; margin <= MAX_GAP; margin++) {
        for (int spacing = 0; spacing <= MAX_GAP; spacing++) {
            Division across = fit_division(columns, cellSize.x, margin, spacing);
            Division down = fit_division(rows, cellSize.y, margin, spacing);
            if (across.pictures && down.pictures && across.drift + down.drift < leastDrift - DRIFT_TOLERANCE) {
                *grid = (SheetGrid){ cellSize, across.cells, down.cells, spacing, margin };
                leastDrift = across.drift + down.drift;
            }
        }
    }
    SDL_free(columns.lines);
    return true;
}
