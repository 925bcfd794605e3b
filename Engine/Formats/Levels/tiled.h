/* Reads Tiled's maps, with their tilesets and templates. What returns false here has listed an error. */
#ifndef FB_FORMATS_LEVELS_TILED_H
#define FB_FORMATS_LEVELS_TILED_H

#include "Formats/Levels/level_reader.h"
#include "Formats/Levels/tiled_nodes.h"

bool fb_is_tiled_map(const LevelDocument *document);
bool fb_read_tiled_map(LevelReader *reader, const LevelDocument *document);

/* The rest is for the files of this reader. */

/* For `return NODE_ERROR(...)`. */
#define NODE_ERROR(node, ...) (fb_set_error(__VA_ARGS__), fb_fail_at_node(node), false)
#define NODE_WARNING(node, ...) (fb_set_error(__VA_ARGS__), fb_warn_at_node(node))

typedef struct Tileset {
    const char *name;
    const char *path; /* NULL if it is within the map */
    int firstId;
    SDL_FPoint offset;
    SDL_FPoint objectAnchor; /* the point of a tile object that is at its position, as fractions */
    bool keepsAspect;
} Tileset;

typedef enum Outline { OUTLINE_BOX, OUTLINE_ELLIPSE, OUTLINE_POLYGON, OUTLINE_LINE } Outline;

/* An object as it is written, which a template can begin and an instance finish. */
typedef struct ObjectDraft {
    const char *name, *type;
    SDL_FPoint size;
    float rotation, opacity;
    bool visible;
    Cell cell;
    Outline outline;
    const SDL_FPoint *points; /* from its position */
    int pointCount;
    FB_Properties properties;
} ObjectDraft;

typedef struct TiledReader {
    LevelReader *reader;
    SDL_Point cellSize, direction;
    bool infinite;
    SDL_FPoint parallaxOrigin;
    TileTable *tiles;
    ARRAY(Tileset) tilesets; /* by their first ids */
    ARRAY(ObjectDraft) templates;
    IdMap templateNumbers;
    Arena scratch;
} TiledReader;

/* A `tileset` of the map, in it or in a file of its own. */
bool fb_read_tileset(TiledReader *tiled, const Node *node);

/* The first id of the tileset that a template names, which is read now if the map lacks it. 0 if that fails. */
int fb_share_tileset(TiledReader *tiled, const Node *node);
const Tileset *fb_tileset_of(const TiledReader *tiled, int id);

/* Parts a global id from its flags, and moves it by `shift`. Sets the error, and lists nothing. */
bool fb_cell_from_global_id(const TiledReader *tiled, uint32_t globalId, int shift, Cell *cell);

/* The image of a tileset, a tile or a layer. NULL is no failure: it may have none. */
bool fb_read_tiled_image(TiledReader *tiled, const Node *owner, Image **image);

bool fb_read_tiled_cells(TiledReader *tiled, const Node *node, LevelLayer *layer);
bool fb_read_tiled_objects(TiledReader *tiled, const Node *node, LevelLayer *layer);

/* A tile's shape takes no tile of its own, since tilesets are still being read. */
bool fb_read_object_draft(TiledReader *tiled, const Node *node, bool takesTile, ObjectDraft *draft);

/* Those that are drawn on a tile in Tiled's collision editor. */
bool fb_read_tile_shapes(TiledReader *tiled, const Node *group, Tile *tile);

bool fb_read_tiled_properties(TiledReader *tiled, const Node *owner, FB_Properties inherited,
                              FB_Properties *properties);
bool fb_read_tiled_property_list(TiledReader *tiled, NodeList list, FB_Properties inherited, FB_Properties *properties);

/* It is `class` in some versions. The text is the level's own, or the fallback. */
const char *fb_read_tiled_type(TiledReader *tiled, const Node *node, const char *fallback);
SDL_Color fb_read_tiled_color(const Node *node, const char *name, SDL_Color fallback);
float fb_read_tiled_place(const Node *node, const char *name, float fallback);

#endif
