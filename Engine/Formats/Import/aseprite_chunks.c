#include "Formats/Import/aseprite_chunks.h"

#include "Core/error.h"
#include "Image/pixels.h"

#include <string.h>

enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_SIX_BIT_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_CEL_EXTRA = 0x2006,
    CHUNK_COLOR_PROFILE = 0x2007,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_USER_DATA = 0x2020,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023
};
enum { LAYER_VISIBLE = 1, LAYER_BACKGROUND = 8, LAYER_REFERENCE = 64 };
enum { CEL_RAW, CEL_LINKED, CEL_COMPRESSED, CEL_TILEMAP };
enum { TILESET_LINKED = 1, TILESET_EMBEDDED = 2, TILESET_ZERO_IS_EMPTY = 4 };
enum { SLICE_NINE_PATCH = 1, SLICE_PIVOT = 2 };
enum { COLOR_HAS_NAME = 1, USER_DATA_HAS_TEXT = 1 };

/* The best that deflate can do. */
enum { MAX_COMPRESSION = 1032 };

static int read_short(ByteReader *chunk)
{
    return (fb_ase_word(chunk) ^ 0x8000) - 0x8000;
}

static int read_coordinate(ByteReader *chunk)
{
    int64_t number = (int64_t)(fb_ase_dword(chunk) ^ 0x80000000U) - 0x80000000;
    return (int)SDL_clamp(number, -MAX_SLICE_COORDINATE, MAX_SLICE_COORDINATE);
}

/* "" if the chunk or the memory runs out, which the caller of fb_read_aseprite_chunk sees. */
static const char *read_text(AseReading *reading, ByteReader *chunk)
{
    size_t length = (size_t)fb_ase_word(chunk);
    const unsigned char *bytes = fb_read_bytes(chunk, length);
    char *text = bytes && length ? fb_arena_allocate(&reading->file->arena, length + 1, 1) : NULL;
    return text ? memcpy(text, bytes, length) : "";
}

static void read_color(AseReading *reading, ByteReader *chunk, uint64_t index, int channels, bool sixBits)
{
    Uint8 values[4] = { 0, 0, 0, 255 };
    for (int i = 0; i < channels; i++) {
        int value = fb_ase_byte(chunk);
        values[i] = (Uint8)(sixBits ? value << 2 | value >> 4 : value);
    }
    if (index < ASE_COLORS)
        reading->palette.colors[index] = (SDL_Color){ values[0], values[1], values[2], values[3] };
    reading->paletteChanged = true;
}

static bool read_old_palette(AseReading *reading, ByteReader *chunk, bool sixBits)
{
    reading->sawOldPalette = true;
    uint64_t index = 0;
    for (int packets = fb_ase_word(chunk); packets && !reading->sawNewPalette && !chunk->overran; packets--) {
        index += (uint64_t)fb_ase_byte(chunk);
        int count = fb_ase_byte(chunk);
        for (count = count ? count : ASE_COLORS; count; count--)
            read_color(reading, chunk, index++, 3, sixBits);
    }
    return true;
}

static bool read_palette(AseReading *reading, ByteReader *chunk)
{
    reading->sawNewPalette = true;
    uint32_t size = fb_ase_dword(chunk);
    uint32_t first = fb_ase_dword(chunk);
    uint32_t last = fb_ase_dword(chunk);
    fb_read_bytes(chunk, 8);
    for (uint64_t index = first; index <= last && !chunk->overran; index++) {
        int flags = fb_ase_word(chunk);
        read_color(reading, chunk, index, 4, false);
        if (flags & COLOR_HAS_NAME)
            fb_read_bytes(chunk, (size_t)fb_ase_word(chunk));
    }
    for (uint32_t index = size; size && index < ASE_COLORS; index++)
        reading->palette.colors[index] = (SDL_Color){ 0 };
    return true;
}

