/*
 * The frames of an animation resemble their neighbours, and little ink lies where they meet. Each clue below measures
 * one side of that, from about 0 to 1, and the score is their weighted sum. The weights are a logistic regression on
 * some 900 sheets, strips and lone frames of known size: a change to a clue calls for fitting them all again.
 */
#include "Image/axis_division.h"

#include <math.h>

static const struct {
    double anyCut, pictures;
    double likeShapes, likeSums;
    double likeShapesHalfway, likeSumsHalfway;
    double crossed, crossedLocally, crowded, seam, blanks;
    double tiny, roundSize;
} WEIGHT = {
    .anyCut = 1.8,
    .pictures = 0.6,
    .likeShapes = 5.1,
    .likeSums = 4.2,
    .likeShapesHalfway = -2.6, /* the cell is two frames, or the sheet is alike all over */
    .likeSumsHalfway = -2.7,
    .crossed = -2.4,
    .crossedLocally = -3.1,
    .crowded = -3.0,
    .seam = -3.3,
    .blanks = -1.4,
    .tiny = -3.3,
    .roundSize = 1.0,
};

enum { TINY_SIDE = 12, ROUND_SIZE = 8, CUT_REACH = 8 /* an eighth of a cell is near a cut */ };
static const double MOST_OF_AVERAGE = 1.5;
static const double NEGLIGIBLE_SHARE = 0.02;

static bool has_picture(const Profile *profile, Division division, int cell)
{
    int start = fb_cell_start(division, cell);
    return fb_ink_between(profile, start, start + division.side) > 0;
}

int fb_count_pictures(const Profile *profile, Division division)
{
    int count = 0;
    for (int cell = 0; cell < division.cells; cell++)
        count += has_picture(profile, division, cell);
    return count;
}

bool fb_has_clear_gaps(const Profile *profile, Division division)
{
    int gapStart = 0;
    for (int cell = 0; cell < division.cells; cell++) {
        int start = fb_cell_start(division, cell);
        if (fb_ink_between(profile, gapStart, start) > 0)
            return false;
        gapStart = start + division.side;
    }
    return fb_ink_between(profile, gapStart, profile->length) == 0;
}

/* Blank cells at the end are usual, and say nothing. */
static int count_used_cells(const Profile *profile, Division division)
{
    int used = division.cells;
    while (!has_picture(profile, division, used - 1))
        used--;
    return used;
}

/* The ink of the line that an average bit of ink is in, which padding does not lower. */
static double typical_line_ink(const Profile *profile)
{
    double sumOfSquares = 0;
    for (int line = 0; line < profile->length; line++) {
        double ink = (double)fb_ink_between(profile, line, line + 1);
        sumOfSquares += ink * ink;
    }
    return sumOfSquares / (double)fb_ink_between(profile, 0, profile->length);
}

/* Each is an average over the cuts. */
typedef struct Cuts {
    double joins, seam;             /* on the cut */
    double joinsBeside, seamBeside; /* on the lines to either side */
    double inkNear;                 /* of a line near it */
    double shareOfJoinsNear;        /* its joins, against those a little way into the cells */
} Cuts;

static Cuts measure_cuts(const Profile *profile, Division division, int count)
{
    int reach = SDL_max((division.side + division.spacing) / CUT_REACH, 1);
    double negligible = NEGLIGIBLE_SHARE * typical_line_ink(profile);
    double share = 1.0 / count;
    Cuts cuts = { 0 };
    for (int cell = 1; cell <= count; cell++) {
        int at = fb_cell_start(division, cell) - division.spacing / 2;
        const ProfileLine *line = &profile->lines[at];
        double joinsNear = SDL_max(line[-reach].joins, line[reach].joins) + negligible;
        cuts.joins += share * line->joins;
        cuts.seam += share * line->seam;
        cuts.joinsBeside += share * (line[-1].joins + line[1].joins);
        cuts.seamBeside += share * (line[-1].seam + line[1].seam);
        cuts.inkNear += share * (double)fb_ink_between(profile, at - reach, at + reach) / (2 * reach);
        cuts.shareOfJoinsNear += share * fmin(line->joins / joinsNear, 1);
    }
    return cuts;
}

static double score_cuts(Cuts cuts, double averageInk)
{
    double crossed = sqrt(fmin(cuts.joins / averageInk, MOST_OF_AVERAGE));
    double score = WEIGHT.crossed * crossed + WEIGHT.crossedLocally * cuts.shareOfJoinsNear +
                   WEIGHT.crowded * fmin(cuts.inkNear / averageInk, MOST_OF_AVERAGE);
    if (cuts.joins == 0 || cuts.joinsBeside == 0)
        return score;

    /* Frames that touch meet in the same colour, that of their outlines. A sharp change is an edge within a picture. */
    return score + WEIGHT.seam * crossed * (cuts.seam / cuts.joins - cuts.seamBeside / cuts.joinsBeside);
}

static double score_sums(const Profile *profile, int pitch, int end)
{
    return WEIGHT.likeSums * fb_likeness_of_sums(profile, pitch, end) +
           WEIGHT.likeSumsHalfway * fb_likeness_of_sums(profile, pitch / 2, end);
}

static double score_shapes(const Profile *profile, int pitch, int end)
{
    return WEIGHT.likeShapes * fb_likeness_of_shapes(profile, pitch, end) +
           WEIGHT.likeShapesHalfway * fb_likeness_of_shapes(profile, pitch / 2, end);
}

static double score_side(int side)
{
    double tiny = fmax(log((double)TINY_SIDE / side), 0);
    return WEIGHT.tiny * tiny + WEIGHT.roundSize * (side % ROUND_SIZE == 0);
}

double fb_score_division(const Profile *profile, Division division)
{
    double score = score_side(division.side);
    if (division.cells == 1)
        return score;

    int pictures = fb_count_pictures(profile, division);
    int used = count_used_cells(profile, division);
    score += WEIGHT.anyCut + WEIGHT.pictures * log(pictures) + WEIGHT.blanks * (used - pictures) / used;

    int pitch = division.side + division.spacing;
    int end = fb_cell_start(division, used) - division.spacing;
    score += score_sums(profile, pitch, end) + score_shapes(profile, pitch, end);

    double averageInk = (double)fb_ink_between(profile, 0, end) / end;
    return score + score_cuts(measure_cuts(profile, division, used - 1), averageInk);
}

static bool find_short_division(const Profile *profile, bool isRound, Division *found)
{
    enum { LONGEST_SIDE = 1024 };
    double bestScore = 0;
    for (int side = TINY_SIDE; side <= SDL_min(profile->length / 2, LONGEST_SIDE); side++) {
        Division division = { .cells = profile->length / side, .side = side };
        if ((side % ROUND_SIZE == 0) != isRound || profile->length % side == 0)
            continue;
        if (!fb_has_clear_gaps(profile, division) || fb_count_pictures(profile, division) < 2)
            continue;
        double score = score_sums(profile, side, count_used_cells(profile, division) * side);
        if (score > bestScore) {
            *found = division;
            bestScore = score;
        }
    }
    return bestScore > 0;
}

int fb_find_short_divisions(const Profile *profile, Division found[2])
{
    /* The quick score cannot tell 32 from 33 where the figure moves, so the full one chooses between the two. */
    int count = find_short_division(profile, true, &found[0]);
    return count + find_short_division(profile, false, &found[count]);
}
