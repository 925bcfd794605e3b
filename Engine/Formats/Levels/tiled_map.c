/* A Tiled map, and its tree of layers. */
#include "Core/geometry.h"
#include "Core/paths.h"
#include "Formats/Levels/tiled.h"
#include "Image/blend.h"

/* What a group hands down to its layers. */
typedef struct LayerStyle {
    const char *path;
    bool hidden;
    double opacity;
    SDL_Color tint;
    SDL_FPoint offset, parallax;
    FB_Properties properties;
} LayerStyle;

enum { MAX_PARALLAX = 1000 };

bool fb_is_tiled_map(const LevelDocument *document)
{
    if (document->xml)
        return fb_same_text(document->xml->root->name, "map");
    return json_object_get(document->root.json, "layers") && json_object_get(document->root.json, "tilewidth");
}

static SDL_Color multiply_colors(SDL_Color a, SDL_Color b)
{
    return (SDL_Color){ (Uint8)fb_scale_byte(a.r, b.r), (Uint8)fb_scale_byte(a.g, b.g), (Uint8)fb_scale_byte(a.b, b.b),
                        (Uint8)fb_scale_byte(a.a, b.a) };
}

static float read_parallax(const Node *node, const char *name, float inherited)
{
    double factor = inherited * fb_node_number(node, name, -MAX_PARALLAX, MAX_PARALLAX, 1);
    return (float)SDL_clamp(factor, -MAX_PARALLAX, MAX_PARALLAX);
}

static bool read_style(TiledReader *tiled, const Node *node, LayerStyle *style)
{
    char path[256];
    SDL_snprintf(path, sizeof path, "%s%s%s", style->path, *style->path ? "/" : "", fb_node_text(node, "name", ""));
    style->path = fb_keep_level_text(tiled->reader, path);
    style->hidden |= !fb_node_bool(node, "visible", true);
    style->opacity *= fb_node_number(node, "opacity", 0, 1, 1);
    style->tint =
        multiply_colors(style->tint, fb_read_tiled_color(node, "tintcolor", (SDL_Color){ 255, 255, 255, 255 }));
    style->offset.x += fb_read_tiled_place(node, "offsetx", 0);
    style->offset.y += fb_read_tiled_place(node, "offsety", 0);
    style->parallax.x = read_parallax(node, "parallaxx", style->parallax.x);
    style->parallax.y = read_parallax(node, "parallaxy", style->parallax.y);
    return fb_read_tiled_properties(tiled, node, style->properties, &style->properties);
}

static void apply_style(const TiledReader *tiled, const Node *node, const LayerStyle *style, LevelLayer *layer)
{
    layer->path = style->path;
    layer->properties = style->properties;
    layer->hidden = style->hidden;
    layer->color = style->tint;
    layer->color.a = (Uint8)(style->tint.a * style->opacity + 0.5);
    layer->offset = style->offset;
    layer->parallaxDepth = (SDL_FPoint){ 1 - style->parallax.x, 1 - style->parallax.y };
    layer->parallaxOrigin = tiled->parallaxOrigin;

    const char *mode = fb_node_text(node, "mode", "normal");
    layer->additive = fb_same_text(mode, "add");
    if (!layer->additive && !fb_same_text(mode, "normal"))
        NODE_WARNING(node, "layer \"%s\" is drawn normally: of the blend modes there is only add, not %.40s",
                     layer->path, mode);
}

static bool read_image_layer(TiledReader *tiled, const Node *node, LevelLayer *layer)
{
    Image *image = NULL;
    if (!fb_read_tiled_image(tiled, node, &image))
        return false;
    if (!image)
        return true;
    /* They were the offset before Tiled 0.15. */
    layer->offset.x += fb_read_tiled_place(node, "x", 0);
    layer->offset.y += fb_read_tiled_place(node, "y", 0);
    layer->repeatsX = fb_node_bool(node, "repeatx", false);
    layer->repeatsY = fb_node_bool(node, "repeaty", false);
    const Tile *tile = fb_add_tile(tiled->reader, NULL, 0, image, image->pixels->clip_rect);
    if (!tile)
        return fb_fail_at_node(node);
    Decal decal = { .tile = tile, .box = { 0, 0, tile->size.x, tile->size.y }, .alpha = 255, .object = -1 };
    return ARRAY_PUSH(layer->decals, decal) || fb_fail_at_node(node);
}

