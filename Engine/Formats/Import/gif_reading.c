#include "Formats/Import/gif_reading.h"

#include "Core/error.h"
#include "Core/memory.h"
#include "Image/pixels.h"

#include <string.h>

enum { GIF_COLORS = 256, CONTROL_SIZE = 4, APPLICATION_NAME_SIZE = 11, LOOP_SIZE = 3, LOOP_ID = 1 };

/* An LZW code takes more than a byte by the time that it can stand for this many. */
enum { MAX_PIXELS_PER_BYTE = 4096 };

static const GraphicsControlBlock NO_CONTROL = { .TransparentColor = NO_TRANSPARENT_COLOR };

static int supply_bytes(GifFileType *gif, GifByteType *into, int count)
{
    const unsigned char *bytes = fb_read_bytes(gif->UserData, (size_t)count);
    if (bytes)
        memcpy(into, bytes, (size_t)count);
    return bytes ? count : 0;
}

static bool explain(const GifReader *reader, int error)
{
    const char *reason = GifErrorString(error);
    if (reader->input.overran)
        return FAIL("the file is cut off");
    if (error == D_GIF_ERR_NOT_ENOUGH_MEM)
        return OUT_OF_MEMORY();
    if (error == D_GIF_ERR_READ_FAILED) /* no read has failed: giflib has no other word for this */
        reason = "it has more than 8 bits a pixel";
    return FAIL("the file is damaged (%s)", reason ? reason : "giflib gives no reason");
}

static bool succeeded(const GifReader *reader, int result)
{
    return result == GIF_OK || explain(reader, reader->gif->Error);
}

bool fb_open_gif(GifReader *reader, const unsigned char *bytes, size_t size)
{
    *reader = (GifReader){ .input = { .bytes = bytes, .size = size }, .loopCount = GIF_NO_LOOP_BLOCK };
    int error = 0;
    reader->gif = DGifOpen(&reader->input, supply_bytes, &error);
    return reader->gif || explain(reader, error);
}

void fb_close_gif(GifReader *reader)
{
    if (reader->gif)
        DGifCloseFile(reader->gif, NULL);
}

static bool names_looping(const GifByteType *block)
{
    return block[0] == APPLICATION_NAME_SIZE && (memcmp(block + 1, "NETSCAPE2.0", APPLICATION_NAME_SIZE) == 0 ||
                                                 memcmp(block + 1, "ANIMEXTS1.0", APPLICATION_NAME_SIZE) == 0);
}

/* Each block begins with its length. */
static bool read_extension(GifReader *reader)
{
    int code = 0;
    GifByteType *block = NULL;
    if (!succeeded(reader, DGifGetExtension(reader->gif, &code, &block)))
        return false;
    bool looping = block && code == APPLICATION_EXT_FUNC_CODE && names_looping(block);
    if (block && code == GRAPHICS_EXT_FUNC_CODE && block[0] >= CONTROL_SIZE)
        DGifExtensionToGCB(CONTROL_SIZE, block + 1, &reader->control);
    else if (code == PLAINTEXT_EXT_FUNC_CODE)
        reader->control = NO_CONTROL; /* it was for the text, which no viewer shows */

    while (block) {
        if (!succeeded(reader, DGifGetExtensionNext(reader->gif, &block)))
            return false;
        if (looping && block && block[0] >= LOOP_SIZE && block[1] == LOOP_ID)
            reader->loopCount = block[2] | block[3] << 8;
    }
    return true;
}

/* giflib's DLL has no DGifGetImageHeader. This call also keeps a copy of every header, which nothing reads. */
static int read_image_header(GifFileType *gif)
{
    int result = DGifGetImageDesc(gif);
    GifFreeSavedImages(gif);
    gif->ImageCount = 0;
    return result;
}

