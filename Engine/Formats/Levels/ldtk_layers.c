/* The layers of an LDtk level. Auto-layers are read as the tiles that their rules gave. */
#include "Core/geometry.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/Levels/ldtk.h"
#include "Formats/Levels/level_pictures.h"
#include "Formats/Levels/tile_numbers.h"

#include <string.h>

static const double LEAST_PARALLAX_SCALE = 0.01;

/* A layer's tiles while they are read. */
typedef struct TileReading {
    LevelReader *reader;
    LevelLayer *layer;
    const LdtkTileset *tileset;
    bool fitsGrid; /* so far each is whole, opaque, and alone in its cell */
} TileReading;

/* By its place in the image, which holds even if the image has been widened since. */
static int read_tile_id(const LdtkTileset *tileset, const JsonAt *json)
{
    int step = tileset->side + tileset->spacing;
    SDL_Point source = { (int)fb_read_ldtk_pair(json, "src", 0, -1), (int)fb_read_ldtk_pair(json, "src", 1, -1) };
    SDL_Point at = { source.x - tileset->padding, source.y - tileset->padding };
    bool isOnGrid = at.x >= 0 && at.y >= 0 && at.x % step == 0 && at.y % step == 0 && at.x / step < tileset->columns;
    int64_t id = (int64_t)(at.y / step) * tileset->columns + at.x / step + 1;
    if (isOnGrid && id < tileset->tiles->count)
        return (int)id;
    fb_json_error(*json, "tileset \"%s\", of %dx%d pixels, has no tile at %d, %d", tileset->name,
                  tileset->image->pixels->w, tileset->image->pixels->h, source.x, source.y);
    return 0;
}

/* Of a stack, a game reads the topmost tile, unless that would hide one that has tags or data. */
static bool put_in_grid(TileReading *reading, SDL_Point at, Cell cell)
{
    LevelLayer *layer = reading->layer;
    int side = layer->cellSize.x;
    SDL_Point place = { (at.x + side / 2) / side, (at.y + side / 2) / side };
    const Tile *beneath = fb_tile_of(layer->tiles, fb_cell_id(fb_grid_cell_at(&layer->grid, place.x, place.y)));
    const Tile *tile = layer->tiles->items[fb_cell_id(cell)];
    bool isInside = SDL_PointInRect(&place, &layer->extent);
    reading->fitsGrid &= isInside && !beneath && at.x % side == 0 && at.y % side == 0;
    if (!isInside || (beneath && beneath->properties.count && !tile->properties.count))
        return true;
    fb_widen_reach(reading->reader->level, layer, cell);
    return fb_set_grid_cell(&layer->grid, place.x, place.y, cell);
}

static bool read_tile(TileReading *reading, const JsonAt *json)
{
    int id = fb_json_require(fb_json_member(json, "px")) ? read_tile_id(reading->tileset, json) : 0;
    if (!id)
        return false;
    SDL_Point at = { (int)fb_read_ldtk_pair(json, "px", 0, 0), (int)fb_read_ldtk_pair(json, "px", 1, 0) };
    unsigned flip = (unsigned)fb_json_int(fb_json_member(json, "f"), 0, 3, 0);
    Uint8 alpha = (Uint8)(255 * fb_json_number(fb_json_member(json, "a"), 0, 1, 1) + 0.5);

    /* One that the image's edge cuts short is mirrored within a whole tile's square. */
    SDL_FPoint size = reading->tileset->tiles->items[id]->size;
    at.x += flip & SDL_FLIP_HORIZONTAL ? reading->tileset->side - (int)size.x : 0;
    at.y += flip & SDL_FLIP_VERTICAL ? reading->tileset->side - (int)size.y : 0;
    reading->fitsGrid &= alpha == 255;
    if (reading->layer->kind == LAYER_TILES && !put_in_grid(reading, at, fb_cell(id, flip)))
        return fb_fail_at_json(*json);
    return fb_add_loose_tile(reading->layer, at, fb_cell(id, flip), alpha) || fb_fail_at_json(*json);
}

/* Each tile is parsed alone, so that a long list never becomes a tree. */
static bool read_tile_list(TileReading *reading, const JsonAt *list, const char *text)
{
    for (int index = 0; *(text += strspn(text, " \t\n,")) != ']'; index++) {
        char piece[512];
        size_t length = strcspn(text, "}") + 1;
        SDL_memcpy(piece, text, SDL_min(length, sizeof piece - 1));
        piece[SDL_min(length, sizeof piece - 1)] = '\0';
        JsonAt tile = fb_json_element(list, index);
        tile.json = *text == '{' ? fb_json_from_text(piece, 0, NULL) : NULL;
        if (!tile.json) {
            fb_json_error(tile, "it must be a tile, in valid JSON");
            return false;
        }
        bool ok = read_tile(reading, &tile);
        json_decref(tile.json);
        if (!ok)
            return false;
        text += length;
    }
    return true;
}

