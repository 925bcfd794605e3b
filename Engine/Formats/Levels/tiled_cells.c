/* The tiles of a layer: in one piece, or in an infinite map's chunks. */
#include "Formats/Levels/tile_numbers.h"
#include "Formats/Levels/tiled.h"

typedef enum Encoding { ENCODING_ELEMENTS, ENCODING_CSV, ENCODING_BASE64, ENCODING_COMPRESSED } Encoding;

static bool read_encoding(const Node *data, Encoding *encoding)
{
    const char *name = fb_node_text(data, "encoding", data->xml ? "" : "csv");
    const char *compression = fb_node_text(data, "compression", "");
    if (*compression && !fb_list_has(FB_LIST("zlib", "gzip"), compression))
        return FAIL("%.40s compression is not read: in the map's properties, set the tile layer format to zlib or CSV",
                    compression);
    if (fb_same_text(name, "base64"))
        *encoding = *compression ? ENCODING_COMPRESSED : ENCODING_BASE64;
    else if (fb_same_text(name, "csv"))
        *encoding = ENCODING_CSV;
    else if (*name)
        return FAIL("the encoding \"%.40s\" is neither csv nor base64", name);
    return true;
}

static bool read_elements(const Node *piece, uint32_t *numbers, int count)
{
    NodeList list = fb_list_nodes(piece, "tile", "");
    if (!fb_check_tile_count(fb_count_nodes(list), count))
        return false;
    for (int i = 0; fb_next_node(&list); i++)
        if (!fb_parse_tile_list(fb_node_text(&list.node, "gid", "0"), &numbers[i], 1))
            return FAIL("the gid on line %d is not a tile's number", list.node.xml->line);
    return true;
}

static bool read_numbers(const Node *piece, Encoding encoding, uint32_t *numbers, int count)
{
    if (encoding == ENCODING_ELEMENTS)
        return read_elements(piece, numbers, count);
    JsonAt data = fb_json_member(&piece->json, "data");
    const char *list = fb_long_list_text(piece->document, data);
    if (list)
        return fb_parse_tile_list(list, numbers, count);
    const char *text = piece->xml ? piece->xml->text : json_string_value(data.json);
    if (!text)
        return FAIL("it has no data");
    if (encoding == ENCODING_CSV)
        return fb_parse_tile_list(text, numbers, count);
    return fb_decode_tile_base64(text, encoding == ENCODING_COMPRESSED, numbers, count);
}

static bool place_cells(TiledReader *tiled, LevelLayer *layer, SDL_Rect area, const uint32_t *numbers)
{
    uint32_t latest = 0;
    Cell cell = 0;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++, numbers++) {
            if (*numbers && *numbers != latest) {
                if (!fb_cell_from_global_id(tiled, *numbers, 0, &cell))
                    return FAIL_IN("column %d, row %d", x, y);
                fb_widen_reach(tiled->reader->level, layer, cell);
                latest = *numbers;
            }
            if (*numbers && cell && !fb_set_grid_cell(&layer->grid, x, y, cell))
                return false;
        }
    }
    return true;
}

static bool read_piece(TiledReader *tiled, const Node *piece, Encoding encoding, LevelLayer *layer, SDL_Rect area)
{
    /* However thin it is, it takes whole chunks. */
    int64_t room = (int64_t)SDL_max(area.w, CHUNK_SIDE) * SDL_max(area.h, CHUNK_SIDE);
    uint32_t *numbers = NULL;
    if (fb_claim_level_bytes(tiled->reader, room, sizeof(Cell)))
        numbers = fb_allocate((size_t)area.w * (size_t)area.h + 1, sizeof *numbers);
    bool ok =
        numbers && read_numbers(piece, encoding, numbers, area.w * area.h) && place_cells(tiled, layer, area, numbers);
    SDL_free(numbers);
    return ok || NODE_ERROR(piece, "layer \"%s\": %s", layer->path, FB_GetError());
}

static SDL_Rect read_area(const Node *node, bool isChunk)
{
    SDL_Rect area = { .w = fb_node_int(node, "width", 0, MAX_GRID_SIDE, 0),
                      .h = fb_node_int(node, "height", 0, MAX_GRID_SIDE, 0) };
    if (isChunk) {
        area.x = fb_node_int(node, "x", -MAX_LEVEL_PLACE, MAX_LEVEL_PLACE, 0);
        area.y = fb_node_int(node, "y", -MAX_LEVEL_PLACE, MAX_LEVEL_PLACE, 0);
    }
    return area;
}

static SDL_Rect area_of_chunks(NodeList chunks)
{
    SDL_Rect whole = { 0 };
    while (fb_next_node(&chunks)) {
        SDL_Rect area = read_area(&chunks.node, true);
        SDL_UnionRect(&whole, &area, &whole);
    }
    return whole;
}

bool fb_read_tiled_cells(TiledReader *tiled, const Node *node, LevelLayer *layer)
{
    Node element = fb_child_node(node, "data");
    const Node *data = element.xml ? &element : node;
    NodeList chunks = fb_list_nodes(data, "chunk", "chunks");
    bool isWhole = !fb_count_nodes(chunks) && !tiled->infinite;
    if (isWhole && (!fb_node_require(node, "width") || !fb_node_require(node, "height")))
        return false;
    int errors = tiled->reader->problems->errorCount;
    SDL_Rect extent = isWhole ? read_area(node, false) : area_of_chunks(chunks);
    if (tiled->reader->problems->errorCount > errors)
        return false;

    Encoding encoding = ENCODING_ELEMENTS;
    layer->tiles = tiled->tiles;
    layer->direction = tiled->direction;
    if (!read_encoding(data, &encoding) || !fb_open_layer_cells(tiled->reader, layer, extent, tiled->cellSize))
        return NODE_ERROR(data, "layer \"%s\": %s", layer->path, FB_GetError());
    if (isWhole)
        return read_piece(tiled, data, encoding, layer, extent);
    while (fb_next_node(&chunks))
        if (!read_piece(tiled, &chunks.node, encoding, layer, read_area(&chunks.node, true)))
            return false;
    return true;
}
