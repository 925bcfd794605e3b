#include "Image/gif_writer.h"

#include "Core/error.h"
#include "Core/platform.h"
#include "Image/pixels.h"

#include <gif_lib.h>
#include <string.h>

enum { CLEAR_INDEX = 0, MAX_COLORS = 256, MAX_GIF_NUMBER = 0xFFFF };

struct GifWriter {
    GifDef def;
    GifFileType *gif;
    ARRAY(GifByteType) bytes;
    SDL_Surface *previous; /* the picture that an opaque frame is a patch over */
    bool hasPrevious;
    bool lacksBytes; /* memory ran out, and giflib cannot go back */
    GifPixelType *indices, *line;
};

static int collect_bytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    GifWriter *writer = gif->UserData;
    writer->lacksBytes = writer->lacksBytes || !ARRAY_RESERVE(writer->bytes, writer->bytes.count + count);
    if (writer->lacksBytes)
        return 0;
    memcpy(writer->bytes.items + writer->bytes.count, bytes, (size_t)count);
    writer->bytes.count += count;
    return count;
}

static bool succeeded(GifWriter *writer, int status)
{
    writer->lacksBytes |= status != GIF_OK && writer->gif->Error == E_GIF_ERR_NOT_ENOUGH_MEM;
    if (writer->lacksBytes)
        return OUT_OF_MEMORY();
    return status == GIF_OK || FAIL("cannot encode the GIF: %s", GifErrorString(writer->gif->Error));
}

static bool put_header(GifWriter *writer)
{
    GifDef def = writer->def;
    EGifSetGifVersion(writer->gif, true);
    if (!succeeded(writer, EGifPutScreenDesc(writer->gif, def.width * def.scale, def.height * def.scale, 8, 0, NULL)))
        return false;
    if (def.plays == 1)
        return true;

    int repeats = SDL_clamp(def.plays - 1, 0, MAX_GIF_NUMBER);
    GifByteType loop[] = { 1, (GifByteType)repeats, (GifByteType)(repeats >> 8) };
    return succeeded(writer, EGifPutExtensionLeader(writer->gif, APPLICATION_EXT_FUNC_CODE)) &&
           succeeded(writer, EGifPutExtensionBlock(writer->gif, 11, "NETSCAPE2.0")) &&
           succeeded(writer, EGifPutExtensionBlock(writer->gif, sizeof loop, loop)) &&
           succeeded(writer, EGifPutExtensionTrailer(writer->gif));
}

GifWriter *fb_create_gif_writer(GifDef def)
{
    if (!fb_check_image_size((int64_t)def.width * def.scale, (int64_t)def.height * def.scale))
        return NULL;
    GifWriter *writer = NEW(GifWriter);
    if (!writer)
        return NULL;
    writer->def = def;
    writer->previous = fb_create_surface(def.width, def.height);
    writer->indices = fb_allocate((size_t)def.width, (size_t)def.height);
    writer->line = fb_allocate((size_t)def.width, (size_t)def.scale);
    writer->gif = EGifOpen(writer, collect_bytes, NULL);
    if (!writer->gif)
        fb_set_memory_error();
    if (!writer->previous || !writer->indices || !writer->line || !writer->gif || !put_header(writer)) {
        fb_destroy_gif_writer(writer);
        return NULL;
    }
    return writer;
}

static bool shows_through(const GifWriter *writer, const SDL_Surface *picture, int x, int y)
{
    SDL_Color now = fb_pixel_row(picture, y)[x];
    if (writer->def.transparent)
        return now.a < 128;
    SDL_Color before = fb_pixel_row(writer->previous, y)[x];
    return writer->hasPrevious && now.r == before.r && now.g == before.g && now.b == before.b;
}

static SDL_Rect changed_area(const GifWriter *writer, const SDL_Surface *picture)
{
    if (writer->def.transparent)
        return (SDL_Rect){ 0, 0, picture->w, picture->h };
    SDL_Point low = { picture->w, picture->h };
    SDL_Point high = { -1, -1 };
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            if (!shows_through(writer, picture, x, y)) {
                low = (SDL_Point){ SDL_min(low.x, x), SDL_min(low.y, y) };
                high = (SDL_Point){ SDL_max(high.x, x), y };
            }
        }
    }
    return high.x < 0 ? (SDL_Rect){ 0, 0, 1, 1 } : (SDL_Rect){ low.x, low.y, high.x - low.x + 1, high.y - low.y + 1 };
}

