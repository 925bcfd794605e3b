#include "Formats/Levels/level_pictures.h"

#include "Core/geometry.h"

/* An image that would repeat more often than this along a side of the view is too small to see. */
enum { TILES_IN_A_RUN = 32, MAX_REPEATS = 4096 };

static const Cutout *cutout_now(const Tile *tile, int64_t milliseconds)
{
    if (!tile->frameCount)
        return &tile->cutout;
    int64_t time = milliseconds % tile->frames[tile->frameCount - 1].end;
    const TileFrame *frame = tile->frames;
    while (frame->end <= time)
        frame++;
    return &frame->tile->cutout;
}

static void draw_tile(const LevelLayer *layer, const PictureWalk *walk, const Tile *tile, SDL_Point corner,
                      unsigned flip, Uint8 alpha)
{
    if (!tile || !tile->cutout.page)
        return;
    LevelPicture picture = { .cutout = cutout_now(tile, walk->milliseconds),
                             .box = fb_tile_box(layer, tile, flip),
                             .flip = flip,
                             .alpha = alpha };
    picture.box.x += (float)corner.x;
    picture.box.y += (float)corner.y;
    if (fb_boxes_overlap(picture.box, walk->area))
        walk->Draw(walk->canvas, &picture);
}

static void walk_cells(const LevelLayer *layer, const PictureWalk *walk)
{
    SDL_Rect cells = fb_cells_reaching(layer, walk->area);
    SDL_Point start = { layer->direction.x > 0 ? cells.x : cells.x + cells.w - 1,
                        layer->direction.y > 0 ? cells.y : cells.y + cells.h - 1 };
    for (int row = 0, y = start.y; row < cells.h; row++, y += layer->direction.y) {
        for (int column = 0, x = start.x; column < cells.w; column++, x += layer->direction.x) {
            Cell cell = 0;
            if (!layer->looseTiles.count)
                cell = fb_layer_cell(layer, walk->changes, x, y);
            else
                fb_find_changed_cell(walk->changes, layer->key, x, y, &cell);
            if (cell)
                draw_tile(layer, walk, fb_tile_of(layer->tiles, fb_cell_id(cell)),
                          (SDL_Point){ x * layer->cellSize.x, y * layer->cellSize.y }, fb_cell_flip(cell), 255);
        }
    }
}

/* A tile that the game has changed gives way. An IntGrid's pictures go only with their value. */
static bool is_replaced(const LevelLayer *layer, const TileChanges *changes, SDL_Point at)
{
    Cell cell = 0;
    SDL_Point size = layer->cellSize;
    if (!fb_find_changed_cell(changes, layer->key, (at.x + size.x / 2) / size.x, (at.y + size.y / 2) / size.y, &cell))
        return false;
    return layer->kind == LAYER_TILES || !cell;
}

static SDL_Point place_in_layer(const LooseRun *run, LooseTile loose)
{
    return (SDL_Point){ run->origin.x + loose.x, run->origin.y + loose.y };
}

static void walk_run(const LevelLayer *layer, const PictureWalk *walk, const LooseRun *run, bool hasChanges)
{
    for (int i = run->first; i < run->first + run->count; i++) {
        LooseTile loose = layer->looseTiles.items[i];
        SDL_Point at = place_in_layer(run, loose);
        if (!hasChanges || !is_replaced(layer, walk->changes, at))
            draw_tile(layer, walk, fb_tile_of(layer->looseTable, fb_cell_id(loose.cell)), at, fb_cell_flip(loose.cell),
                      (Uint8)(loose.cell >> CELL_ID_BITS));
    }
}

static void draw_decal(const PictureWalk *walk, const Decal *decal, SDL_FRect box)
{
    LevelPicture picture = {
        cutout_now(decal->tile, walk->milliseconds), box, decal->flip, decal->alpha, decal->rotation, decal->pivot
    };
    walk->Draw(walk->canvas, &picture);
}

typedef struct Repeats {
    double start;
    int count;
} Repeats;