/* NULL if it has nothing in it. */
static const char *find_tile_list(const LdtkReader *ldtk, JsonAt list)
{
    const char *text = fb_long_list_text(ldtk->document, list);
    if (!text && fb_json_length(list))
        fb_json_error(list, "it is not a list of tiles");
    return text && text[strspn(text, " \t\n")] != ']' ? text : NULL;
}

static bool read_tiles(LdtkReader *ldtk, const JsonAt *instance, LevelLayer *layer)
{
    JsonAt list = fb_json_member(instance, "autoLayerTiles");
    const char *text = find_tile_list(ldtk, list);
    if (!text) {
        list = fb_json_member(instance, "gridTiles");
        text = find_tile_list(ldtk, list);
    }
    JsonAt uid = fb_json_member(instance, "__tilesetDefUid");
    if (!uid.json || (!text && layer->kind == LAYER_INT_GRID))
        return true;
    LdtkTileset *tileset = fb_load_ldtk_tileset(ldtk, uid, text && !layer->hidden);
    if (!tileset || !fb_cut_ldtk_tiles(ldtk, tileset))
        return false;
    if (!tileset->image && text && !layer->hidden)
        fb_json_warning(uid, "layer \"%s\" is not drawn: tileset \"%s\" has no image file", layer->name, tileset->name);
    layer->looseTable = tileset->tiles;
    if (layer->kind == LAYER_TILES)
        layer->tiles = tileset->tiles;
    if (!tileset->image || !text)
        return true;

    TileReading reading = { ldtk->reader, layer, tileset,
                            layer->kind == LAYER_TILES && tileset->side <= layer->cellSize.x };
    if (!read_tile_list(&reading, &list, text))
        return false;
    if (reading.fitsGrid) {
        ARRAY_FREE(layer->looseTiles);
        ARRAY_FREE(layer->runs);
    }
    return true;
}

/* Its group's name is a property that is true. */
static bool read_value(LevelReader *reader, const JsonAt *definition, const JsonAt *value, int index, LevelLayer *layer)
{
    int id = fb_json_int(fb_json_member(value, "value"), 1, MAX_TILE_ID, index + 1);
    Tile *tile = fb_add_tile(reader, layer->tiles, id, NULL, (SDL_Rect){ 0, 0, layer->cellSize.x, layer->cellSize.y });
    if (!tile)
        return fb_fail_at_json(*value);
    tile->type = fb_keep_level_text(reader, fb_json_text(fb_json_member(value, "identifier"), ""));
    JsonAt groups = fb_json_member(definition, "intGridValuesGroups");
    JsonAt group =
        fb_find_ldtk_definition(&groups, fb_json_int(fb_json_member(value, "groupUid"), 0, SDL_MAX_SINT32, 0));
    const char *name = fb_json_text(fb_json_member(&group, "identifier"), NULL);
    if (!name)
        return true;
    if (!fb_begin_properties(reader, 1, (FB_Properties){ 0 }, &tile->properties))
        return fb_fail_at_json(*value);
    fb_set_property_text(reader, fb_add_property(reader, &tile->properties, name), "true");
    return true;
}

static bool place_values(LevelLayer *layer, const uint32_t *numbers)
{
    for (int y = 0; y < layer->extent.h; y++) {
        for (int x = 0; x < layer->extent.w; x++, numbers++) {
            if (*numbers && (*numbers > MAX_TILE_ID || !fb_tile_of(layer->tiles, (int)*numbers)))
                return FAIL("column %d, row %d: the layer defines no value %u", x, y, (unsigned)*numbers);
            if (*numbers && !fb_set_grid_cell(&layer->grid, x, y, *numbers))
                return false;
        }
    }
    return true;
}

