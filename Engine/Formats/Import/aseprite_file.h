/* What is in an .aseprite file. Its pixels stay packed, in the file's bytes, until they are drawn. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_FILE_H
#define FB_FORMATS_IMPORT_ASEPRITE_FILE_H

#include "Formats/Import/timeline.h"
#include "Image/blend.h"

enum { ASE_COLORS = 256, ASE_NO_PARENT = -1, MAX_ASE_GROUP_DEPTH = 64 };

/* Layers, cels, tilesets, tags, slices and their keys, all together. */
enum { MAX_ASE_PARTS = 500000 };

typedef enum AseLayerKind { ASE_IMAGE_LAYER, ASE_GROUP, ASE_TILEMAP_LAYER, ASE_UNKNOWN_LAYER } AseLayerKind;

/* They are listed from the bottom up, each group before what it holds. */
typedef struct AseLayer {
    const char *name;
    AseLayerKind kind;
    int parent;
    int depth;
    int place; /* among those with the same parent */
    bool visible, background, reference;
    Blend blend;
    uint32_t tilesetId;
    bool drawn; /* set by fb_choose_layers */
} AseLayer;

/* Rows of pixels, or of tiles. */
typedef struct AseGrid {
    int width, height;
    int itemSize;
    bool compressed;
    const unsigned char *bytes;
    size_t size;
} AseGrid;

typedef struct AseTileMasks {
    uint32_t id, flipX, flipY, flipDiagonal;
} AseTileMasks;

/* What linked cels share. */
typedef struct AseImage {
    AseGrid grid;
    bool tiled;
    AseTileMasks masks;
    const char *text;
} AseImage;

typedef struct AseCel {
    int layer, image;
    SDL_Point position;
    int opacity;
    int zIndex;
} AseCel;

typedef struct AseTileset {
    AseGrid grid; /* the tiles, one below another. No bytes: they are in another file */
    int tileHeight;
    uint32_t emptyTile;
    const char *name;
} AseTileset;

typedef struct AsePalette {
    SDL_Color colors[ASE_COLORS];
} AsePalette;

typedef struct AseFrame {
    int firstCel, celCount;
    int palette;
} AseFrame;

/* Empty when zeroed. */
typedef struct AseFile {
    SDL_Point size;
    int pixelSize; /* in bytes: 1 for indexed, 2 for grey, 4 for RGBA */
    int transparentIndex;
    bool composesGroups; /* each is drawn apart, then laid on with its own mode and opacity */

    ARRAY(AseLayer) layers;
    ARRAY(AseFrame) frames;
    ARRAY(AseCel) cels;
    ARRAY(AseImage) images;
    ARRAY(AsePalette) palettes;
    ARRAY(AseTileset) tilesets;
    IdMap tilesetNumbers; /* by id */
    Timeline timeline;
    Arena arena;
} AseFile;

bool fb_is_aseprite_file(const Import *import);

/* Free it even if this fails. */
bool fb_read_aseprite_file(const Import *import, AseFile *file);
void fb_free_aseprite_file(AseFile *file);

/* NULL if the file has none for that layer. */
const AseTileset *fb_find_tileset(const AseFile *file, const AseLayer *layer);

#endif