static bool read_layers(TiledReader *tiled, const Node *parent, const LayerStyle *inherited);

static bool read_layer(TiledReader *tiled, const Node *node, LayerStyle style)
{
    enum { TILES, OBJECTS, IMAGE, GROUP };
    static const LayerKind KINDS[] = { LAYER_TILES, LAYER_OBJECTS, LAYER_IMAGE };
    int type = -1;
    if (node->xml)
        type = fb_find_choice(node->xml->name, FB_LIST("layer", "objectgroup", "imagelayer", "group"));
    else if (fb_node_require(node, "type"))
        type = fb_node_choice(node, "type", FB_LIST("tilelayer", "objectgroup", "imagelayer", "group"), -1);
    if (type < 0)
        return node->xml != NULL;
    if (!read_style(tiled, node, &style))
        return false;
    if (type == GROUP)
        return read_layers(tiled, node, &style);

    LevelLayer *layer = fb_add_level_layer(tiled->reader, KINDS[type], fb_node_text(node, "name", ""));
    if (!layer)
        return fb_fail_at_node(node);
    apply_style(tiled, node, &style, layer);
    if (type == TILES)
        return fb_read_tiled_cells(tiled, node, layer);
    return type == OBJECTS ? fb_read_tiled_objects(tiled, node, layer) : read_image_layer(tiled, node, layer);
}

static bool read_layers(TiledReader *tiled, const Node *parent, const LayerStyle *inherited)
{
    bool ok = true;
    for (NodeList list = fb_list_nodes(parent, NULL, "layers"); fb_can_read_on(tiled->reader) && fb_next_node(&list);)
        ok &= read_layer(tiled, &list.node, *inherited);
    return ok;
}

/* An infinite map is as large as what is in it, and a game may set a tile of any layer anywhere there. */
static SDL_Rect measure_infinite_map(Level *level)
{
    SDL_Rect cells = { 0 };
    for (int i = 0; i < level->layers.count; i++) {
        SDL_Rect used = fb_used_grid_area(&level->layers.items[i].grid);
        SDL_UnionRect(&cells, &used, &cells);
    }
    if (SDL_RectEmpty(&cells))
        cells = (SDL_Rect){ 0, 0, 1, 1 };
    for (int i = 0; i < level->layers.count; i++)
        level->layers.items[i].extent = cells;
    return cells;
}

/* Tiled makes room for the layers that are moved. */
static SDL_Rect pictured_area(const Level *level)
{
    SDL_FRect area = level->facts.bounds;
    for (int i = 0; i < level->layers.count; i++) {
        const LevelLayer *layer = &level->layers.items[i];
        SDL_FRect moved = level->facts.bounds;
        moved.x += layer->offset.x;
        moved.y += layer->offset.y;
        area = fb_box_round_both(area, moved);
    }
    SDL_FPoint corner = { floorf(area.x), floorf(area.y) };
    SDL_FPoint size = { ceilf(area.x + area.w) - corner.x, ceilf(area.y + area.h) - corner.y };
    return (SDL_Rect){ (int)corner.x, (int)corner.y, (int)SDL_min(size.x, MAX_LEVEL_PLACE),
                       (int)SDL_min(size.y, MAX_LEVEL_PLACE) };
}

