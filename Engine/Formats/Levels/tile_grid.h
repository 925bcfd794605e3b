/* The cells of a layer, in square chunks of which the empty ones take no room, and what a game has changed of them. */
#ifndef FB_FORMATS_LEVELS_TILE_GRID_H
#define FB_FORMATS_LEVELS_TILE_GRID_H

#include "Core/id_map.h"
#include "Core/memory.h"

/* A tile's id, with its flip in the top three bits. 0 is empty. */
typedef uint32_t Cell;

enum { CELL_ID_BITS = 20, CELL_FLIP_SHIFT = 29 };

static inline Cell fb_cell(int id, unsigned flip)
{
    return id ? (Cell)id | flip << CELL_FLIP_SHIFT : 0;
}

static inline int fb_cell_id(Cell cell)
{
    return (int)(cell & ((1U << CELL_ID_BITS) - 1));
}

static inline unsigned fb_cell_flip(Cell cell)
{
    return cell >> CELL_FLIP_SHIFT;
}

enum { CHUNK_SIDE = 16, MAX_GRID_SIDE = 16384 };

/* Empty when zeroed. */
typedef struct TileGrid {
    SDL_Rect area; /* in cells, and whole chunks */
    Cell **chunks;
} TileGrid;

/* Gives it room for at least that area, whose sides are within the limit. */
bool fb_open_tile_grid(TileGrid *grid, SDL_Rect area);
void fb_free_tile_grid(TileGrid *grid);

static inline Cell fb_grid_cell_at(const TileGrid *grid, int x, int y)
{
    unsigned column = (unsigned)(x - grid->area.x);
    unsigned row = (unsigned)(y - grid->area.y);
    if (column >= (unsigned)grid->area.w || row >= (unsigned)grid->area.h)
        return 0;
    const Cell *chunk = grid->chunks[row / CHUNK_SIDE * ((unsigned)grid->area.w / CHUNK_SIDE) + column / CHUNK_SIDE];
    return chunk ? chunk[row % CHUNK_SIDE * CHUNK_SIDE + column % CHUNK_SIDE] : 0;
}

/* The place is within its area. */
bool fb_set_grid_cell(TileGrid *grid, int x, int y, Cell cell);

/* Of the chunks that hold anything. */
SDL_Rect fb_used_grid_area(const TileGrid *grid);

enum { BLOCK_SIDE = 8 };

typedef struct ChangedBlock {
    uint32_t layerKey;
    uint64_t changed; /* a bit for each cell */
    Cell cells[BLOCK_SIDE * BLOCK_SIDE];
} ChangedBlock;

/* It lies over the grids, which stay as their file has them, so saving it costs only what was changed. */
typedef struct TileChanges {
    ARRAY(ChangedBlock) blocks;
    IdMap blockNumbers;
} TileChanges;

/* False, leaving `cell` alone, if that one is unchanged. */
bool fb_find_changed_cell(const TileChanges *changes, uint32_t layerKey, int x, int y, Cell *cell);

/* NULL takes the change back. */
bool fb_change_cell(TileChanges *changes, uint32_t layerKey, int x, int y, const Cell *cell);

/* Keeps its room. */
void fb_clear_tile_changes(TileChanges *changes);
void fb_transfer_tile_changes(Archive *archive, TileChanges *changes);
void fb_free_tile_changes(TileChanges *changes);

#endif
