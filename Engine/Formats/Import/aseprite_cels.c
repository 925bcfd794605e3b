#include "Formats/Import/aseprite_cels.h"

#include "Core/bytes.h"
#include "Core/error.h"
#include "Core/zlib_memory.h"

#define ZLIB_CONST
#include <zlib.h>

/* One cel on its way to the target. */
typedef struct CelCopy {
    const AseCel *cel;
    const AseImage *image;
    const AseTileset *tileset; /* NULL unless it is a tilemap */
    const unsigned char *tilePixels;
    int pixelSize;
    int transparentIndex;
    const AsePalette *palette;
} CelCopy;

static bool begin_unpacking(CelPainter *painter, const AseGrid *grid)
{
    if (!painter->inflater) {
        z_stream *inflater = ARENA_NEW(&painter->arena, z_stream, 1);
        if (!inflater)
            return false;
        *inflater = (z_stream){ .zalloc = fb_allocate_for_zlib, .zfree = fb_free_for_zlib };
        if (inflateInit(inflater) != Z_OK)
            return OUT_OF_MEMORY();
        painter->inflater = inflater;
    }
    inflateReset(painter->inflater);
    painter->inflater->next_in = grid->bytes;
    painter->inflater->avail_in = (unsigned)grid->size;
    return true;
}

/* No more is ever unpacked than the picture's stated size, whatever the stream holds. */
static bool unpack(z_stream *inflater, unsigned char *into, size_t size)
{
    inflater->next_out = into;
    inflater->avail_out = (unsigned)size;
    int result = inflate(inflater, Z_SYNC_FLUSH);
    if (result == Z_MEM_ERROR)
        return OUT_OF_MEMORY();
    if (result == Z_DATA_ERROR)
        return FAIL("its pixels are damaged (%s)", inflater->msg ? inflater->msg : "not zlib data");
    return !inflater->avail_out || FAIL("its pixels are cut off");
}

static const unsigned char *unpack_tileset(CelPainter *painter, const AseTileset *tileset)
{
    const AseFile *file = painter->file;
    if (!painter->tilePixels)
        painter->tilePixels = ARENA_NEW(&painter->arena, unsigned char *, file->tilesets.count);
    if (!painter->tilePixels)
        return NULL;
    unsigned char **pixels = &painter->tilePixels[tileset - file->tilesets.items];
    if (*pixels)
        return *pixels;

    size_t size = (size_t)tileset->grid.width * (size_t)tileset->grid.height * (size_t)file->pixelSize;
    *pixels = fb_arena_allocate(&painter->arena, size + 1, 1);
    if (*pixels && begin_unpacking(painter, &tileset->grid) && (!size || unpack(painter->inflater, *pixels, size)))
        return *pixels;
    fb_prefix_error("tileset \"%s\"", tileset->name);
    return NULL;
}

static SDL_Color color_at(const CelCopy *copy, const unsigned char *pixels, size_t index)
{
    const unsigned char *pixel = pixels + index * (size_t)copy->pixelSize;
    switch (copy->pixelSize) {
    case 1:
        return *pixel == copy->transparentIndex ? (SDL_Color){ 0 } : copy->palette->colors[*pixel];
    case 2:
        return (SDL_Color){ pixel[0], pixel[0], pixel[0], pixel[1] };
    default:
        return (SDL_Color){ pixel[0], pixel[1], pixel[2], pixel[3] };
    }
}

/* At a point within one tile of the map. */
static SDL_Color tile_color_at(const CelCopy *copy, uint32_t tile, SDL_Point at)
{
    const AseTileMasks *masks = &copy->image->masks;
    int width = copy->tileset->grid.width;
    int height = copy->tileset->tileHeight;
    uint32_t lowestIdBit = masks->id & (~masks->id + 1);
    uint32_t id = lowestIdBit ? (tile & masks->id) / lowestIdBit : 0;
    if (tile & masks->flipX)
        at.x = width - 1 - at.x;
    if (tile & masks->flipY)
        at.y = height - 1 - at.y;
    if (tile & masks->flipDiagonal)
        at = (SDL_Point){ at.y, at.x };

    int64_t row = (int64_t)id * height + at.y;
    if (tile == copy->tileset->emptyTile || at.x >= width || at.y >= height || row >= copy->tileset->grid.height)
        return (SDL_Color){ 0 };
    return color_at(copy, copy->tilePixels, (size_t)(row * width + at.x));
}

