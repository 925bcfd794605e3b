#include "Formats/Levels/level.h"

#include "Formats/Json/json_reading.h"

#include <math.h>

static void free_layer(LevelLayer *layer)
{
    fb_free_tile_grid(&layer->grid);
    ARRAY_FREE(layer->looseTiles);
    ARRAY_FREE(layer->runs);
    ARRAY_FREE(layer->decals);
    ARRAY_FREE(layer->solids);
    fb_free_box_tree(&layer->runTree);
    fb_free_box_tree(&layer->decalTree);
    fb_free_box_tree(&layer->solidTree);
}

void fb_free_level(Level *level)
{
    for (int i = 0; i < level->layers.count; i++)
        free_layer(&level->layers.items[i]);
    for (int i = 0; i < level->tables.count; i++)
        ARRAY_FREE(*level->tables.items[i]);
    for (int i = 0; i < level->images.count; i++)
        fb_release_image(level->images.items[i]);
    for (int i = 0; i < level->watches.count; i++)
        fb_release_watch(level->watches.items[i]);
    ARRAY_FREE(level->layers);
    ARRAY_FREE(level->tables);
    ARRAY_FREE(level->shapes);
    ARRAY_FREE(level->images);
    ARRAY_FREE(level->watches);
    fb_free_names(&level->levelNames);
    fb_free_arena(&level->lent);
    fb_free_arena(&level->arena);
    *level = (Level){ 0 };
}

bool fb_has_level_changed(const Level *level)
{
    for (int i = 0; i < level->watches.count; i++)
        if (fb_has_changed(level->watches.items[i]))
            return true;
    for (int i = 0; i < level->images.count; i++)
        if (level->images.items[i]->replaced)
            return true;
    return false;
}

void fb_widen_reach(const Level *level, LevelLayer *layer, Cell cell)
{
    const Tile *tile = fb_tile_of(layer->tiles, fb_cell_id(cell));
    if (!tile)
        return;
    unsigned flip = fb_cell_flip(cell);
    SDL_FRect box = fb_tile_box(layer, tile, flip);
    layer->reach = fb_box_round_both(layer->reach, box);
    bool transposed = flip & FB_FLIP_DIAGONAL;
    for (int i = 0; i < tile->shapeCount[transposed]; i++) {
        SolidShape shape = level->shapes.items[tile->firstShape[transposed] + i];
        layer->reach = fb_box_round_both(layer->reach, fb_place_shape(shape, box, flip).box);
    }
}

/* Those of `count` cells from `first` whose corners lie from `low` to `high`, as a start and a length. */
static SDL_Point cells_between(double low, double high, int side, int first, int count)
{
    double start = SDL_clamp(ceil(low / side), first, first + count);
    double end = SDL_clamp(floor(high / side) + 1, start, first + count);
    return (SDL_Point){ (int)start, (int)(end - start) };
}

SDL_Rect fb_cells_reaching(const LevelLayer *layer, SDL_FRect area)
{
    SDL_FRect reach = layer->reach;
    SDL_Point columns = cells_between((double)area.x - reach.x - reach.w, (double)area.x + area.w - reach.x,
                                      layer->cellSize.x, layer->extent.x, layer->extent.w);
    SDL_Point rows = cells_between((double)area.y - reach.y - reach.h, (double)area.y + area.h - reach.y,
                                   layer->cellSize.y, layer->extent.y, layer->extent.h);
    return (SDL_Rect){ columns.x, rows.x, columns.y, rows.y };
}

bool fb_number_level_objects(const FB_Level *level, IdMap *numbers)
{
    for (int i = 0; i < level->objectCount; i++)
        if (!fb_id_map_set(numbers, fb_hash_bytes(level->objects[i].id, strlen(level->objects[i].id)), (uint32_t)i + 1))
            return false;
    return true;
}

const FB_LevelObject *fb_level_object_by_id(const FB_Level *level, const IdMap *numbers, const char *id)
{
    uint32_t number = fb_id_map_get(numbers, fb_hash_bytes(id, strlen(id)));
    return number ? &level->objects[number - 1] : NULL;
}

bool fb_same_level_name(const char *a, const char *b)
{
    return fb_find_choice(a, FB_LIST(b)) == 0;
}

bool fb_is_layer_named(const LevelLayer *layer, const char *name)
{
    if (fb_same_level_name(layer->name, name) || fb_same_level_name(layer->path, name))
        return true;
    char group[256];
    SDL_strlcpy(group, layer->path, sizeof group);
    for (char *slash = SDL_strrchr(group, '/'); slash; slash = SDL_strrchr(group, '/')) {
        *slash = '\0';
        if (fb_same_level_name(group, name))
            return true;
    }
    return false;
}

const FB_Property *FB_FindProperty(FB_Properties properties, const char *name)
{
    for (int i = 0; name && properties.items && i < properties.count; i++)
        if (fb_same_level_name(properties.items[i].name, name))
            return &properties.items[i];
    return NULL;
}

double FB_GetPropertyNumber(FB_Properties properties, const char *name, double fallback)
{
    const FB_Property *property = FB_FindProperty(properties, name);
    return property ? property->number : fallback;
}

const char *FB_GetPropertyText(FB_Properties properties, const char *name, const char *fallback)
{
    const FB_Property *property = FB_FindProperty(properties, name);
    return property ? property->text : fallback;
}
