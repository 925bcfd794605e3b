#include "Formats/Levels/tile_grid.h"

static int round_down(int value, int step)
{
    return value - (value % step + step) % step;
}

static int chunk_count(const TileGrid *grid)
{
    return grid->area.w / CHUNK_SIDE * (grid->area.h / CHUNK_SIDE);
}

bool fb_open_tile_grid(TileGrid *grid, SDL_Rect area)
{
    SDL_Point corner = { round_down(area.x, CHUNK_SIDE), round_down(area.y, CHUNK_SIDE) };
    grid->area = (SDL_Rect){ corner.x, corner.y, round_down(area.x + area.w + CHUNK_SIDE - 1, CHUNK_SIDE) - corner.x,
                             round_down(area.y + area.h + CHUNK_SIDE - 1, CHUNK_SIDE) - corner.y };
    grid->chunks = fb_allocate((size_t)chunk_count(grid) + 1, sizeof *grid->chunks);
    if (!grid->chunks)
        grid->area = (SDL_Rect){ 0 };
    return grid->chunks != NULL;
}

void fb_free_tile_grid(TileGrid *grid)
{
    for (int i = 0; i < chunk_count(grid); i++)
        SDL_free(grid->chunks[i]);
    SDL_free((void *)grid->chunks);
    *grid = (TileGrid){ 0 };
}

bool fb_set_grid_cell(TileGrid *grid, int x, int y, Cell cell)
{
    int column = x - grid->area.x;
    int row = y - grid->area.y;
    Cell **chunk = &grid->chunks[row / CHUNK_SIDE * (grid->area.w / CHUNK_SIDE) + column / CHUNK_SIDE];
    if (!*chunk)
        *chunk = fb_allocate((size_t)CHUNK_SIDE * CHUNK_SIDE, sizeof(Cell));
    if (!*chunk)
        return false;
    (*chunk)[row % CHUNK_SIDE * CHUNK_SIDE + column % CHUNK_SIDE] = cell;
    return true;
}

SDL_Rect fb_used_grid_area(const TileGrid *grid)
{
    SDL_Rect used = { 0 };
    int columns = grid->area.w / CHUNK_SIDE;
    for (int i = 0; columns && i < chunk_count(grid); i++) {
        SDL_Rect chunk = { grid->area.x + i % columns * CHUNK_SIDE, grid->area.y + i / columns * CHUNK_SIDE, CHUNK_SIDE,
                           CHUNK_SIDE };
        if (grid->chunks[i])
            SDL_UnionRect(&used, &chunk, &used);
    }
    return used;
}

static uint64_t block_key(uint32_t layerKey, int x, int y)
{
    const uint32_t mask = (1U << 20) - 1;
    return (uint64_t)layerKey << 40 | (uint64_t)((uint32_t)y / BLOCK_SIDE & mask) << 20 |
           ((uint32_t)x / BLOCK_SIDE & mask);
}

static unsigned place_in_block(int x, int y)
{
    return (uint32_t)y % BLOCK_SIDE * BLOCK_SIDE + (uint32_t)x % BLOCK_SIDE;
}

bool fb_find_changed_cell(const TileChanges *changes, uint32_t layerKey, int x, int y, Cell *cell)
{
    uint32_t number = fb_id_map_get(&changes->blockNumbers, block_key(layerKey, x, y));
    unsigned place = place_in_block(x, y);
    if (!number || !(changes->blocks.items[number - 1].changed >> place & 1))
        return false;
    *cell = changes->blocks.items[number - 1].cells[place];
    return true;
}

bool fb_change_cell(TileChanges *changes, uint32_t layerKey, int x, int y, const Cell *cell)
{
    uint64_t key = block_key(layerKey, x, y);
    uint32_t number = fb_id_map_get(&changes->blockNumbers, key);
    if (!number && !cell)
        return true;
    if (!number) {
        number = (uint32_t)changes->blocks.count + 1;
        if (!ARRAY_RESERVE(changes->blocks, (int)number) || !fb_id_map_set(&changes->blockNumbers, key, number))
            return false;
        /* Padding too, since blocks are described by their bytes. */
        memset(&changes->blocks.items[changes->blocks.count++], 0, sizeof(ChangedBlock));
    }
    ChangedBlock *block = &changes->blocks.items[number - 1];
    unsigned place = place_in_block(x, y);
    uint64_t bit = (uint64_t)1 << place;
    block->layerKey = layerKey;
    block->changed = cell ? block->changed | bit : block->changed & ~bit;
    block->cells[place] = cell ? *cell : 0;
    return true;
}

void fb_clear_tile_changes(TileChanges *changes)
{
    changes->blocks.count = 0;
    fb_clear_id_map(&changes->blockNumbers);
}

void fb_transfer_tile_changes(Archive *archive, TileChanges *changes)
{
    TRANSFER_ARRAY(archive, changes->blocks);
    fb_transfer_id_map(archive, &changes->blockNumbers);
}

void fb_free_tile_changes(TileChanges *changes)
{
    ARRAY_FREE(changes->blocks);
    fb_free_id_map(&changes->blockNumbers);
}