/* Its parent is the nearest group before it that is less deep. */
static void place_layer(const AseFile *file, AseLayer *layer, int depth)
{
    layer->parent = file->layers.count - 1;
    while (layer->parent != ASE_NO_PARENT) {
        const AseLayer *earlier = &file->layers.items[layer->parent];
        if (earlier->kind == ASE_GROUP && earlier->depth < depth) {
            layer->depth = earlier->depth + 1;
            break;
        }
        layer->place = earlier->place + 1;
        layer->parent = earlier->parent;
    }
}

static bool read_layer(AseReading *reading, ByteReader *chunk)
{
    AseFile *file = reading->file;
    int flags = fb_ase_word(chunk);
    int kind = fb_ase_word(chunk);
    int depth = fb_ase_word(chunk);
    fb_read_bytes(chunk, 4);
    int mode = fb_ase_word(chunk);
    int opacity = fb_ase_byte(chunk);
    fb_read_bytes(chunk, 3);
    AseLayer layer = { .name = read_text(reading, chunk),
                       .kind = (AseLayerKind)SDL_min(kind, ASE_UNKNOWN_LAYER),
                       .visible = flags & LAYER_VISIBLE,
                       .background = kind != ASE_GROUP && flags & LAYER_BACKGROUND,
                       .reference = flags & LAYER_REFERENCE,
                       .blend = { .opacity = 255 } };
    if (kind == ASE_TILEMAP_LAYER)
        layer.tilesetId = fb_ase_dword(chunk);
    place_layer(file, &layer, depth);

    if (layer.depth > MAX_ASE_GROUP_DEPTH)
        return FAIL("layer \"%s\" is past the limit of %d groups within groups", layer.name, MAX_ASE_GROUP_DEPTH);
    if (layer.kind == ASE_UNKNOWN_LAYER) {
        fb_json_warning(reading->import->root, "layer \"%s\" is of an unknown kind, %d, and is not drawn", layer.name,
                        kind);
    } else if (!layer.background && (kind != ASE_GROUP || file->composesGroups)) {
        if (mode >= BLEND_MODE_COUNT)
            return FAIL("layer \"%s\" has an unknown blend mode, %d", layer.name, mode);
        layer.blend = (Blend){ .mode = (BlendMode)mode, .opacity = reading->layersHaveOpacity ? opacity : 255 };
    }
    return ARRAY_PUSH(file->layers, layer);
}

/* A size that the bytes could not possibly fill is refused here, before anything is reserved for it. */
static bool read_grid_bytes(ByteReader *chunk, size_t size, AseGrid *grid)
{
    grid->bytes = fb_read_bytes(chunk, size);
    grid->size = size;
    uint64_t unpacked = (uint64_t)grid->width * (uint64_t)grid->height * (uint64_t)grid->itemSize;
    return unpacked <= (uint64_t)size * (grid->compressed ? MAX_COMPRESSION : 1) ||
           FAIL("%lld bytes are too few for a picture of %dx%d: the file is damaged", (long long)size, grid->width,
                grid->height);
}

static bool read_image(AseReading *reading, ByteReader *chunk, int type)
{
    AseImage image = { .grid = { .itemSize = reading->file->pixelSize, .compressed = type != CEL_RAW },
                       .tiled = type == CEL_TILEMAP };
    image.grid.width = fb_ase_word(chunk);
    image.grid.height = fb_ase_word(chunk);
    if (image.tiled) {
        int bits = fb_ase_word(chunk);
        if (bits != 8 && bits != 16 && bits != 32)
            return FAIL("its tiles have %d bits, not 8, 16 or 32", bits);
        image.grid.itemSize = bits / 8;
        image.masks.id = fb_ase_dword(chunk);
        image.masks.flipX = fb_ase_dword(chunk);
        image.masks.flipY = fb_ase_dword(chunk);
        image.masks.flipDiagonal = fb_ase_dword(chunk);
        fb_read_bytes(chunk, 10);
    }
    return read_grid_bytes(chunk, chunk->size - chunk->position, &image.grid) &&
           ARRAY_PUSH(reading->file->images, image);
}

