#include "Scene/Collision/crowd_grid.h"

#include "Core/simd.h"

#include <math.h>

#ifdef HAS_X86_VECTORS
#include <emmintrin.h>
#endif

enum { LANES = 4, FEWEST_CELLS = 256, SORTED_COLUMNS = 6, UNSORTED_COLUMNS = 2 };

/* Wider than any float's range of cells, so that adding it makes truncation round down. */
static const double CELL_BIAS = 0x1p40;

static inline uint32_t cell_at(const CrowdGrid *grid, double cellsPerPixel, float x, float y)
{
    double column = SDL_clamp(x * cellsPerPixel, -CELL_BIAS, CELL_BIAS) + CELL_BIAS;
    double row = SDL_clamp(y * cellsPerPixel, -CELL_BIAS, CELL_BIAS) + CELL_BIAS;
    return ((uint32_t)(int64_t)row * grid->rowLength + (uint32_t)(int64_t)column) & grid->cellMask;
}

/* The columns are read a whole number of lanes at a time, so each has some to spare. */
static bool lay_out(CrowdGrid *grid, int count)
{
    uint32_t cellCount = FEWEST_CELLS;
    while (cellCount < 2 * (uint32_t)count)
        cellCount *= 2;
    size_t column = (size_t)count + LANES;
    size_t words = (SORTED_COLUMNS + UNSORTED_COLUMNS) * column + cellCount + 1;
    if (!ARRAY_RESERVE(grid->memory, (int)SDL_min(words, SDL_MAX_SINT32)))
        return false;
    float **edges[] = { &grid->left, &grid->top, &grid->right, &grid->bottom };
    uint32_t *next = grid->memory.items;
    for (size_t i = 0; i < SDL_arraysize(edges); i++, next += column) {
        *edges[i] = (void *)next;
        memset(next + count, 0, LANES * sizeof *next);
    }
    grid->numbers = next;
    grid->cells = next + column;
    grid->starts = next + (2 + UNSORTED_COLUMNS) * column;
    grid->count = count;
    grid->cellMask = cellCount - 1;
    grid->rowLength = (uint32_t)(1.3 * sqrt(cellCount)) | 1;
    memset(grid->numbers + count, 0, LANES * sizeof *next);
    memset(grid->starts, 0, (cellCount + 1) * sizeof *next);
    return true;
}

bool fb_fill_crowd_grid(CrowdGrid *grid, const BroadPhase *broadPhase, int group)
{
    int count = broadPhase->groups[group].count;
    if (!lay_out(grid, count))
        return false;
    const Proxy *proxies = broadPhase->proxies.items;
    uint32_t *members = grid->cells + count + LANES;
    uint32_t *memberCells = members + count + LANES;

    float largest = 1;
    for (uint32_t number = broadPhase->groups[group].first, i = 0; number; number = proxies[number].nextInGroup) {
        const Bounds *bounds = &proxies[number].bounds;
        float side = SDL_max(bounds->right - bounds->left, bounds->bottom - bounds->top);
        largest = SDL_max(largest, side);
        members[i++] = number;
    }
    grid->cellSide = largest * 1.001;

    const CrowdGrid filled = *grid;
    double cellsPerPixel = 1 / filled.cellSide;
    for (int i = 0; i < count; i++) {
        const Bounds *bounds = &proxies[members[i]].bounds;
        memberCells[i] = cell_at(&filled, cellsPerPixel, bounds->left, bounds->top);
        filled.starts[memberCells[i]]++;
    }
    for (uint32_t cell = 0, total = 0; cell <= filled.cellMask + 1; cell++)
        filled.starts[cell] = total += filled.starts[cell];
    for (int i = 0; i < count; i++) {
        const Bounds *bounds = &proxies[members[i]].bounds;
        uint32_t place = --filled.starts[memberCells[i]];
        filled.left[place] = bounds->left;
        filled.top[place] = bounds->top;
        filled.right[place] = bounds->right;
        filled.bottom[place] = bounds->bottom;
        filled.numbers[place] = members[i];
        filled.cells[place] = memberCells[i];
    }
    return true;
}

