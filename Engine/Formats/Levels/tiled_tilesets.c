#include "Formats/Levels/tiled.h"

/* A tileset while it is read. */
typedef struct TilesetReading {
    Tileset tileset;
    FB_Properties properties;
    bool fillsCells;
} TilesetReading;

const Tileset *fb_tileset_of(const TiledReader *tiled, int id)
{
    for (int i = tiled->tilesets.count - 1; i >= 0; i--)
        if (tiled->tilesets.items[i].firstId <= id)
            return &tiled->tilesets.items[i];
    return NULL;
}

bool fb_cell_from_global_id(const TiledReader *tiled, uint32_t globalId, int shift, Cell *cell)
{
    /* Below the three flips is a fourth flag, which only hexagonal maps use. */
    int id = (int)(globalId & 0x0FFFFFFF);
    unsigned flip = (globalId >> 31 & 1 ? SDL_FLIP_HORIZONTAL : 0U) | (globalId >> 30 & 1 ? SDL_FLIP_VERTICAL : 0U) |
                    (globalId >> 29 & 1 ? FB_FLIP_DIAGONAL : 0U);
    if (!id || fb_tile_of(tiled->tiles, id + shift)) {
        *cell = id ? fb_cell(id + shift, flip) : 0;
        return true;
    }
    const Tileset *tileset = fb_tileset_of(tiled, id + shift);
    if (!tileset)
        return FAIL("tile number %d is in no tileset", id);
    return FAIL("tile number %d is in no tileset: \"%s\" has no tile %d", id, tileset->name,
                id + shift - tileset->firstId);
}

static Tile *add_tile(TiledReader *tiled, const TilesetReading *reading, int number, Image *image, SDL_Rect rect)
{
    const Tileset *tileset = &reading->tileset;
    Tile *tile = fb_add_tile(tiled->reader, tiled->tiles, tileset->firstId + number, image, rect);
    if (!tile)
        return NULL;
    tile->properties = reading->properties;
    tile->offset = tileset->offset;
    if (!reading->fillsCells)
        return tile;
    SDL_FPoint cell = { (float)tiled->cellSize.x, (float)tiled->cellSize.y };
    SDL_FPoint scale = { cell.x / tile->size.x, cell.y / tile->size.y };
    if (tileset->keepsAspect)
        scale.x = scale.y = SDL_min(scale.x, scale.y);
    tile->size = (SDL_FPoint){ tile->size.x * scale.x, tile->size.y * scale.y };
    tile->offset = (SDL_FPoint){ tile->offset.x * scale.x + (cell.x - tile->size.x) / 2,
                                 tile->offset.y * scale.y - (cell.y - tile->size.y) / 2 };
    return tile;
}

/* As in Tiled, it is the image that says how many there are, not the numbers that were saved. */
static bool cut_sheet(TiledReader *tiled, const Node *node, const TilesetReading *reading, Image *image)
{
    if (!fb_node_require(node, "tilewidth") || !fb_node_require(node, "tileheight"))
        return false;
    SDL_Point size = { fb_node_int(node, "tilewidth", 1, MAX_IMAGE_SIDE, 0),
                       fb_node_int(node, "tileheight", 1, MAX_IMAGE_SIDE, 0) };
    int margin = fb_node_int(node, "margin", 0, MAX_IMAGE_SIDE, 0);
    int spacing = fb_node_int(node, "spacing", 0, MAX_IMAGE_SIDE, 0);
    if (!size.x || !size.y)
        return false;
    int columns = SDL_max(image->pixels->w - margin + spacing, 0) / (size.x + spacing);
    int rows = SDL_max(image->pixels->h - margin + spacing, 0) / (size.y + spacing);
    int savedColumns = fb_node_int(node, "columns", 0, SDL_MAX_SINT32, 0);
    if (savedColumns && savedColumns != columns)
        NODE_WARNING(node, "tileset \"%s\" was saved with %d columns, but its image now has %d, so tiles may be wrong",
                     reading->tileset.name, savedColumns, columns);
    if (reading->tileset.firstId - 1 + columns * rows > MAX_TILE_ID)
        return NODE_ERROR(node, "its %d tiles take the level past the limit of %d", columns * rows, MAX_TILE_ID);
    for (int i = 0; i < columns * rows; i++) {
        SDL_Rect rect = { margin + i % columns * (size.x + spacing), margin + i / columns * (size.y + spacing), size.x,
                          size.y };
        if (!add_tile(tiled, reading, i, image, rect))
            return fb_fail_at_node(node);
    }
    return true;
}

