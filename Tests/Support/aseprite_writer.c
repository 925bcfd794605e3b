#include "Support/aseprite_writer.h"

#include <zlib.h>

enum { FILE_CAPACITY = 11 << 20, PICTURE_CAPACITY = 1024 };

void ase_number(Ase *ase, int64_t number, int byteCount)
{
    fb_write_number(&ase->out, (uint64_t)number, byteCount);
}

static void put_zeros(Ase *ase, int count)
{
    while (count--)
        ase_number(ase, 0, 1);
}

static void put_text(Ase *ase, const char *text)
{
    ase_number(ase, (int64_t)strlen(text), 2);
    while (*text)
        ase_number(ase, *text++, 1);
}

static void patch(Ase *ase, size_t at, size_t number, int byteCount)
{
    assert_ok(ase->out.size <= FILE_CAPACITY);
    fb_write_number(&(ByteWriter){ ase->out.bytes, FILE_CAPACITY, at }, number, byteCount);
}

static void update_sizes(Ase *ase)
{
    if (ase->chunkCount)
        patch(ase, ase->chunkStart, ase->out.size - ase->chunkStart, 4);
    if (ase->frameCount) {
        patch(ase, ase->frameStart, ase->out.size - ase->frameStart, 4);
        patch(ase, ase->frameStart + 6, (size_t)SDL_min(ase->chunkCount, 0xFFFF), 2);
        patch(ase, ase->frameStart + 12, (size_t)ase->chunkCount, 4);
    }
    patch(ase, 0, ase->out.size, 4);
    patch(ase, 6, (size_t)ase->frameCount, 2);
}

Ase *begin_ase(AseDef def)
{
    Ase *ase = fb_allocate(1, sizeof *ase + FILE_CAPACITY);
    assert_ok(ase);
    defer(SDL_free, ase);
    def.depth = def.depth ? def.depth : ASE_RGBA;
    *ase = (Ase){ .def = def, .out = { (unsigned char *)(ase + 1), FILE_CAPACITY, 4 } };
    ase_number(ase, 0xA5E0, 4);
    ase_number(ase, def.width, 2);
    ase_number(ase, def.height, 2);
    ase_number(ase, def.depth, 2);
    ase_number(ase, (def.ignoresLayerOpacity ? 0 : 1) | (def.composesGroups ? 2 : 0), 4);
    ase_number(ase, def.milliseconds, 2);
    put_zeros(ase, 8);
    ase_number(ase, def.transparentIndex, 6);
    ase_number(ase, def.pixelRatio.x, 1);
    ase_number(ase, def.pixelRatio.y, 1);
    put_zeros(ase, 92);
    ase_frame(ase, 100);
    return ase;
}

void ase_frame(Ase *ase, int milliseconds)
{
    update_sizes(ase);
    ase->frameStart = ase->out.size;
    ase->frameCount++;
    ase->chunkCount = 0;
    put_zeros(ase, 4);
    ase_number(ase, 0xF1FA, 4);
    ase_number(ase, milliseconds, 8);
}

void ase_chunk(Ase *ase, int type)
{
    update_sizes(ase);
    ase->chunkStart = ase->out.size;
    ase->chunkCount++;
    put_zeros(ase, 4);
    ase_number(ase, type, 2);
}

const char *save_ase(Ase *ase)
{
    update_sizes(ase);
    return write_bytes("sprite.aseprite", ase->out.bytes, ase->out.size);
}

void ase_layer(Ase *ase, AseLayerDef def)
{
    ase_chunk(ase, 0x2004);
    ase_number(ase, (def.hidden ? 0 : 1) | (def.background ? 8 : 0) | (def.reference ? 64 : 0), 2);
    ase_number(ase, (def.group ? 1 : 0) | (def.tilemap ? 2 : 0), 2);
    ase_number(ase, def.depth, 6);
    ase_number(ase, def.mode, 2);
    ase_number(ase, 255 - def.transparency, 4);
    put_text(ase, def.name ? def.name : "Layer");
    if (def.tilemap)
        ase_number(ase, def.tileset, 4);
}

static void write_color(ByteWriter *writer, SDL_Color color, int depth)
{
    fb_write_number(writer, color.r, 1);
    if (depth == ASE_RGBA)
        fb_write_number(writer, color.g | (unsigned)color.b << 8, 2);
    fb_write_number(writer, color.a, 1);
}

static void put_pixels(Ase *ase, AseCelDef def)
{
    unsigned char plain[PICTURE_CAPACITY];
    ByteWriter writer = { plain, sizeof plain, 0 };
    const char *letters = def.tiles ? def.tiles : def.picture;
    if (!letters)
        write_color(&writer, def.color, ase->def.depth);
    for (; letters && *letters; letters++) {
        if (SDL_isdigit(*letters))
            fb_write_number(&writer, (uint64_t)((*letters - '0') | def.flips), def.tiles ? 4 : 1);
        else if (*letters != '/')
            write_color(&writer, color_of_letter(*letters), ase->def.depth);
    }
    uLongf size = FILE_CAPACITY - ase->out.size;
    assert_ok(writer.size <= sizeof plain && writer.size <= size);
    if (def.raw)
        memcpy(ase->out.bytes + ase->out.size, plain, writer.size);
    else
        assert_ok(compress(ase->out.bytes + ase->out.size, &size, plain, writer.size) == Z_OK);
    ase->out.size += def.raw ? writer.size : size;
}

