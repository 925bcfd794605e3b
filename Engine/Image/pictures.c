#include "Image/pictures.h"

#include "Core/error.h"
#include "Image/pieces.h"

#include <math.h>

enum {
    SPECK_SHARE = 5, /* a speck has under a fifth of a typical picture's pixels */
    REACH_SHARE = 3, /* and is near within a third of that picture's longer side */
    LARGE_AREA = 32 * 32,
    LARGE_SPECK_SHARE = 50, /* one that large could well be a sprite, so it takes more */
    MAX_SORTED_PIECES = 100000,
    MOST_SEARCHED = 1000 /* neighbours each way in the order of the scan, which bounds the work */
};

static int compare_tops(const void *first, const void *second)
{
    const SDL_Rect *a = first;
    const SDL_Rect *b = second;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static int compare_lefts(const void *first, const void *second)
{
    const SDL_Rect *a = first;
    const SDL_Rect *b = second;
    return a->x != b->x ? a->x - b->x : a->y - b->y;
}

/* The blank pixels between two rectangles, along the axis on which they are further apart. Negative if they overlap. */
static int gap_between(SDL_Rect a, SDL_Rect b)
{
    int across = SDL_max(a.x - b.x - b.w, b.x - a.x - a.w);
    int down = SDL_max(a.y - b.y - b.h, b.y - a.y - a.h);
    return SDL_max(across, down);
}

static bool is_mostly_within(SDL_Rect part, SDL_Rect whole)
{
    SDL_Rect common;
    return SDL_IntersectRect(&part, &whole, &common) && 2 * common.w * common.h > part.w * part.h;
}

static int compare_areas(const void *a, const void *b)
{
    return ((const Piece *)a)->area - ((const Piece *)b)->area;
}

/* A median weighted by size across, so that neither a crowd of specks nor one large portrait decides it. */
static bool find_typical_piece(const Pieces *pieces, Piece *typical)
{
    Piece *sorted = fb_allocate((size_t)pieces->count, sizeof *sorted);
    if (!sorted)
        return false;
    SDL_memcpy(sorted, pieces->items, (size_t)pieces->count * sizeof *sorted);
    SDL_qsort(sorted, (size_t)pieces->count, sizeof *sorted, compare_areas);

    double total = 0;
    for (int i = 0; i < pieces->count; i++)
        total += sqrt(sorted[i].area);
    int index = 0;
    for (double sum = sqrt(sorted[0].area); 2 * sum < total; sum += sqrt(sorted[index].area))
        index++;
    *typical = sorted[index];
    SDL_free(sorted);
    return true;
}

typedef struct Sorting {
    Pieces *pieces;
    Piece typical;
    int reach;
    int *owners; /* of each piece: the picture that it is part of, or else itself */
} Sorting;

static bool is_speck(const Sorting *sorting, int index)
{
    int area = sorting->pieces->items[index].area;
    return area < sorting->typical.area / (area < LARGE_AREA ? SPECK_SHARE : LARGE_SPECK_SHARE);
}

/* A larger part, such as a sword or a head, belongs only to a picture whose bounds are round it. */
static bool can_belong(const Sorting *sorting, int index, int owner)
{
    const Piece *part = &sorting->pieces->items[index];
    const Piece *whole = &sorting->pieces->items[owner];
    if (is_speck(sorting, owner) || whole->area <= part->area)
        return false;
    if (is_speck(sorting, index))
        return true;
    return 2 * part->area < sorting->typical.area && is_mostly_within(part->bounds, whole->bounds);
}

static int find_owner(const Sorting *sorting, int index)
{
    const Piece *items = sorting->pieces->items;
    int owner = index;
    int leastGap = sorting->reach + 1;
    int end = SDL_min(index + MOST_SEARCHED, sorting->pieces->count);
    for (int i = SDL_max(index - MOST_SEARCHED, 0); i < end; i++) {
        int gap = gap_between(items[index].bounds, items[i].bounds);
        if (gap < leastGap && can_belong(sorting, index, i)) {
            owner = i;
            leastGap = gap;
        }
    }
    return owner;
}

static bool is_stray(const Sorting *sorting, int index)
{
    return sorting->owners[index] == index && is_speck(sorting, index);
}

/* Specks that are near only each other are a picture together, as the last frame of a burst is. */
static void join_strays_near(Sorting *sorting, const SDL_Rect *bounds, int index)
{
    for (int i = SDL_max(index - MOST_SEARCHED, 0); i < index; i++)
        if (gap_between(bounds[index], bounds[i]) <= sorting->reach && is_stray(sorting, i))
            fb_join_pieces(sorting->pieces, i, index);
}

/* Nearness goes by the bounds that the pieces had at first, or one picture would swallow its way across the sheet. */
static void join_parts(Sorting *sorting, SDL_Rect *firstBounds)
{
    Pieces *pieces = sorting->pieces;
    for (int i = 0; i < pieces->count; i++) {
        firstBounds[i] = pieces->items[i].bounds;
        sorting->owners[i] = find_owner(sorting, i);
    }
    for (int i = 0; i < pieces->count; i++)
        if (is_stray(sorting, i))
            join_strays_near(sorting, firstBounds, i);
    for (int i = 0; i < pieces->count; i++)
        fb_join_pieces(pieces, sorting->owners[i], i);
    fb_drop_joined_pieces(pieces);
}

static bool gather_pictures(Pieces *pieces, Pictures *pictures)
{
    if (pieces->count > MAX_SORTED_PIECES)
        return FAIL("it has more than the limit of %d separate pictures and specks", MAX_SORTED_PIECES);
    Sorting sorting = { .pieces = pieces };
    if (!find_typical_piece(pieces, &sorting.typical) || !ARRAY_RESERVE(*pictures, pieces->count))
        return false;
    sorting.reach = SDL_max(sorting.typical.bounds.w, sorting.typical.bounds.h) / REACH_SHARE;
    sorting.owners = fb_allocate((size_t)pieces->count, sizeof *sorting.owners);
    if (!sorting.owners)
        return false;
    join_parts(&sorting, pictures->items);
    SDL_free(sorting.owners);

    for (int i = 0; i < pieces->count; i++)
        pictures->items[i] = pieces->items[i].bounds;
    pictures->count = pieces->count;
    return true;
}

/* Of pictures sorted by their tops. The row goes on while the next reaches well above the average of its feet. */
static int count_in_row(const SDL_Rect *pictures, int count)
{
    double sumOfBottoms = 0;
    double sumOfHeights = 0;
    for (int length = 1; length < count; length++) {
        sumOfBottoms += pictures[length - 1].y + pictures[length - 1].h;
        sumOfHeights += pictures[length - 1].h;
        SDL_Rect next = pictures[length];
        if (next.y + fmin(next.h, sumOfHeights / length) / 3 >= sumOfBottoms / length)
            return length;
    }
    return count;
}

static void sort_into_reading_order(SDL_Rect *pictures, int count)
{
    SDL_qsort(pictures, (size_t)count, sizeof *pictures, compare_tops);
    for (int first = 0; first < count;) {
        int length = count_in_row(pictures + first, count - first);
        SDL_qsort(pictures + first, (size_t)length, sizeof *pictures, compare_lefts);
        first += length;
    }
}

bool fb_find_pictures(const SDL_Surface *sheet, Pictures *pictures)
{
    Pieces pieces = { 0 };
    bool ok = fb_find_pieces(sheet, &pieces);
    if (ok && pieces.count > 0)
        ok = gather_pictures(&pieces, pictures);
    ARRAY_FREE(pieces);
    if (pictures->count > 0)
        sort_into_reading_order(pictures->items, pictures->count);
    return ok;
}

int fb_find_overlapping_picture(const Pictures *pictures)
{
    for (int i = 0; i < pictures->count; i++)
        for (int other = i + 1; other < SDL_min(i + MOST_SEARCHED, pictures->count); other++)
            if (gap_between(pictures->items[i], pictures->items[other]) < 0)
                return i;
    return -1;
}