static uint64_t cel_key(int frame, int layer)
{
    return (uint64_t)frame << 32 | (uint64_t)layer;
}

/* Gives the cel its own image, or the one that it links to. */
static bool read_cel_content(AseReading *reading, ByteReader *chunk, int type, AseCel *cel)
{
    AseFile *file = reading->file;
    AseLayerKind kind = file->layers.items[cel->layer].kind;
    if (type == CEL_LINKED) {
        int frame = fb_ase_word(chunk);
        cel->image = (int)fb_id_map_get(&reading->celImages, cel_key(frame, cel->layer)) - 1;
        return cel->image >= 0 || FAIL("its cel is linked to frame %d, which has none before it", frame + 1);
    }
    if (type > CEL_TILEMAP || kind != (type == CEL_TILEMAP ? ASE_TILEMAP_LAYER : ASE_IMAGE_LAYER))
        return FAIL("it cannot hold a cel of type %d", type);
    cel->image = file->images.count;
    return read_image(reading, chunk, type);
}

static bool read_cel(AseReading *reading, ByteReader *chunk)
{
    AseFile *file = reading->file;
    AseCel cel = { .layer = fb_ase_word(chunk) };
    cel.position.x = read_short(chunk);
    cel.position.y = read_short(chunk);
    cel.opacity = fb_ase_byte(chunk);
    int type = fb_ase_word(chunk);
    cel.zIndex = read_short(chunk);
    fb_read_bytes(chunk, 5);
    if (cel.layer >= file->layers.count)
        return FAIL("a cel is on layer %d of %d: the file is damaged", cel.layer + 1, file->layers.count);
    const AseLayer *layer = &file->layers.items[cel.layer];
    if (layer->kind == ASE_UNKNOWN_LAYER)
        return true;

    uint64_t key = cel_key(file->frames.count - 1, cel.layer);
    if (fb_id_map_get(&reading->celImages, key))
        return FAIL("layer \"%s\" has two cels: the file is damaged", layer->name);
    if (!read_cel_content(reading, chunk, type, &cel))
        return FAIL_IN("layer \"%s\"", layer->name);
    reading->owner = ASE_OWNER_IMAGE;
    reading->ownerIndex = cel.image;
    return ARRAY_PUSH(file->cels, cel) && fb_id_map_set(&reading->celImages, key, (uint32_t)cel.image + 1);
}

static bool read_tileset(AseReading *reading, ByteReader *chunk)
{
    AseFile *file = reading->file;
    uint32_t id = fb_ase_dword(chunk);
    uint32_t flags = fb_ase_dword(chunk);
    int64_t count = fb_ase_dword(chunk);
    AseTileset tileset = { .grid = { .width = fb_ase_word(chunk), .itemSize = file->pixelSize, .compressed = true },
                           .emptyTile = flags & TILESET_ZERO_IS_EMPTY ? 0 : UINT32_MAX };
    tileset.tileHeight = fb_ase_word(chunk);
    fb_read_bytes(chunk, 16);
    tileset.name = read_text(reading, chunk);
    if (flags & TILESET_LINKED)
        fb_read_bytes(chunk, 8);
    if (!fb_check_image_size(tileset.grid.width, tileset.tileHeight))
        return FAIL_IN("the tiles of tileset \"%s\"", tileset.name);
    if (count * tileset.grid.width * tileset.tileHeight > MAX_IMAGE_PIXELS)
        return FAIL("tileset \"%s\" is past the limit of %d pixels", tileset.name, MAX_IMAGE_PIXELS);

    tileset.grid.height = (int)count * tileset.tileHeight;
    if (flags & TILESET_EMBEDDED && !read_grid_bytes(chunk, count ? fb_ase_dword(chunk) : 0, &tileset.grid))
        return FAIL_IN("tileset \"%s\"", tileset.name);
    return ARRAY_PUSH(file->tilesets, tileset) &&
           fb_id_map_set(&file->tilesetNumbers, id, (uint32_t)file->tilesets.count);
}

