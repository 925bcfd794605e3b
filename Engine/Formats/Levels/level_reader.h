/* What the readers of Tiled and LDtk files share. Whatever fails here has set the error, and listed nothing. */
#ifndef FB_FORMATS_LEVELS_LEVEL_READER_H
#define FB_FORMATS_LEVELS_LEVEL_READER_H

#include "Formats/Json/json_reading.h"
#include "Formats/Levels/level.h"

enum {
    MAX_LEVEL_BYTES = 256 << 20,
    MAX_LEVEL_LAYERS = 1024,
    MAX_LEVEL_FILES = 10000,
    MAX_TILE_ID = 1000000,
    MAX_TILE_SIDE = 4096,
    MAX_PROPERTIES = 1000,    /* of one thing */
    MAX_LEVEL_PLACE = 1 << 24 /* in pixels from 0, 0: floats hold every whole one up to here */
};

typedef struct LevelReader {
    Level *level;
    ImageStore *store;
    Problems *problems;
    const char *file;

    int64_t bytes; /* that the level has claimed */
    ARRAY(FB_LevelObject) objects;
    ARRAY(FB_Property *) references;
    IdMap imageNumbers;
    Names watchedPaths;
} LevelReader;

/* Counts memory, or work of that size, against the limit before it is taken. */
bool fb_claim_level_bytes(LevelReader *reader, int64_t count, size_t size);

/* Reading goes on after an error, to list them all, but not once a limit is passed. */
static inline bool fb_can_read_on(const LevelReader *reader)
{
    return reader->bytes <= MAX_LEVEL_BYTES && reader->problems->errorCount < MAX_LISTED_PROBLEMS;
}

/* A copy that a game may keep. "" if memory ran out. */
const char *fb_keep_level_text(LevelReader *reader, const char *text);

/* Finds a file that another names, and watches it, even if it is missing. The path lasts as long as the reader. */
const char *fb_find_level_file(LevelReader *reader, const char *name, const char *referrer);
const char *fb_watch_level_file(LevelReader *reader, const char *path);

/* An image or an .aseprite file. The level holds it. */
Image *fb_load_level_image(LevelReader *reader, const char *name, const char *referrer, uint32_t colorKey);

/* Visible and untinted. It stays where it is until the next is added. */
LevelLayer *fb_add_level_layer(LevelReader *reader, LayerKind kind, const char *name);
bool fb_open_layer_cells(LevelReader *reader, LevelLayer *layer, SDL_Rect extent, SDL_Point cellSize);

TileTable *fb_add_tile_table(LevelReader *reader);

/* Of that part of an image, or with none, of no picture. It goes in the table, if one is given. */
Tile *fb_add_tile(LevelReader *reader, TileTable *table, int id, Image *image, SDL_Rect rect);

/* To the latest layer. */
bool fb_add_level_object(LevelReader *reader, FB_LevelObject object);

/* "#rrggbb" or "#aarrggbb", with or without the "#". Sets no error. */
bool fb_parse_level_color(const char *text, SDL_Color *color);

/* Room for that many, and for those that fb_inherit_properties will add. The count starts at 0. */
bool fb_begin_properties(LevelReader *reader, int count, FB_Properties inherited, FB_Properties *properties);
FB_Property *fb_add_property(LevelReader *reader, FB_Properties *properties, const char *name);
void fb_inherit_properties(FB_Properties *properties, FB_Properties inherited);

/* Gives it the text, and the number or colour that this spells. */
void fb_set_property_text(LevelReader *reader, FB_Property *property, const char *text);

/* A value of any kind: an object's or a list's become members. */
bool fb_set_property_json(LevelReader *reader, FB_Property *property, json_t *value);

/* Its text is an object's id. */
bool fb_note_reference(LevelReader *reader, FB_Property *property);

#endif