/* `count` colours from a point of the cel, given the row of pixels or tiles that it is in. */
static void look_up_colors(const CelCopy *copy, const unsigned char *row, SDL_Point from, int count, SDL_Color *colors)
{
    if (!copy->tileset) {
        for (int i = 0; i < count; i++)
            colors[i] = color_at(copy, row, (size_t)from.x + (size_t)i);
        return;
    }
    int width = copy->tileset->grid.width;
    int itemSize = copy->image->grid.itemSize;
    ByteReader tiles = { .bytes = row + (ptrdiff_t)(from.x / width) * itemSize, .size = SIZE_MAX };
    SDL_Point at = { from.x % width, from.y % copy->tileset->tileHeight };
    for (int i = 0; i < count; at.x = 0) {
        uint32_t tile = (uint32_t)fb_read_number(&tiles, itemSize);
        for (; at.x < width && i < count; at.x++)
            colors[i++] = tile_color_at(copy, tile, at);
    }
}

SDL_Rect fb_cel_area(const AseFile *file, const AseCel *cel)
{
    const AseImage *image = &file->images.items[cel->image];
    const AseTileset *tileset = image->tiled ? fb_find_tileset(file, &file->layers.items[cel->layer]) : NULL;
    int right = cel->position.x + image->grid.width * (tileset ? tileset->grid.width : 1);
    int bottom = cel->position.y + image->grid.height * (tileset ? tileset->tileHeight : 1);
    SDL_Rect area = { SDL_max(cel->position.x, 0), SDL_max(cel->position.y, 0), 0, 0 };
    area.w = SDL_min(right, file->size.x) - area.x;
    area.h = SDL_min(bottom, file->size.y) - area.y;
    return SDL_RectEmpty(&area) ? (SDL_Rect){ 0 } : area;
}

/* A row at a time, so that a cel takes no memory of its own however far it reaches past the canvas. */
static bool paint_rows(CelPainter *painter, const CelCopy *copy, Blend blend, const AseTarget *target)
{
    const AseGrid *grid = &copy->image->grid;
    SDL_Rect area = fb_cel_area(painter->file, copy->cel);
    int rowSize = grid->width * grid->itemSize;
    int rowHeight = copy->tileset ? copy->tileset->tileHeight : 1;
    if (!ARRAY_RESERVE(painter->row, rowSize) || !ARRAY_RESERVE(painter->colors, area.w) ||
        (grid->compressed && !begin_unpacking(painter, grid)))
        return false;

    for (int i = 0; i < grid->height; i++) {
        if (grid->compressed && !unpack(painter->inflater, painter->row.items, (size_t)rowSize))
            return false;
        const unsigned char *row = grid->compressed ? painter->row.items : grid->bytes + (ptrdiff_t)i * rowSize;
        int top = copy->cel->position.y + i * rowHeight;
        for (int y = SDL_max(top, area.y); y < SDL_min(top + rowHeight, area.y + area.h); y++) {
            SDL_Point from = { area.x - copy->cel->position.x, y - copy->cel->position.y };
            look_up_colors(copy, row, from, area.w, painter->colors.items);
            fb_blend_row(fb_target_pixel(target, area.x, y), painter->colors.items, area.w, blend);
        }
    }
    return true;
}

bool fb_paint_cel(CelPainter *painter, const AseCel *cel, const AseTarget *target)
{
    const AseFile *file = painter->file;
    const AseLayer *layer = &file->layers.items[cel->layer];
    CelCopy copy = { .cel = cel,
                     .image = &file->images.items[cel->image],
                     .pixelSize = file->pixelSize,
                     .transparentIndex = file->transparentIndex,
                     .palette = target->palette };
    if (copy.image->tiled) {
        copy.tileset = fb_find_tileset(file, layer);
        copy.tilePixels = unpack_tileset(painter, copy.tileset);
        if (!copy.tilePixels)
            return false;
    }
    Blend blend = layer->blend;
    blend.opacity = fb_scale_byte(cel->opacity, blend.opacity);
    return paint_rows(painter, &copy, blend, target) || FAIL_IN("layer \"%s\"", layer->name);
}

void fb_free_cel_painter(CelPainter *painter)
{
    if (painter->inflater)
        inflateEnd(painter->inflater);
    ARRAY_FREE(painter->row);
    ARRAY_FREE(painter->colors);
    fb_free_arena(&painter->arena);
}
