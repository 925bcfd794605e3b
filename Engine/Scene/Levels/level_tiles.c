/* Reading and changing single tiles. */
#include "Scene/Levels/scene_level.h"

/* False if the layer has none there. */
static bool find_cell(const LevelLayer *layer, SDL_FPoint point, SDL_Point *place)
{
    double column = floor(((double)point.x - layer->offset.x) / layer->cellSize.x);
    double row = floor(((double)point.y - layer->offset.y) / layer->cellSize.y);
    SDL_Rect extent = layer->extent;
    if (!(column >= extent.x && column < extent.x + extent.w && row >= extent.y && row < extent.y + extent.h))
        return false;
    *place = (SDL_Point){ (int)column, (int)row };
    return true;
}

static FB_Tile tile_at(const SceneLevel *state, const LevelLayer *layer, SDL_FPoint point)
{
    FB_Tile found = { .type = "" };
    SDL_Point place;
    if (!find_cell(layer, point, &place))
        return found;
    found.box = fb_cell_box(layer, place.x, place.y);
    Cell cell = fb_layer_cell(layer, &state->changes, place.x, place.y);
    const Tile *tile = fb_tile_of(layer->tiles, fb_cell_id(cell));
    if (!tile)
        return found;
    found.id = fb_cell_id(cell);
    found.flip = fb_cell_flip(cell);
    found.type = tile->type;
    found.properties = tile->properties;
    found.solid =
        fb_judge_solidity(fb_solid_rules(&state->loaded->def), &layer->solidity, &tile->solidity, &(FB_SolidDef){ 0 });
    return found;
}

static FB_Tile topmost_tile_at(const SceneLevel *state, SDL_FPoint point)
{
    const Level *level = &state->loaded->level;
    FB_Tile topmost = { .type = "" };
    for (int i = level->layers.count - 1; i >= 0; i--) {
        if (!fb_has_cells(&level->layers.items[i]))
            continue;
        FB_Tile tile = tile_at(state, &level->layers.items[i], point);
        if (tile.solid)
            return tile;
        if (!topmost.id)
            topmost = tile;
    }
    return topmost;
}

static LevelLayer *find_layer(FB_Scene *scene, const Level *level, const char *name)
{
    for (int i = 0; name && i < level->layers.count; i++) {
        LevelLayer *layer = &level->layers.items[i];
        if (layer->key && (fb_same_level_name(layer->name, name) || fb_same_level_name(layer->path, name)))
            return layer;
    }
    Suggestion suggestion = { .typed = name ? name : "" };
    for (int i = 0; i < level->layers.count; i++)
        if (level->layers.items[i].key)
            fb_offer_name(&suggestion, level->layers.items[i].name);
    fb_set_error("level \"%s\" has no layer of tiles \"%s\"%s", level->facts.name, suggestion.typed,
                 fb_suggestion_hint(&suggestion));
    fb_complain(scene->world);
    return NULL;
}

FB_Tile FB_GetTile(FB_Scene *scene, const char *layer, SDL_FPoint point)
{
    const Level *level = fb_require_level(scene);
    if (level && !layer)
        return topmost_tile_at(fb_scene_level(scene), point);
    const LevelLayer *found = level ? find_layer(scene, level, layer) : NULL;
    return found ? tile_at(fb_scene_level(scene), found, point) : (FB_Tile){ .type = "" };
}

static bool check_tile(const LevelLayer *layer, int id, unsigned flip)
{
    if (id && !fb_tile_of(layer->tiles, id))
        return FAIL("layer \"%s\" has no %s %d", layer->path, layer->kind == LAYER_TILES ? "tile" : "value", id);
    if (flip > (SDL_FLIP_HORIZONTAL | SDL_FLIP_VERTICAL | FB_FLIP_DIAGONAL))
        return FAIL("%u is not a tile's flip", flip);
    return true;
}

bool FB_SetTile(FB_Scene *scene, const char *layer, SDL_FPoint point, int id, unsigned flip)
{
    const Level *level = fb_require_level(scene);
    LevelLayer *found = level ? find_layer(scene, level, layer) : NULL;
    if (!found)
        return false;
    if (!check_tile(found, id, flip))
        return fb_complain(scene->world);
    SDL_Point place;
    if (!find_cell(found, point, &place))
        return FAIL("%g, %g is outside layer \"%s\"", point.x, point.y, found->path);
    Cell cell = fb_cell(id, flip);
    bool isAsInFile = cell == fb_grid_cell_at(&found->grid, place.x, place.y);
    fb_widen_reach(level, found, cell);
    return fb_change_cell(&fb_scene_level(scene)->changes, found->key, place.x, place.y, isAsInFile ? NULL : &cell);
}

void fb_make_room_for_changed_tiles(FB_Scene *scene)
{
    const SceneLevel *state = fb_scene_level(scene);
    const Level *level = &state->loaded->level;
    for (int i = 0; i < level->layers.count; i++) {
        LevelLayer *layer = &level->layers.items[i];
        for (int index = 0; index < state->changes.blocks.count; index++) {
            const ChangedBlock *block = &state->changes.blocks.items[index];
            for (size_t place = 0; block->layerKey == layer->key && place < SDL_arraysize(block->cells); place++)
                fb_widen_reach(level, layer, block->cells[place]);
        }
    }
}