/* -1 if it is wrong. */
static int number_of_tile(const NodeList *list)
{
    if (list->key) {
        long number = SDL_strtol(list->key, NULL, 10);
        return (int)SDL_clamp(number, 0, MAX_TILE_ID);
    }
    return fb_node_require(&list->node, "id") ? fb_node_int(&list->node, "id", 0, MAX_TILE_ID, -1) : -1;
}

/* Goes on after a missing image, so that they are all listed. */
static bool read_collection(TiledReader *tiled, const Node *node, const TilesetReading *reading)
{
    bool ok = true;
    for (NodeList list = fb_list_nodes(node, "tile", "tiles"); fb_next_node(&list);) {
        const Node *tile = &list.node;
        int number = number_of_tile(&list);
        Image *image = NULL;
        ok &= number >= 0 && fb_read_tiled_image(tiled, tile, &image);
        if (!image)
            continue;
        SDL_Rect rect = { fb_node_int(tile, "x", 0, MAX_IMAGE_SIDE, 0), fb_node_int(tile, "y", 0, MAX_IMAGE_SIDE, 0),
                          fb_node_int(tile, "width", 1, MAX_IMAGE_SIDE, image->pixels->w),
                          fb_node_int(tile, "height", 1, MAX_IMAGE_SIDE, image->pixels->h) };
        if (!add_tile(tiled, reading, number, image, rect))
            return fb_fail_at_node(tile);
    }
    return ok;
}

static bool read_animation(TiledReader *tiled, const Node *node, int firstId, Tile *tile)
{
    NodeList list = fb_list_wrapped_nodes(node, "frame", "animation");
    int count = fb_count_nodes(list);
    if (!count)
        return true;
    TileFrame *frames = ARENA_NEW(&tiled->reader->level->arena, TileFrame, count);
    if (!frames)
        return fb_fail_at_node(node);
    int64_t end = 0;
    for (int i = 0; fb_next_node(&list); i++) {
        int number = fb_node_int(&list.node, "tileid", 0, MAX_TILE_ID, 0);
        int duration = fb_node_int(&list.node, "duration", 0, SDL_MAX_SINT32, 0);
        /* Tiled stays on a frame of no duration. Sixty years will do. */
        end += duration ? duration : (int64_t)1 << 41;
        frames[i] = (TileFrame){ fb_tile_of(tiled->tiles, firstId + number), end };
        if (!frames[i].tile)
            return NODE_ERROR(&list.node, "an animation shows tile %d, which its tileset does not have", number);
    }
    tile->frames = frames;
    tile->frameCount = count;
    return true;
}

/* Those of tiles that the image no longer has are passed over. */
static bool read_tile_details(TiledReader *tiled, const Node *node, const TilesetReading *reading)
{
    int firstId = reading->tileset.firstId;
    for (NodeList list = fb_list_nodes(node, "tile", "tiles"); fb_next_node(&list);) {
        int number = number_of_tile(&list);
        Tile *tile = number >= 0 ? fb_tile_of(tiled->tiles, firstId + number) : NULL;
        if (!tile)
            continue;
        Node shapes = fb_child_node(&list.node, "objectgroup");
        tile->type = fb_read_tiled_type(tiled, &list.node, "");
        if (!fb_read_tiled_properties(tiled, &list.node, reading->properties, &tile->properties) ||
            !read_animation(tiled, &list.node, firstId, tile) || !fb_read_tile_shapes(tiled, &shapes, tile))
            return false;
    }

    /* JSON kept them apart before Tiled 1.2. */
    Node apart = fb_child_node(node, "tileproperties");
    for (NodeList list = fb_list_nodes(node, "", "tileproperties"); fb_next_node(&list) && list.key;) {
        Tile *tile = fb_tile_of(tiled->tiles, firstId + number_of_tile(&list));
        if (tile && !fb_read_tiled_property_list(tiled, fb_list_nodes(&apart, "", list.key), reading->properties,
                                                 &tile->properties))
            return false;
    }
    return true;
}

