/* A level in memory, whichever editor made it. Readers fill it; scenes and the command line use it. */
#ifndef FB_FORMATS_LEVELS_LEVEL_H
#define FB_FORMATS_LEVELS_LEVEL_H

#include "Assets/image_store.h"
#include "Core/names.h"
#include "Formats/Levels/box_tree.h"
#include "Formats/Levels/solid_shapes.h"
#include "Formats/Levels/tile_grid.h"

typedef enum Verdict { VERDICT_NONE, VERDICT_SOLID, VERDICT_PASSABLE } Verdict;

/* What the file says of a layer, a tile or an object, by its type and properties. */
typedef struct Solidity {
    Verdict verdict;
    bool oneWay;
    uint32_t layers;
    float slopeLeft, slopeRight;
    uint64_t rules; /* a bit for each of the game's rules that it may match */
} Solidity;

typedef struct TileFrame {
    const struct Tile *tile;
    int64_t end; /* in milliseconds from the animation's start */
} TileFrame;

typedef struct Tile {
    Cutout cutout;     /* an IntGrid's value has no page */
    SDL_FPoint size;   /* in a layer */
    SDL_FPoint offset; /* from its cell's corner */
    const TileFrame *frames;
    int frameCount;
    const char *type;
    FB_Properties properties;
    Solidity solidity;
    int firstShape[2], shapeCount[2]; /* among the level's, as drawn in Tiled: upright, and with x and y swapped */
} Tile;

/* By id. NULL where there is none. */
typedef ARRAY(Tile *) TileTable;

static inline Tile *fb_tile_of(const TileTable *table, int id)
{
    return table && id > 0 && id < table->count ? table->items[id] : NULL;
}

/* A tile's picture that a grid cannot hold, being stacked, faded or out of line. It is kept small. */
typedef struct LooseTile {
    int16_t x, y; /* from its run's origin */
    Cell cell;    /* with its opacity in the spare bits above the id */
} LooseTile;

typedef struct LooseRun {
    SDL_Point origin;
    int first, count;
} LooseRun;

/* A picture with a place of its own: a tile object, or an image layer's image. */
typedef struct Decal {
    const Tile *tile;
    SDL_FRect box; /* in its layer, before the rotation */
    SDL_FPoint pivot;
    float rotation;
    unsigned flip;
    Uint8 alpha;
    int object; /* its index; -1 for none */
} Decal;

typedef struct ObjectSolid {
    SolidShape shape; /* in the world */
    uint32_t layers;
} ObjectSolid;

typedef enum LayerKind { LAYER_TILES, LAYER_INT_GRID, LAYER_OBJECTS, LAYER_IMAGE, LAYER_BACKGROUND } LayerKind;

/* With what its groups gave it worked in. */
typedef struct LevelLayer {
    LayerKind kind;
    const char *name, *path; /* "walls", and "castle/walls" in a group */
    FB_Properties properties;
    bool hidden, additive;
    SDL_Color color; /* its tint, with the opacity as alpha */
    SDL_FPoint offset;
    SDL_FPoint parallaxDepth, parallaxOrigin; /* it is in its place when the view is centred on the origin */
    float parallaxScale;                      /* 0: 1 */

    /* Of tiles and IntGrids. */
    TileTable *tiles;
    TileGrid grid;
    SDL_Rect extent; /* the cells that it has, used or not */
    SDL_Point cellSize;
    bool hangsFromTop;   /* a tile of another size has its top left on the cell's; otherwise its bottom left */
    SDL_Point direction; /* of drawing along each axis: 1 or -1 */
    SDL_FRect reach;     /* what its tiles and their shapes can cover, from their cell's corner */

    /* If it has loose tiles, they are drawn in place of the grid. */
    TileTable *looseTable;
    ARRAY(LooseTile) looseTiles;
    ARRAY(LooseRun) runs;
    BoxTree runTree;

    /* Of objects and images. */
    int firstObject, objectCount;
    ARRAY(Decal) decals;
    BoxTree decalTree;
    bool repeatsX, repeatsY;

    /* Set once a game has it. */
    Solidity solidity;
    bool mayBeSolid;
    ARRAY(ObjectSolid) solids;
    BoxTree solidTree;
    int renderLayer; /* it is drawn beneath that one's sprites */
    uint32_t key;    /* of its changes, the same through reloads. 0: they cannot name it */
} LevelLayer;

/* Empty when zeroed. */
typedef struct Level {
    FB_Level facts;
    const char *kind;      /* "Tiled map" */
    SDL_Rect picturedArea; /* what its editor would export */
    Names levelNames;      /* of all in an LDtk project */

    ARRAY(LevelLayer) layers; /* from the bottom up */
    ARRAY(TileTable *) tables;
    SolidShapes shapes;

    ARRAY(Image *) images;  /* a use of each */
    ARRAY(Watch *) watches; /* likewise */
    Arena lent;             /* all that a game can point to: texts, properties and objects */
    Arena arena;
} Level;

void fb_free_level(Level *level);

/* Whether the watcher has seen one of its files change. */
bool fb_has_level_changed(const Level *level);

static inline bool fb_has_cells(const LevelLayer *layer)
{
    return layer->kind == LAYER_TILES || layer->kind == LAYER_INT_GRID;
}

/* `changes` may be NULL. */
static inline Cell fb_layer_cell(const LevelLayer *layer, const TileChanges *changes, int x, int y)
{
    Cell cell = fb_grid_cell_at(&layer->grid, x, y);
    if (changes && changes->blocks.count)
        fb_find_changed_cell(changes, layer->key, x, y, &cell);
    return cell;
}

/* In the world. */
static inline SDL_FRect fb_cell_box(const LevelLayer *layer, int x, int y)
{
    return (SDL_FRect){ layer->offset.x + (float)(x * layer->cellSize.x),
                        layer->offset.y + (float)(y * layer->cellSize.y), (float)layer->cellSize.x,
                        (float)layer->cellSize.y };
}

/* Where a tile's picture lies, from its cell's corner. */
static inline SDL_FRect fb_tile_box(const LevelLayer *layer, const Tile *tile, unsigned flip)
{
    SDL_FPoint size = flip & FB_FLIP_DIAGONAL ? (SDL_FPoint){ tile->size.y, tile->size.x } : tile->size;
    float top = layer->hangsFromTop ? 0 : (float)layer->cellSize.y - size.y;
    return (SDL_FRect){ tile->offset.x, tile->offset.y + top, size.x, size.y };
}

/* Makes the layer's reach take in that cell's tile, if it has such a tile. */
void fb_widen_reach(const Level *level, LevelLayer *layer, Cell cell);

/* The cells whose tiles may touch an area of the layer. */
SDL_Rect fb_cells_reaching(const LevelLayer *layer, SDL_FRect area);

/* Fills the map for the call below, which gives NULL if there is none. */
bool fb_number_level_objects(const FB_Level *level, IdMap *numbers);
const FB_LevelObject *fb_level_object_by_id(const FB_Level *level, const IdMap *numbers, const char *id);

/* Whatever their letter case, spaces, "_" and "-". */
bool fb_same_level_name(const char *a, const char *b);

/* By its name, its path, or the path of a group that it is in. */
bool fb_is_layer_named(const LevelLayer *layer, const char *name);

#endif