static bool read_int_grid(LdtkReader *ldtk, const JsonAt *instance, const JsonAt *definition, LevelLayer *layer)
{
    layer->tiles = fb_add_tile_table(ldtk->reader);
    if (!layer->tiles)
        return fb_fail_at_json(*instance);
    JsonAt values = fb_json_member(definition, "intGridValues");
    for (int i = 0, count = fb_json_length(values); i < count; i++) {
        JsonAt value = fb_json_element(&values, i);
        if (!read_value(ldtk->reader, definition, &value, i, layer))
            return false;
    }
    JsonAt list = fb_json_member(instance, "intGridCsv");
    const char *text = fb_long_list_text(ldtk->document, list);
    if (!text) {
        fb_json_error(list, "it is missing: if the project is from before LDtk 0.8, save it with a later one");
        return false;
    }
    int count = layer->extent.w * layer->extent.h;
    uint32_t *numbers = fb_allocate((size_t)count + 1, sizeof *numbers);
    bool ok = numbers && fb_parse_tile_list(text, numbers, count) && place_values(layer, numbers);
    SDL_free(numbers);
    if (!ok)
        fb_json_error(list, "layer \"%s\": %s", layer->name, FB_GetError());
    return ok;
}

static float read_place(const JsonAt *instance, const char *key)
{
    return (float)fb_json_number(fb_json_member(instance, key), -MAX_LEVEL_PLACE, MAX_LEVEL_PLACE, 0);
}

static void read_style(const Level *level, const JsonAt *instance, const JsonAt *definition, LevelLayer *layer)
{
    layer->hidden = !fb_json_bool(fb_json_member(instance, "visible"), true);
    layer->color.a = (Uint8)(255 * fb_json_number(fb_json_member(instance, "__opacity"), 0, 1, 1) + 0.5);
    layer->offset = (SDL_FPoint){ read_place(instance, "__pxTotalOffsetX"), read_place(instance, "__pxTotalOffsetY") };
    layer->hangsFromTop = true;
    layer->parallaxDepth.x = (float)fb_json_number(fb_json_member(definition, "parallaxFactorX"), -1, 1, 0);
    layer->parallaxDepth.y = (float)fb_json_number(fb_json_member(definition, "parallaxFactorY"), -1, 1, 0);
    if (fb_json_bool(fb_json_member(definition, "parallaxScaling"), true))
        layer->parallaxScale = (float)SDL_max(1 - layer->parallaxDepth.x, LEAST_PARALLAX_SCALE);
    else
        layer->parallaxOrigin = (SDL_FPoint){ level->facts.bounds.w / 2, level->facts.bounds.h / 2 };
}

static int read_size(const JsonAt *instance, const char *key, int most)
{
    JsonAt size = fb_json_member(instance, key);
    return fb_json_require(size) ? fb_json_int(size, 1, most, 0) : 0;
}

bool fb_read_ldtk_layer(LdtkReader *ldtk, const JsonAt *instance)
{
    static const LayerKind KINDS[] = { LAYER_TILES, LAYER_TILES, LAYER_INT_GRID, LAYER_OBJECTS };
    LevelReader *reader = ldtk->reader;
    JsonAt type = fb_json_member(instance, "__type");
    int choice =
        fb_json_require(type) ? fb_json_choice(type, FB_LIST("Tiles", "AutoLayer", "IntGrid", "Entities"), -1) : -1;
    int side = read_size(instance, "__gridSize", MAX_TILE_SIDE);
    SDL_Rect extent = { 0, 0, read_size(instance, "__cWid", MAX_GRID_SIDE),
                        read_size(instance, "__cHei", MAX_GRID_SIDE) };
    if (choice < 0 || !side || !extent.w || !extent.h)
        return false;
    LevelLayer *layer =
        fb_add_level_layer(reader, KINDS[choice], fb_json_text(fb_json_member(instance, "__identifier"), ""));
    if (!layer)
        return fb_fail_at_json(*instance);
    JsonAt definitions = fb_json_member(&ldtk->defs, "layers");
    int uid = fb_json_int(fb_json_member(instance, "layerDefUid"), 0, SDL_MAX_SINT32, -1);
    JsonAt definition = fb_find_ldtk_definition(&definitions, uid);
    read_style(reader->level, instance, &definition, layer);
    layer->cellSize = (SDL_Point){ side, side };
    if (layer->kind == LAYER_OBJECTS)
        return fb_read_ldtk_entities(ldtk, instance, layer);

    if (!fb_claim_level_bytes(reader, (int64_t)extent.w * extent.h, sizeof(Cell)) ||
        !fb_open_layer_cells(reader, layer, extent, layer->cellSize))
        return fb_fail_at_json(*instance);
    if (layer->kind == LAYER_INT_GRID) {
        reader->level->facts.tileSize = (SDL_FPoint){ (float)side, (float)side };
        if (!read_int_grid(ldtk, instance, &definition, layer))
            return false;
    }
    return read_tiles(ldtk, instance, layer);
}
