/* Reads one level of an LDtk project. What returns false here has listed an error. */
#ifndef FB_FORMATS_LEVELS_LDTK_H
#define FB_FORMATS_LEVELS_LDTK_H

#include "Formats/Levels/level_document.h"
#include "Formats/Levels/level_reader.h"

bool fb_is_ldtk_project(const LevelDocument *document);

/* By name or iid. NULL is the first. */
bool fb_read_ldtk_level(LevelReader *reader, const LevelDocument *project, const char *name);

/* The rest is for the files of this reader. */

typedef struct LdtkTileset {
    int uid;
    const char *name;
    Image *image;     /* NULL if it has none, or that could not be read */
    TileTable *tiles; /* once a layer has needed them */
    int side, spacing, padding, columns;
} LdtkTileset;

typedef struct LdtkReader {
    LevelReader *reader;
    const LevelDocument *project;
    const LevelDocument *document; /* that has the level */
    JsonAt defs;
    ARRAY(LdtkTileset) tilesets; /* those that have been asked for */
} LdtkReader;

/* Lists FB_GetError() there, and returns false. */
bool fb_fail_at_json(JsonAt at);

/* The item of a list of definitions that has this uid. Absent if there is none. */
JsonAt fb_find_ldtk_definition(const JsonAt *list, int uid);

/* Item `index` of a pair such as `px`. */
double fb_read_ldtk_pair(const JsonAt *owner, const char *key, int index, double fallback);

/*
 * The one whose uid is at that place, until the next call. A picture that cannot be read is an error if it is
 * `needed`, and otherwise a warning. NULL after an error.
 */
LdtkTileset *fb_load_ldtk_tileset(LdtkReader *ldtk, JsonAt uid, bool needed);
bool fb_cut_ldtk_tiles(LdtkReader *ldtk, LdtkTileset *tileset);

bool fb_read_ldtk_layer(LdtkReader *ldtk, const JsonAt *instance);
bool fb_read_ldtk_entities(LdtkReader *ldtk, const JsonAt *instance, LevelLayer *layer);

/* With its tags as properties that are true. Points are in the layer's cells; with no layer, in the level's. */
bool fb_read_ldtk_fields(LdtkReader *ldtk, const JsonAt *owner, const LevelLayer *layer, FB_Properties *properties);

#endif
