/* Builds an .aseprite file, chunk by chunk. Pictures are text as in imported.h, or digits for indices and tiles. */
#ifndef TESTS_SUPPORT_ASEPRITE_WRITER_H
#define TESTS_SUPPORT_ASEPRITE_WRITER_H

#include "Core/bytes.h"
#include "Support/imported.h"

enum { ASE_INDEXED = 8, ASE_GREY = 16, ASE_RGBA = 32 };

typedef struct AseDef {
    int width, height;
    int depth; /* 0: RGBA */
    int transparentIndex;
    bool composesGroups;
    bool ignoresLayerOpacity;
    int milliseconds; /* for frames that give none */
    SDL_Point pixelRatio;
} AseDef;

typedef struct Ase {
    AseDef def;
    ByteWriter out;
    size_t frameStart, chunkStart;
    int frameCount, chunkCount;
} Ase;

/* It starts in its first frame, of 100 ms, and goes when the test ends. */
Ase *begin_ase(AseDef def);
void ase_frame(Ase *ase, int milliseconds);

/* Writes it as it stands, and returns the path. */
const char *save_ase(Ase *ase);

typedef struct AseLayerDef {
    const char *name;
    int depth;
    bool group, tilemap, hidden, background, reference;
    int mode;
    int transparency; /* 255 less the opacity */
    int tileset;
} AseLayerDef;

void ase_layer(Ase *ase, AseLayerDef def);

/* Above a tile's number. */
enum { TILE_FLIP_X = 1 << 10, TILE_FLIP_Y = 1 << 9, TILE_FLIP_DIAGONAL = 1 << 8 };

typedef struct AseCelDef {
    int layer, x, y, zIndex, transparency;

    /* One of: */
    const char *picture;
    SDL_Color color; /* a single pixel */
    const char *tiles;
    int linkedTo; /* a frame, counted from 1 */

    int flips; /* of all the tiles */
    bool raw;
    SDL_Point statedSize; /* zero: the truth */
} AseCelDef;

void ase_cel(Ase *ase, AseCelDef def);

/* The tiles lie one below another. NULL: they are in another file. */
void ase_tileset(Ase *ase, int id, int tileHeight, const char *picture);

void ase_palette(Ase *ase, int first, const char *letters);
void ase_old_palette(Ase *ase, int first, const char *letters, bool sixBits);
void ase_user_text(Ase *ase, const char *text);

typedef struct AseTagDef {
    const char *name;
    int from, to;
    FB_Direction direction;
    int repeat;
} AseTagDef;

void ase_tag(Ase *ase, AseTagDef def);

typedef struct AseKeyDef {
    int frame;
    SDL_Rect bounds;
    SDL_Point pivot;
} AseKeyDef;

enum { SLICE_PLAIN, SLICE_WITH_CENTER, SLICE_WITH_PIVOT };

void ase_slice(Ase *ase, const char *name, int flags, const AseKeyDef *keys, int count);
#define ASE_KEYS(...) (const AseKeyDef[]){ __VA_ARGS__ }, (int)SDL_arraysize(((const AseKeyDef[]){ __VA_ARGS__ }))

/* For a chunk of any other kind: it holds what is written next. */
void ase_chunk(Ase *ase, int type);
void ase_number(Ase *ase, int64_t number, int byteCount);

/* Two frames that use each kind of chunk, on the layers "all", "body" within it, and "floor". */
Ase *begin_ase_with_everything(void);

#endif
