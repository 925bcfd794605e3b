#include "Scene/Levels/tile_solids.h"

#include "Scene/Levels/scene_level.h"

typedef struct Search {
    const SceneLevel *state;
    Bounds area;
    uint32_t mask;
    TileSolids *solids;
} Search;

/* `solid` has all but the shape. */
static bool add_shape(const Search *search, SolidShape shape, TileSolid solid)
{
    Bounds bounds = fb_bounds_of(shape.box);
    const Bounds *area = &search->area;
    if (bounds.left > area->right || bounds.right < area->left || bounds.top > area->bottom ||
        bounds.bottom < area->top)
        return true;
    solid.bounds = bounds;
    solid.oneWay |= shape.oneWay;
    solid.leftY = SDL_clamp(shape.leftY, bounds.top, bounds.bottom);
    solid.rightY = SDL_clamp(shape.rightY, bounds.top, bounds.bottom);
    solid.kind = solid.leftY != solid.rightY ? shape.kind : SOLID_BOX;
    return ARRAY_PUSH(*search->solids, solid);
}

static bool add_shapes(const Search *search, const SolidShape *shapes, int count, SDL_FRect box, unsigned flip,
                       TileSolid solid)
{
    for (int i = 0; i < count; i++)
        if (!add_shape(search, fb_place_shape(shapes[i], box, flip), solid))
            return false;
    return true;
}

static bool add_slope(const Search *search, const FB_SolidDef *how, SDL_FRect cell, unsigned flip, TileSolid solid)
{
    bool transposed = flip & FB_FLIP_DIAGONAL;
    SDL_FPoint size = transposed ? (SDL_FPoint){ cell.h, cell.w } : (SDL_FPoint){ cell.w, cell.h };
    SolidShape shapes[2];
    int count = fb_slope_shapes(size, how->slopeLeft, how->slopeRight, transposed, shapes);
    if (how->ceiling)
        flip ^= transposed ? SDL_FLIP_HORIZONTAL : SDL_FLIP_VERTICAL;
    return add_shapes(search, shapes, count, cell, flip, solid);
}

static bool add_cell(const Search *search, const LevelLayer *layer, int x, int y)
{
    const LoadedLevel *loaded = search->state->loaded;
    Cell cell = fb_layer_cell(layer, &search->state->changes, x, y);
    const Tile *tile = fb_tile_of(layer->tiles, fb_cell_id(cell));
    FB_SolidDef how;
    if (!tile || !fb_judge_solidity(fb_solid_rules(&loaded->def), &layer->solidity, &tile->solidity, &how) ||
        !(how.layers & search->mask))
        return true;

    SDL_FRect box = fb_cell_box(layer, x, y);
    TileSolid solid = { .oneWay = how.oneWay,
                        .layers = how.layers,
                        .layerName = layer->path,
                        .cellCenter = { box.x + box.w / 2, box.y + box.h / 2 } };
    unsigned flip = fb_cell_flip(cell);
    bool transposed = flip & FB_FLIP_DIAGONAL;
    if (how.slopeLeft > 0 || how.slopeRight > 0)
        return add_slope(search, &how, box, flip, solid);
    if (!tile->shapeCount[transposed])
        return add_shape(search, (SolidShape){ .box = box }, solid);
    SDL_FRect picture = fb_tile_box(layer, tile, flip);
    picture.x += box.x;
    picture.y += box.y;
    return add_shapes(search, loaded->level.shapes.items + tile->firstShape[transposed], tile->shapeCount[transposed],
                      picture, flip, solid);
}

static bool add_layer(const Search *search, const LevelLayer *layer)
{
    /* A little wider, so that rounding loses nothing. */
    Bounds bounds = search->area;
    SDL_FRect area = { bounds.left - 1, bounds.top - 1, bounds.right - bounds.left + 2,
                       bounds.bottom - bounds.top + 2 };
    for (int i = -1; (i = fb_next_box_in(&layer->solidTree, area, i + 1)) >= 0;) {
        const ObjectSolid *solid = &layer->solids.items[i];
        if ((solid->layers & search->mask) && !add_shape(search, solid->shape, (TileSolid){ .layers = solid->layers }))
            return false;
    }
    if (!layer->mayBeSolid)
        return true;
    area.x -= layer->offset.x;
    area.y -= layer->offset.y;
    SDL_Rect cells = fb_cells_reaching(layer, area);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (!add_cell(search, layer, x, y))
                return false;
    return true;
}

bool fb_list_tile_solids(const FB_Scene *scene, Bounds area, uint32_t mask, TileSolids *solids)
{
    Search search = { fb_scene_level(scene), area, mask, solids };
    if (!search.state->loaded)
        return true;
    const Level *level = &search.state->loaded->level;
    for (int i = 0; i < level->layers.count; i++)
        if (!add_layer(&search, &level->layers.items[i]))
            return false;
    return true;
}