static SDL_FPoint read_object_anchor(const Node *node)
{
    enum { BOTTOM_LEFT = 6, UNSPECIFIED = 9 };
    int choice = fb_node_choice(node, "objectalignment",
                                FB_LIST("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom",
                                        "bottomright", "unspecified"),
                                UNSPECIFIED);
    choice = choice == UNSPECIFIED ? BOTTOM_LEFT : choice;
    SDL_Point place = { choice % 3, choice / 3 };
    return (SDL_FPoint){ (float)place.x / 2, (float)place.y / 2 };
}

static bool read_contents(TiledReader *tiled, const Node *node, const char *path, int firstId)
{
    Node offset = fb_child_node(node, "tileoffset");
    TilesetReading reading = {
        .tileset = { .name = fb_keep_level_text(tiled->reader, fb_node_text(node, "name", "")),
                     .path = path,
                     .firstId = firstId,
                     .offset = { fb_read_tiled_place(&offset, "x", 0), fb_read_tiled_place(&offset, "y", 0) },
                     .objectAnchor = read_object_anchor(node),
                     .keepsAspect = fb_node_choice(node, "fillmode", FB_LIST("stretch", "preserve-aspect-fit"), 0) },
        .fillsCells = fb_node_choice(node, "tilerendersize", FB_LIST("tile", "grid"), 0)
    };
    if (tiled->tilesets.count == MAX_LEVEL_FILES)
        return NODE_ERROR(node, "the level has more than the limit of %d tilesets", MAX_LEVEL_FILES);
    if (!ARRAY_PUSH(tiled->tilesets, reading.tileset))
        return fb_fail_at_node(node);

    /* An image that has grown since the map was saved gave the tileset before this one some of these numbers. */
    tiled->tiles->count = SDL_min(tiled->tiles->count, firstId);
    Image *image = NULL;
    if (!fb_read_tiled_properties(tiled, node, (FB_Properties){ 0 }, &reading.properties) ||
        !fb_read_tiled_image(tiled, node, &image))
        return false;
    if (image ? !cut_sheet(tiled, node, &reading, image) : !read_collection(tiled, node, &reading))
        return false;
    return read_tile_details(tiled, node, &reading);
}

static bool is_tileset(const Node *root)
{
    if (root->xml)
        return fb_same_text(root->xml->name, "tileset");
    return json_object_get(root->json.json, "tilewidth") && !json_object_get(root->json.json, "layers");
}

static const char *find_source(TiledReader *tiled, const Node *node)
{
    const char *path = fb_find_level_file(tiled->reader, fb_node_text(node, "source", ""), node->document->path);
    if (!path) {
        fb_prefix_error("tileset");
        fb_fail_at_node(node);
    }
    return path;
}

static bool read_file(TiledReader *tiled, const Node *node, const char *path, int firstId)
{
    LevelReader *reader = tiled->reader;
    LevelDocument document;
    bool ok = fb_open_level_document(&document, &reader->store->files, path, reader->problems);
    Node root = fb_root_node(&document);
    if (ok && !is_tileset(&root))
        ok = NODE_ERROR(node, "%s is not a tileset", path);
    if (ok && !fb_claim_level_bytes(reader, document.length, 1))
        ok = fb_fail_at_node(node);
    if (ok)
        ok = read_contents(tiled, &root, path, firstId);
    fb_close_level_document(&document);
    return ok;
}

bool fb_read_tileset(TiledReader *tiled, const Node *node)
{
    int least = tiled->tilesets.count ? tiled->tilesets.items[tiled->tilesets.count - 1].firstId : 1;
    int firstId = fb_node_require(node, "firstgid") ? fb_node_int(node, "firstgid", least, MAX_TILE_ID, 0) : 0;
    if (!firstId)
        return false;
    const char *source = fb_node_text(node, "source", NULL);
    if (!source)
        return read_contents(tiled, node, NULL, firstId);
    const char *path = find_source(tiled, node);
    return path && read_file(tiled, node, path, firstId);
}

int fb_share_tileset(TiledReader *tiled, const Node *node)
{
    const char *path = find_source(tiled, node);
    if (!path)
        return 0;
    int firstId = SDL_max(tiled->tiles->count, 1);
    for (int i = 0; i < tiled->tilesets.count; i++) {
        const Tileset *tileset = &tiled->tilesets.items[i];
        if (tileset->path && (tileset->path == path || fb_is_same_file(tileset->path, path)))
            return tileset->firstId;
        firstId = SDL_max(firstId, tileset->firstId);
    }
    return read_file(tiled, node, path, firstId) ? firstId : 0;
}