void ase_cel(Ase *ase, AseCelDef def)
{
    ase_chunk(ase, 0x2005);
    ase_number(ase, def.layer, 2);
    ase_number(ase, def.x, 2);
    ase_number(ase, def.y, 2);
    ase_number(ase, 255 - def.transparency, 1);
    ase_number(ase, def.raw ? 0 : def.linkedTo ? 1 : def.tiles ? 3 : 2, 2);
    ase_number(ase, def.zIndex, 2);
    put_zeros(ase, 5);
    if (def.linkedTo) {
        ase_number(ase, def.linkedTo - 1, 2);
        return;
    }
    SDL_Point size = size_of_picture(def.tiles ? def.tiles : def.picture ? def.picture : "?");
    size = def.statedSize.x ? def.statedSize : size;
    ase_number(ase, size.x, 2);
    ase_number(ase, size.y, 2);
    if (def.tiles) {
        const int masks[] = { 0xFF, TILE_FLIP_X, TILE_FLIP_Y, TILE_FLIP_DIAGONAL };
        ase_number(ase, 32, 2);
        for (size_t i = 0; i < SDL_arraysize(masks); i++)
            ase_number(ase, masks[i], 4);
        put_zeros(ase, 10);
    }
    put_pixels(ase, def);
}

void ase_tileset(Ase *ase, int id, int tileHeight, const char *picture)
{
    SDL_Point size = size_of_picture(picture ? picture : "?");
    ase_chunk(ase, 0x2023);
    ase_number(ase, id, 4);
    ase_number(ase, 4 | (picture ? 2 : 1), 4);
    ase_number(ase, size.y / tileHeight, 4);
    ase_number(ase, size.x, 2);
    ase_number(ase, tileHeight, 2);
    put_zeros(ase, 16);
    put_text(ase, "tiles");
    put_zeros(ase, picture ? 4 : 8);
    size_t start = ase->out.size;
    if (picture) {
        put_pixels(ase, (AseCelDef){ .picture = picture });
        patch(ase, start - 4, ase->out.size - start, 4);
    }
}

void ase_palette(Ase *ase, int first, const char *letters)
{
    ase_chunk(ase, 0x2019);
    ase_number(ase, 256, 4);
    ase_number(ase, first, 4);
    ase_number(ase, first + (int)strlen(letters) - 1, 4);
    put_zeros(ase, 8);
    for (; *letters; letters++) {
        bool named = *letters == 'R';
        ase_number(ase, named, 2);
        write_color(&ase->out, color_of_letter(*letters), ASE_RGBA);
        if (named)
            put_text(ase, "red");
    }
}

void ase_old_palette(Ase *ase, int first, const char *letters, bool sixBits)
{
    ase_chunk(ase, sixBits ? 0x0011 : 0x0004);
    ase_number(ase, 1, 2);
    ase_number(ase, first, 1);
    ase_number(ase, (int64_t)strlen(letters), 1);
    for (; *letters; letters++) {
        SDL_Color color = color_of_letter(*letters);
        ase_number(ase, (color.r | color.g << 8 | color.b << 16) & (sixBits ? 0x3F3F3F : 0xFFFFFF), 3);
    }
}

void ase_user_text(Ase *ase, const char *text)
{
    ase_chunk(ase, 0x2020);
    ase_number(ase, 1, 4);
    put_text(ase, text);
}

void ase_tag(Ase *ase, AseTagDef def)
{
    ase_chunk(ase, 0x2018);
    ase_number(ase, 1, 2);
    put_zeros(ase, 8);
    ase_number(ase, def.from, 2);
    ase_number(ase, def.to, 2);
    ase_number(ase, def.direction, 1);
    ase_number(ase, def.repeat, 2);
    put_zeros(ase, 10);
    put_text(ase, def.name);
}

void ase_slice(Ase *ase, const char *name, int flags, const AseKeyDef *keys, int count)
{
    ase_chunk(ase, 0x2022);
    ase_number(ase, count, 4);
    ase_number(ase, flags, 8);
    put_text(ase, name);
    for (int index = 0; index < count; index++) {
        const AseKeyDef *key = &keys[index];
        const int numbers[] = { key->frame, key->bounds.x, key->bounds.y, key->bounds.w, key->bounds.h };
        for (size_t i = 0; i < SDL_arraysize(numbers); i++)
            ase_number(ase, numbers[i], 4);
        put_zeros(ase, flags & SLICE_WITH_CENTER ? 16 : 0);
        if (flags & SLICE_WITH_PIVOT) {
            ase_number(ase, key->pivot.x, 4);
            ase_number(ase, key->pivot.y, 4);
        }
    }
}

Ase *begin_ase_with_everything(void)
{
    Ase *ase = begin_ase((AseDef){ .width = 4, .height = 4, .depth = ASE_INDEXED, .composesGroups = true });
    ase_palette(ase, 0, ".RGB");
    ase_tileset(ase, 0, 1, "0/1");
    ase_layer(ase, (AseLayerDef){ .name = "all", .group = true });
    ase_layer(ase, (AseLayerDef){ .name = "body", .depth = 1 });
    ase_layer(ase, (AseLayerDef){ .name = "floor", .tilemap = true });
    ase_tag(ase, (AseTagDef){ "run", 0, 1, FB_PINGPONG, 2 });
    ase_slice(ase, "hit", SLICE_WITH_PIVOT, ASE_KEYS({ 0, { 1, 1, 2, 2 }, { 1, 1 } }));
    ase_slice(ase, "hurt", SLICE_PLAIN, ASE_KEYS({ .bounds = { 0, 0, 2, 2 } }));
    ase_slice(ase, "socket:hand", SLICE_PLAIN, ASE_KEYS({ .bounds = { 1, 1, 2, 2 } }));
    ase_cel(ase, (AseCelDef){ 1, .picture = "12/32" });
    ase_user_text(ase, "step");
    ase_cel(ase, (AseCelDef){ 2, .tiles = "101" });
    ase_frame(ase, 50);
    ase_cel(ase, (AseCelDef){ 1, .linkedTo = 1 });
    return ase;
}
