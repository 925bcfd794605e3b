#include "Formats/Import/aseprite_file.h"

#include "Core/error.h"
#include "Formats/Import/aseprite_chunks.h"
#include "Image/pixels.h"

enum { FILE_MAGIC = 0xA5E0, FRAME_MAGIC = 0xF1FA, HEADER_SIZE = 128, CHUNK_COUNT_OVERFLOW = 0xFFFF };
enum { LAYERS_HAVE_OPACITY = 1, GROUPS_ARE_COMPOSED = 2 };

typedef struct Header {
    int frameCount;
    int milliseconds; /* for frames that give none */
} Header;

bool fb_is_aseprite_file(const Import *import)
{
    ByteReader reader = { .bytes = import->bytes, .size = import->size };
    fb_ase_dword(&reader);
    return fb_ase_word(&reader) == FILE_MAGIC;
}

static bool read_header(AseReading *reading, ByteReader *reader, Header *header)
{
    AseFile *file = reading->file;
    fb_read_bytes(reader, 6);
    header->frameCount = fb_ase_word(reader);
    file->size.x = fb_ase_word(reader);
    file->size.y = fb_ase_word(reader);
    int depth = fb_ase_word(reader);
    uint32_t flags = fb_ase_dword(reader);
    header->milliseconds = fb_ase_word(reader);
    fb_read_bytes(reader, 8);
    file->transparentIndex = fb_ase_byte(reader);
    fb_read_bytes(reader, 5);
    int pixelWidth = fb_ase_byte(reader);
    int pixelHeight = fb_ase_byte(reader);
    if (!fb_read_bytes(reader, HEADER_SIZE - reader->position))
        return FAIL("the file is cut off in its header");
    if (depth != 8 && depth != 16 && depth != 32)
        return FAIL("its colour depth is %d bits, not 8, 16 or 32", depth);

    file->pixelSize = depth / 8;
    file->composesGroups = flags & GROUPS_ARE_COMPOSED;
    reading->layersHaveOpacity = flags & LAYERS_HAVE_OPACITY;
    if (pixelWidth && pixelHeight && pixelWidth != pixelHeight)
        fb_json_warning(reading->import->root, "its pixels are %d:%d, but are drawn square: scale the object to match",
                        pixelWidth, pixelHeight);
    return fb_check_image_size(file->size.x, file->size.y);
}

/* Frames and chunks both begin with a size that counts its own four bytes. Overran if it is not all there. */
static ByteReader read_sized(ByteReader *reader)
{
    uint32_t size = fb_ase_dword(reader);
    const unsigned char *bytes = size < sizeof size ? NULL : fb_read_bytes(reader, size - sizeof size);
    return (ByteReader){ .bytes = bytes, .size = bytes ? size - sizeof size : 0, .overran = !bytes };
}

static bool check_part_count(const AseFile *file)
{
    const Timeline *timeline = &file->timeline;
    int count = file->layers.count + file->cels.count + file->tilesets.count + timeline->tags.count +
                timeline->slices.count + timeline->keys.count;
    return count <= MAX_ASE_PARTS ||
           FAIL("it is past the limit of %d layers, cels, tags and slice keys in all", MAX_ASE_PARTS);
}

static bool read_chunks(AseReading *reading, ByteReader *frame, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        ByteReader chunk = read_sized(frame);
        int type = fb_ase_word(&chunk);
        if (chunk.overran)
            return FAIL("chunk %u of %u does not fit in the frame: the file is damaged", i + 1, count);
        bool ok = fb_read_aseprite_chunk(reading, type, &chunk);
        if (chunk.overran)
            return FAIL("a chunk of type 0x%04X is cut off: the file is damaged", (unsigned)type);
        if (!ok || reading->file->arena.failed || !check_part_count(reading->file))
            return false;
    }
    return true;
}