static bool read_tags(AseReading *reading, ByteReader *chunk)
{
    int count = fb_ase_word(chunk);
    fb_read_bytes(chunk, 8);
    for (int i = 0; i < count && !chunk->overran; i++) {
        Tag tag = { .from = fb_ase_word(chunk) };
        tag.to = fb_ase_word(chunk);
        int direction = fb_ase_byte(chunk);
        tag.direction = direction <= FB_PINGPONG_REVERSE ? (FB_Direction)direction : FB_FORWARD;
        tag.repeat = fb_ase_word(chunk);
        fb_read_bytes(chunk, 10);
        tag.name = read_text(reading, chunk);
        if (!ARRAY_PUSH(reading->file->timeline.tags, tag))
            return false;
    }
    return true;
}

static SliceKey read_slice_key(ByteReader *chunk, uint32_t flags)
{
    SliceKey key = { .frame = read_coordinate(chunk), .hasPivot = flags & SLICE_PIVOT };
    key.bounds.x = read_coordinate(chunk);
    key.bounds.y = read_coordinate(chunk);
    key.bounds.w = read_coordinate(chunk);
    key.bounds.h = read_coordinate(chunk);
    if (flags & SLICE_NINE_PATCH)
        fb_read_bytes(chunk, 16);
    if (key.hasPivot) {
        key.pivot.x = read_coordinate(chunk);
        key.pivot.y = read_coordinate(chunk);
    }
    return key;
}

static bool read_slice(AseReading *reading, ByteReader *chunk)
{
    Timeline *timeline = &reading->file->timeline;
    uint32_t count = fb_ase_dword(chunk);
    uint32_t flags = fb_ase_dword(chunk);
    fb_read_bytes(chunk, 4);
    Slice slice = { .name = read_text(reading, chunk), .firstKey = timeline->keys.count };
    count = SDL_min(count, MAX_ASE_PARTS); /* enough to be refused for */
    for (; (uint32_t)slice.keyCount < count && !chunk->overran; slice.keyCount++)
        if (!ARRAY_PUSH(timeline->keys, read_slice_key(chunk, flags)))
            return false;
    reading->owner = ASE_OWNER_SLICE;
    reading->ownerIndex = timeline->slices.count;
    return ARRAY_PUSH(timeline->slices, slice);
}

static bool read_user_data(AseReading *reading, ByteReader *chunk, AseOwner owner)
{
    if (owner == ASE_OWNER_OTHER || !(fb_ase_dword(chunk) & USER_DATA_HAS_TEXT))
        return true;
    const char *text = read_text(reading, chunk);
    if (*text && owner == ASE_OWNER_IMAGE)
        reading->file->images.items[reading->ownerIndex].text = text;
    else if (*text)
        reading->file->timeline.slices.items[reading->ownerIndex].text = text;
    return true;
}

bool fb_read_aseprite_chunk(AseReading *reading, int type, ByteReader *chunk)
{
    AseOwner owner = reading->owner;
    if (type != CHUNK_CEL_EXTRA)
        reading->owner = ASE_OWNER_OTHER;
    reading->sawColorProfile |= type == CHUNK_COLOR_PROFILE;
    switch (type) {
    case CHUNK_OLD_PALETTE:
    case CHUNK_SIX_BIT_PALETTE:
        return read_old_palette(reading, chunk, type == CHUNK_SIX_BIT_PALETTE);
    case CHUNK_PALETTE:
        return read_palette(reading, chunk);
    case CHUNK_LAYER:
        return read_layer(reading, chunk);
    case CHUNK_CEL:
        return read_cel(reading, chunk);
    case CHUNK_TILESET:
        return read_tileset(reading, chunk);
    case CHUNK_TAGS:
        return read_tags(reading, chunk);
    case CHUNK_SLICE:
        return read_slice(reading, chunk);
    case CHUNK_USER_DATA:
        return read_user_data(reading, chunk, owner);
    default:
        return true;
    }
}