typedef struct ColorTable {
    GifColorType colors[MAX_COLORS];
    int count;
    int ignoredBits; /* colours that differ only in this many low bits share an entry */
    uint32_t keys[MAX_COLORS * 4];
    GifPixelType entries[MAX_COLORS * 4];
} ColorTable;

/* CLEAR_INDEX when the table is full. */
static GifPixelType color_index(ColorTable *table, SDL_Color color)
{
    int shift = table->ignoredBits;
    uint32_t key =
        (uint32_t)(color.r >> shift) << 16 | (uint32_t)(color.g >> shift) << 8 | (uint32_t)(color.b >> shift);
    uint32_t at = fb_mix_key(key) % SDL_arraysize(table->keys);
    while (table->entries[at] && table->keys[at] != key)
        at = (at + 1) % SDL_arraysize(table->keys);

    if (!table->entries[at] && table->count < MAX_COLORS) {
        table->keys[at] = key;
        table->entries[at] = (GifPixelType)table->count;
        table->colors[table->count++] = (GifColorType){ color.r, color.g, color.b };
    }
    return table->entries[at];
}

static bool index_pixels(GifWriter *writer, const SDL_Surface *picture, SDL_Rect area, ColorTable *table)
{
    GifPixelType *index = writer->indices;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++, index++) {
            bool clear = shows_through(writer, picture, x, y);
            *index = clear ? CLEAR_INDEX : color_index(table, fb_pixel_row(picture, y)[x]);
            if (!clear && *index == CLEAR_INDEX)
                return false;
        }
    }
    return true;
}

static bool put_control_block(GifWriter *writer, int hundredths)
{
    GraphicsControlBlock control = { .DisposalMode = writer->def.transparent ? DISPOSE_BACKGROUND : DISPOSE_DO_NOT,
                                     .DelayTime = SDL_clamp(hundredths, 0, MAX_GIF_NUMBER),
                                     .TransparentColor = CLEAR_INDEX };
    GifByteType block[4];
    EGifGCBToExtension(&control, block);
    return succeeded(writer, EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE, sizeof block, block));
}

static bool put_image(GifWriter *writer, SDL_Rect area, ColorTable *table)
{
    int scale = writer->def.scale;
    int bits = SDL_max(GifBitSize(table->count), 2);
    ColorMapObject map = { .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = table->colors };
    bool ok = succeeded(writer, EGifPutImageDesc(writer->gif, area.x * scale, area.y * scale, area.w * scale,
                                                 area.h * scale, false, &map));
    for (int y = 0; ok && y < area.h * scale; y++) {
        for (int x = 0; x < area.w * scale; x++)
            writer->line[x] = writer->indices[y / scale * area.w + x / scale];
        ok = succeeded(writer, EGifPutLine(writer->gif, writer->line, area.w * scale));
    }
    return ok;
}

bool fb_add_gif_frame(GifWriter *writer, const SDL_Surface *picture, int hundredths)
{
    SDL_Rect area = changed_area(writer, picture);
    ColorTable table = { .count = 1 };
    while (!index_pixels(writer, picture, area, &table))
        table = (ColorTable){ .count = 1, .ignoredBits = table.ignoredBits + 1 };

    fb_copy_pixels(picture, area, false, writer->previous, (SDL_Point){ area.x, area.y });
    writer->hasPrevious = true;
    return put_control_block(writer, hundredths) && put_image(writer, area, &table);
}

bool fb_finish_gif(GifWriter *writer, const char *path)
{
    EGifCloseFile(writer->gif, NULL);
    writer->gif = NULL;
    if (writer->lacksBytes)
        return OUT_OF_MEMORY() || FAIL_IN("%s", path);
    return fb_write_file(path, writer->bytes.items, (size_t)writer->bytes.count);
}

void fb_destroy_gif_writer(GifWriter *writer)
{
    if (!writer)
        return;
    if (writer->gif)
        EGifCloseFile(writer->gif, NULL);
    ARRAY_FREE(writer->bytes);
    SDL_FreeSurface(writer->previous);
    SDL_free(writer->indices);
    SDL_free(writer->line);
    SDL_free(writer);
}