static Repeats repeats_over(bool repeats, float place, float size, float low, float length)
{
    if (!repeats)
        return (Repeats){ place, 1 };
    double start = place + floor(((double)low - place) / size) * size;
    double count = ceil(((double)low + length - start) / size);
    return (Repeats){ start, count > 0 && count <= MAX_REPEATS ? (int)count : 0 };
}

static void walk_repeats(const LevelLayer *layer, const PictureWalk *walk, const Decal *decal)
{
    SDL_FRect box = decal->box;
    Repeats columns = repeats_over(layer->repeatsX, box.x, box.w, walk->area.x, walk->area.w);
    Repeats rows = repeats_over(layer->repeatsY, box.y, box.h, walk->area.y, walk->area.h);
    for (int row = 0; row < rows.count; row++) {
        for (int column = 0; column < columns.count; column++) {
            box.x = (float)(columns.start + (double)column * box.w);
            box.y = (float)(rows.start + (double)row * box.h);
            draw_decal(walk, decal, box);
        }
    }
}

void fb_walk_pictures(const LevelLayer *layer, const PictureWalk *walk)
{
    bool hasChanges = walk->changes && walk->changes->blocks.count;
    for (int i = -1; (i = fb_next_box_in(&layer->runTree, walk->area, i + 1)) >= 0;)
        walk_run(layer, walk, &layer->runs.items[i], hasChanges);
    if (layer->kind == LAYER_TILES && (!layer->looseTiles.count || hasChanges))
        walk_cells(layer, walk);

    if (layer->decals.count && (layer->repeatsX || layer->repeatsY)) {
        walk_repeats(layer, walk, &layer->decals.items[0]);
        return;
    }
    for (int i = -1; (i = fb_next_box_in(&layer->decalTree, walk->area, i + 1)) >= 0;) {
        const Decal *decal = &layer->decals.items[i];
        if (decal->object < 0 || !walk->skippedObjects || !walk->skippedObjects[decal->object])
            draw_decal(walk, decal, decal->box);
    }
}

static bool fits_run(const LooseRun *run, SDL_Point at)
{
    return run->count < TILES_IN_A_RUN && SDL_abs(at.x - run->origin.x) <= INT16_MAX &&
           SDL_abs(at.y - run->origin.y) <= INT16_MAX;
}

bool fb_add_loose_tile(LevelLayer *layer, SDL_Point at, Cell cell, Uint8 alpha)
{
    bool needsRun = !layer->runs.count || !fits_run(&layer->runs.items[layer->runs.count - 1], at);
    if (needsRun && !ARRAY_PUSH(layer->runs, (LooseRun){ at, layer->looseTiles.count, 0 }))
        return false;
    LooseRun *run = &layer->runs.items[layer->runs.count - 1];
    LooseTile loose = { (int16_t)(at.x - run->origin.x), (int16_t)(at.y - run->origin.y),
                        cell | (Cell)alpha << CELL_ID_BITS };
    if (!ARRAY_PUSH(layer->looseTiles, loose))
        return false;
    run->count++;
    return true;
}

static SDL_FRect box_of_run(const void *owner, int index)
{
    const LevelLayer *layer = owner;
    const LooseRun *run = &layer->runs.items[index];
    SDL_FRect box = { (float)run->origin.x, (float)run->origin.y, 0, 0 };
    for (int i = run->first; i < run->first + run->count; i++) {
        LooseTile loose = layer->looseTiles.items[i];
        SDL_Point at = place_in_layer(run, loose);
        SDL_FPoint size = layer->looseTable->items[fb_cell_id(loose.cell)]->size;
        box = fb_box_round_both(box, (SDL_FRect){ (float)at.x, (float)at.y, size.x, size.y });
    }
    return box;
}

static SDL_FRect box_of_decal(const void *owner, int index)
{
    const Decal *decal = &((const LevelLayer *)owner)->decals.items[index];
    SDL_FPoint corners[4];
    fb_turned_corners(decal->box, decal->pivot, decal->rotation, corners);
    return fb_box_round_points(corners, 4);
}

bool fb_index_pictures(LevelLayer *layer)
{
    return fb_build_box_tree(&layer->runTree, layer->runs.count, box_of_run, layer) &&
           fb_build_box_tree(&layer->decalTree, layer->decals.count, box_of_decal, layer);
}