/* A bit for each of the four from that place on that overlaps the box. */
static inline unsigned overlapping_lanes(const CrowdGrid *grid, uint32_t place, Bounds box)
{
#ifdef HAS_X86_VECTORS
    __m128 across = _mm_and_ps(_mm_cmplt_ps(_mm_loadu_ps(grid->left + place), _mm_set1_ps(box.right)),
                               _mm_cmpgt_ps(_mm_loadu_ps(grid->right + place), _mm_set1_ps(box.left)));
    __m128 down = _mm_and_ps(_mm_cmplt_ps(_mm_loadu_ps(grid->top + place), _mm_set1_ps(box.bottom)),
                             _mm_cmpgt_ps(_mm_loadu_ps(grid->bottom + place), _mm_set1_ps(box.top)));
    return (unsigned)_mm_movemask_ps(_mm_and_ps(across, down));
#else
    unsigned lanes = 0;
    for (uint32_t i = place + LANES; i-- > place;)
        lanes = 2 * lanes +
                fb_bounds_overlap(&box, &(Bounds){ grid->left[i], grid->top[i], grid->right[i], grid->bottom[i] });
    return lanes;
#endif
}

/* Most runs fit one round, and every lane is written down whether it counts or not, so little can be mispredicted. */
static inline bool test_run(const CrowdGrid *grid, uint32_t from, uint32_t to, Bounds box, uint32_t number,
                            ProxyPairs *pairs)
{
    if (!ARRAY_RESERVE(*pairs, pairs->count + (int)(to - from) + LANES))
        return false;
    ProxyPair *end = pairs->items + pairs->count;
    do {
        unsigned lanes = overlapping_lanes(grid, from, box) & ((1U << SDL_min(to - from, LANES)) - 1);
        for (uint32_t lane = 0; lane < LANES; lane++) {
            *end = (ProxyPair){ number, grid->numbers[from + lane] };
            end += lanes >> lane & 1;
        }
        from += LANES;
    } while (from < to);
    pairs->count = (int)(end - pairs->items);
    return true;
}

/* From that place to the start of a later cell, which may lie past the last and so round at the first. */
static inline bool test_cells(const CrowdGrid *grid, uint32_t from, uint32_t endCell, Bounds box, uint32_t number,
                              ProxyPairs *pairs)
{
    uint32_t cellCount = grid->cellMask + 1;
    if (endCell > cellCount && !test_run(grid, 0, grid->starts[endCell - cellCount], box, number, pairs))
        return false;
    return test_run(grid, from, grid->starts[SDL_min(endCell, cellCount)], box, number, pairs);
}

static inline bool test_row(const CrowdGrid *grid, uint32_t middle, Bounds box, uint32_t number, ProxyPairs *pairs)
{
    uint32_t first = (middle - 1) & grid->cellMask;
    return test_cells(grid, grid->starts[first], first + 3, box, number, pairs);
}

static inline Bounds box_at(const CrowdGrid *grid, uint32_t place)
{
    return (Bounds){ grid->left[place], grid->top[place], grid->right[place], grid->bottom[place] };
}

/* Each looks only ahead: to the right, and at the row below. */
static bool find_pairs_within(const CrowdGrid grid, ProxyPairs *pairs)
{
    for (uint32_t place = 0; place < (uint32_t)grid.count; place++) {
        Bounds box = box_at(&grid, place);
        uint32_t cell = grid.cells[place];
        if (!test_cells(&grid, place + 1, cell + 2, box, grid.numbers[place], pairs) ||
            !test_row(&grid, cell + grid.rowLength, box, grid.numbers[place], pairs))
            return false;
    }
    return true;
}

static bool find_pairs_between(const CrowdGrid *finer, const CrowdGrid coarser, ProxyPairs *pairs)
{
    double cellsPerPixel = 1 / coarser.cellSide;
    for (uint32_t place = 0; place < (uint32_t)finer->count; place++) {
        Bounds box = box_at(finer, place);
        uint32_t above = cell_at(&coarser, cellsPerPixel, box.left, box.top) - coarser.rowLength;
        for (uint32_t row = 0; row < 3; row++)
            if (!test_row(&coarser, above + row * coarser.rowLength, box, finer->numbers[place], pairs))
                return false;
    }
    return true;
}

bool fb_find_crowd_pairs(const CrowdGrid *a, const CrowdGrid *b, ProxyPairs *pairs)
{
    if (a == b)
        return find_pairs_within(*a, pairs);
    return a->cellSide <= b->cellSide ? find_pairs_between(a, *b, pairs) : find_pairs_between(b, *a, pairs);
}