static bool measure_map(TiledReader *tiled, const Node *map)
{
    Level *level = tiled->reader->level;
    SDL_Rect cells = { 0 };
    if (tiled->infinite)
        cells = measure_infinite_map(level);
    else if (fb_node_require(map, "width") && fb_node_require(map, "height"))
        cells = (SDL_Rect){ 0, 0, fb_node_int(map, "width", 0, MAX_GRID_SIDE, 0),
                            fb_node_int(map, "height", 0, MAX_GRID_SIDE, 0) };
    if (cells.w > MAX_GRID_SIDE || cells.h > MAX_GRID_SIDE)
        return NODE_ERROR(map, "it spans %d by %d tiles, and the limit is %d a side", cells.w, cells.h, MAX_GRID_SIDE);
    SDL_FPoint size = { (float)tiled->cellSize.x, (float)tiled->cellSize.y };
    level->facts.tileSize = size;
    level->facts.bounds = fb_place_box((SDL_FRect){ (float)cells.x, (float)cells.y, (float)cells.w, (float)cells.h },
                                       size, (SDL_FPoint){ 0, 0 });
    level->picturedArea = pictured_area(level);
    return true;
}

static bool read_settings(TiledReader *tiled, const Node *map)
{
    const char *orientation = fb_node_text(map, "orientation", "orthogonal");
    if (!fb_same_text(orientation, "orthogonal"))
        return NODE_ERROR(map, "the map is %.40s, and only orthogonal maps are read", orientation);
    if (!fb_node_require(map, "tilewidth") || !fb_node_require(map, "tileheight"))
        return false;
    tiled->cellSize = (SDL_Point){ fb_node_int(map, "tilewidth", 1, MAX_TILE_SIDE, 0),
                                   fb_node_int(map, "tileheight", 1, MAX_TILE_SIDE, 0) };
    int order = fb_node_choice(map, "renderorder", FB_LIST("right-down", "left-down", "right-up", "left-up"), 0);
    tiled->direction = (SDL_Point){ order % 2 ? -1 : 1, order / 2 ? -1 : 1 };
    tiled->infinite = fb_node_bool(map, "infinite", false);
    tiled->parallaxOrigin =
        (SDL_FPoint){ fb_read_tiled_place(map, "parallaxoriginx", 0), fb_read_tiled_place(map, "parallaxoriginy", 0) };
    return tiled->cellSize.x && tiled->cellSize.y;
}

static bool read_map(TiledReader *tiled, const Node *map)
{
    LevelReader *reader = tiled->reader;
    FB_Level *facts = &reader->level->facts;
    char *stem = fb_path_stem(reader->file);
    facts->name = fb_keep_level_text(reader, stem ? stem : "");
    SDL_free(stem);
    facts->background = fb_read_tiled_color(map, "backgroundcolor", (SDL_Color){ 0 });
    if (!read_settings(tiled, map) || !fb_read_tiled_properties(tiled, map, (FB_Properties){ 0 }, &facts->properties))
        return false;

    /* With a tileset missing, its tiles would all be errors too. */
    bool ok = true;
    for (NodeList list = fb_list_nodes(map, "tileset", "tilesets"); fb_can_read_on(reader) && fb_next_node(&list);)
        ok &= fb_read_tileset(tiled, &list.node);
    LayerStyle style = { .path = "", .opacity = 1, .tint = { 255, 255, 255, 255 }, .parallax = { 1, 1 } };
    return ok && read_layers(tiled, map, &style) && measure_map(tiled, map);
}

bool fb_read_tiled_map(LevelReader *reader, const LevelDocument *document)
{
    TiledReader tiled = { .reader = reader, .tiles = fb_add_tile_table(reader) };
    Node map = fb_root_node(document);
    reader->level->kind = "Tiled map";
    bool ok = tiled.tiles && read_map(&tiled, &map);
    ARRAY_FREE(tiled.tilesets);
    ARRAY_FREE(tiled.templates);
    fb_free_id_map(&tiled.templateNumbers);
    fb_free_arena(&tiled.scratch);
    return ok;
}
