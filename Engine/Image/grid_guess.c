#include "Image/grid_guess.h"

#include "Image/axis_division.h"
#include "Image/pixels.h"

#include <math.h>

enum {
    MIN_CELL_SIDE = 4,
    MAX_DIVISIONS = 128, /* no length within the limits has nearly so many divisors */
    MIN_SPACED_PICTURES = 3
};

/* Fitted with the weights in axis_division.c. */
static const double SQUARE_WEIGHT = 1.2;
static const double OBLONG_WEIGHT = -2.1;
static const double VERY_OBLONG = 0.7; /* about two to one, past which the weight counts twice */

/* Few sheets have a margin or spacing, and padding inside the cells looks much like them. */
static const double GAPS_WEIGHT = -3.5;

/* And few have pixels to spare at the far edge. */
static const double SHORT_WEIGHT = -4;

/* Odds of twenty to one. */
static const double SURE_LEAD = 3;

/* Less than this, from a grid of several cells, is only the least bad way to cut a sheet that has none. */
static const double SURE_SCORE = 3;

typedef struct ScoredAxis {
    Division divisions[MAX_DIVISIONS];
    double scores[MAX_DIVISIONS];
    int count;
} ScoredAxis;

static bool cuts_nothing(const Profile *profile, Division division)
{
    for (int cell = 1; cell < division.cells; cell++)
        if (profile->lines[fb_cell_start(division, cell)].joins > 0)
            return false;
    return true;
}

static bool is_possible(const Profile *profile, Division division)
{
    if (division.margin || division.spacing)
        if (!fb_has_clear_gaps(profile, division) || !cuts_nothing(profile, division))
            return false;
    return division.cells == 1 || fb_count_pictures(profile, division) >= 2;
}

static void score_axis(const Profile *profile, int margin, int spacing, ScoredAxis *axis)
{
    axis->count = 0;
    if (2 * margin >= profile->length)
        return;
    int span = profile->length - 2 * margin + spacing;
    for (int cells = 1; cells == 1 || span / cells - spacing >= MIN_CELL_SIDE; cells++) {
        Division division = { cells, span / cells - spacing, margin, spacing };
        if (span % cells != 0 || !is_possible(profile, division))
            continue;
        axis->divisions[axis->count] = division;
        axis->scores[axis->count++] = fb_score_division(profile, division);
    }
    if (margin || spacing)
        return;
    int end = axis->count + fb_find_short_divisions(profile, &axis->divisions[axis->count]);
    for (; axis->count < end; axis->count++)
        axis->scores[axis->count] = fb_score_division(profile, axis->divisions[axis->count]) + SHORT_WEIGHT;
}

static double score_shape(const SheetGrid *grid)
{
    double oblong = fabs(log((double)grid->cellSize.x / grid->cellSize.y));
    double score = OBLONG_WEIGHT * (oblong + fmax(oblong - VERY_OBLONG, 0));
    if (grid->cellSize.x == grid->cellSize.y && grid->columns * grid->rows > 1)
        score += SQUARE_WEIGHT;
    if (grid->margin || grid->spacing)
        score += GAPS_WEIGHT;
    return score;
}

static void move_up_into_order(GridGuesses *guesses, int index)
{
    GridGuess guess = guesses->items[index];
    for (; index > 0 && guesses->items[index - 1].score < guess.score; index--)
        guesses->items[index] = guesses->items[index - 1];
    guesses->items[index] = guess;
}

static void offer_guess(GridGuesses *guesses, GridGuess guess)
{
    if (guesses->count < MAX_GRID_GUESSES)
        guesses->count++;
    else if (guess.score <= guesses->items[guesses->count - 1].score)
        return;
    guesses->items[guesses->count - 1] = guess;
    move_up_into_order(guesses, guesses->count - 1);
}

static void offer_grids(const SheetProfile *profile, int margin, int spacing, GridGuesses *guesses)
{
    ScoredAxis across;
    ScoredAxis down;
    score_axis(&profile->columns, margin, spacing, &across);
    score_axis(&profile->rows, margin, spacing, &down);
    for (int i = 0; i < across.count; i++) {
        for (int j = 0; j < down.count; j++) {
            Division x = across.divisions[i];
            Division y = down.divisions[j];
            if ((margin || spacing) && x.cells * y.cells < MIN_SPACED_PICTURES)
                continue;
            SheetGrid grid = { { x.side, y.side }, x.cells, y.cells, spacing, margin };
            offer_guess(guesses, (GridGuess){ grid, across.scores[i] + down.scores[j] + score_shape(&grid) });
        }
    }
}

bool fb_guess_grids(const SDL_Surface *sheet, GridGuesses *guesses)
{
    SDL_Rect whole = { 0, 0, sheet->w, sheet->h };
    *guesses = (GridGuesses){ .fromDetail = fb_alpha_kind(sheet, whole) == ALPHA_OPAQUE };
    SheetProfile profile;
    if (!(guesses->fromDetail ? fb_profile_detail(sheet, &profile) : fb_profile_sheet(sheet, &profile)))
        return false;
    for (int margin = 0; margin <= MAX_GRID_GAP; margin++) {
        /* A margin of 1 with a spacing of 2 is the same cuts as neither, with a pixel of padding in each cell. */
        int mostSpacing = margin == 0 ? MAX_GRID_GAP : 1;
        for (int spacing = 0; spacing <= mostSpacing; spacing++)
            offer_grids(&profile, margin, spacing, guesses);
    }
    fb_free_sheet_profile(&profile);
    return true;
}

bool fb_detect_grid(const SDL_Surface *sheet, SheetGrid *grid)
{
    GridGuesses guesses;
    if (!fb_guess_grids(sheet, &guesses))
        return false;
    *grid = guesses.items[0].grid;
    return true;
}

int fb_count_likely_grids(const GridGuesses *guesses)
{
    int count = 1;
    while (count < guesses->count && guesses->items[count].score > guesses->items[0].score - SURE_LEAD)
        count++;
    return count;
}

bool fb_is_sure_guess(const GridGuesses *guesses)
{
    const GridGuess *best = &guesses->items[0];
    if (fb_count_likely_grids(guesses) > 1)
        return false;
    return best->grid.columns * best->grid.rows == 1 || (best->score >= SURE_SCORE && !guesses->fromDetail);
}

const GridGuess *fb_find_guess(const GridGuesses *guesses, SDL_Point cellSize)
{
    for (int i = 0; i < guesses->count; i++)
        if (guesses->items[i].grid.cellSize.x == cellSize.x && guesses->items[i].grid.cellSize.y == cellSize.y)
            return &guesses->items[i];
    return NULL;
}

void fb_favor_cell_size(GridGuesses *guesses, SDL_Point cellSize, double score)
{
    const GridGuess *guess = fb_find_guess(guesses, cellSize);
    if (!guess)
        return;
    int index = (int)(guess - guesses->items);
    guesses->items[index].score += score;
    move_up_into_order(guesses, index);
}