static bool end_frame(AseReading *reading)
{
    AseFile *file = reading->file;
    bool needsPalette = !file->palettes.count || (reading->paletteChanged && file->pixelSize == 1);
    if (needsPalette && !ARRAY_PUSH(file->palettes, reading->palette))
        return false;
    reading->paletteChanged = false;
    AseFrame *frame = &file->frames.items[file->frames.count - 1];
    frame->palette = file->palettes.count - 1;
    frame->celCount = file->cels.count - frame->firstCel;
    return true;
}

static bool read_frame(AseReading *reading, ByteReader *reader, const Header *header)
{
    AseFile *file = reading->file;
    ByteReader frame = read_sized(reader);
    if (reader->overran)
        return FAIL("the file is cut off here, though it should have %d frames", header->frameCount);
    int magic = fb_ase_word(&frame);
    uint32_t oldCount = (uint32_t)fb_ase_word(&frame);
    int milliseconds = fb_ase_word(&frame);
    fb_read_bytes(&frame, 2);
    uint32_t newCount = fb_ase_dword(&frame);
    if (frame.overran || magic != FRAME_MAGIC)
        return FAIL("it does not begin as a frame does: the file is damaged");

    if (!milliseconds)
        milliseconds = header->milliseconds ? header->milliseconds : USUAL_MILLISECONDS;
    bool useNewCount = newCount && (oldCount == CHUNK_COUNT_OVERFLOW || !oldCount);
    return ARRAY_PUSH(file->timeline.frames, (TimelineFrame){ .size = file->size, .milliseconds = milliseconds }) &&
           ARRAY_PUSH(file->frames, (AseFrame){ .firstCel = file->cels.count }) &&
           read_chunks(reading, &frame, useNewCount ? newCount : oldCount) && end_frame(reading);
}

static bool list_cues(AseFile *file)
{
    for (int frame = 0; frame < file->frames.count; frame++) {
        for (int i = 0; i < file->frames.items[frame].celCount; i++) {
            const AseCel *cel = &file->cels.items[file->frames.items[frame].firstCel + i];
            Cue cue = { frame, file->images.items[cel->image].text, file->layers.items[cel->layer].name, cel->layer };
            if (cue.text && !ARRAY_PUSH(file->timeline.cues, cue))
                return false;
        }
    }
    return true;
}

bool fb_read_aseprite_file(const Import *import, AseFile *file)
{
    ByteReader reader = { .bytes = import->bytes, .size = import->size };
    AseReading reading = { .import = import, .file = file };
    Header header = { 0 };
    bool ok = read_header(&reading, &reader, &header);

    /* Messages count frames from 1, as Aseprite shows them. */
    for (int i = 0; ok && i < header.frameCount; i++)
        ok = read_frame(&reading, &reader, &header) || FAIL_IN("frame %d", i + 1);
    fb_free_id_map(&reading.celImages);

    /* A file has no version, but Aseprite wrote its palette in both forms until 1.3.5, and no profile before 1.2. */
    bool old = (reading.sawOldPalette && reading.sawNewPalette) || !reading.sawColorProfile;
    for (int i = 0; i < file->layers.count; i++)
        file->layers.items[i].blend.oldAseprite = old;
    return ok && list_cues(file);
}

void fb_free_aseprite_file(AseFile *file)
{
    ARRAY_FREE(file->layers);
    ARRAY_FREE(file->frames);
    ARRAY_FREE(file->cels);
    ARRAY_FREE(file->images);
    ARRAY_FREE(file->palettes);
    ARRAY_FREE(file->tilesets);
    fb_free_id_map(&file->tilesetNumbers);
    fb_free_timeline(&file->timeline);
    fb_free_arena(&file->arena);
}

const AseTileset *fb_find_tileset(const AseFile *file, const AseLayer *layer)
{
    uint32_t number = fb_id_map_get(&file->tilesetNumbers, layer->tilesetId);
    return number ? &file->tilesets.items[number - 1] : NULL;
}