GifProgress fb_next_gif_patch(GifReader *reader)
{
    ByteReader *input = &reader->input;
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    reader->control = NO_CONTROL;
    do {
        /* Some writers leave spare zeros between blocks, and some forget the closing byte after the last picture. */
        while (input->position < input->size && input->bytes[input->position] == 0)
            input->position++;
        bool followsPatch = type == UNDEFINED_RECORD_TYPE && reader->patch.w > 0;
        if (followsPatch && input->position == input->size) {
            reader->lacksTrailer = true;
            return GIF_AT_END;
        }
        if (!succeeded(reader, DGifGetRecordType(reader->gif, &type)))
            return GIF_FAILED;
        if (type == TERMINATE_RECORD_TYPE)
            return GIF_AT_END;
    } while (type == EXTENSION_RECORD_TYPE && read_extension(reader));

    if (type != IMAGE_DESC_RECORD_TYPE || !succeeded(reader, read_image_header(reader->gif)))
        return GIF_FAILED;
    const GifImageDesc *image = &reader->gif->Image;
    reader->patch = (SDL_Rect){ image->Left, image->Top, image->Width, image->Height };
    return GIF_AT_PATCH;
}

bool fb_skip_gif_patch(GifReader *reader)
{
    int64_t byteCount = 0;
    GifByteType *block = NULL;
    do {
        if (!succeeded(reader, DGifGetCodeNext(reader->gif, &block)))
            return false;
        byteCount += block ? block[0] : 0;
    } while (block);
    return (int64_t)reader->patch.w * reader->patch.h <= byteCount * MAX_PIXELS_PER_BYTE ||
           FAIL("%lld bytes are too few for a picture of %dx%d: the file is damaged", (long long)byteCount,
                reader->patch.w, reader->patch.h);
}

/* What the palette lacks is black. With no palette at all, the specification asks for black and white. */
static void look_up_palette(const GifReader *reader, SDL_Color *colors)
{
    const ColorMapObject *map = reader->gif->Image.ColorMap ? reader->gif->Image.ColorMap : reader->gif->SColorMap;
    for (int i = 0; i < GIF_COLORS; i++) {
        Uint8 level = !map && i == 1 ? 255 : 0;
        GifColorType color = map && i < map->ColorCount ? map->Colors[i] : (GifColorType){ level, level, level };
        colors[i] = (SDL_Color){ color.Red, color.Green, color.Blue, i == reader->control.TransparentColor ? 0 : 255 };
    }
}

/* An interlaced picture stores every eighth row first, and then fills in between, in three more passes. */
static int row_of_line(int line, int height)
{
    static const int firsts[] = { 0, 4, 2, 1 };
    static const int strides[] = { 8, 8, 4, 2 };
    int pass = 0;
    for (; pass < 3; pass++) {
        int lines = (height - firsts[pass] + strides[pass] - 1) / strides[pass];
        if (line < lines)
            break;
        line -= lines;
    }
    return firsts[pass] + line * strides[pass];
}

bool fb_paint_gif_patch(GifReader *reader, SDL_Surface *pixels, SDL_Rect area)
{
    SDL_Rect patch = reader->patch;
    SDL_Rect shown;
    if (!SDL_IntersectRect(&patch, &area, &shown))
        return fb_skip_gif_patch(reader);
    SDL_Color colors[GIF_COLORS];
    look_up_palette(reader, colors);

    GifPixelType *indices = fb_allocate((size_t)patch.w, 1);
    bool ok = indices != NULL;
    for (int line = 0; ok && line < patch.h; line++) {
        ok = succeeded(reader, DGifGetLine(reader->gif, indices, patch.w));
        int y = patch.y + (reader->gif->Image.Interlace ? row_of_line(line, patch.h) : line);
        if (!ok || y < shown.y || y >= shown.y + shown.h)
            continue;
        SDL_Color *row = fb_pixel_row(pixels, y - area.y);
        for (int x = shown.x; x < shown.x + shown.w; x++)
            if (colors[indices[x - patch.x]].a)
                row[x - area.x] = colors[indices[x - patch.x]];
    }
    SDL_free(indices);
    return ok;
}
