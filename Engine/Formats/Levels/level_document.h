/*
 * A level's file, parsed as XML or JSON. JSON's long lists of tiles would take a tree many times the level's own
 * memory, so they stay as text until they are wanted.
 */
#ifndef FB_FORMATS_LEVELS_LEVEL_DOCUMENT_H
#define FB_FORMATS_LEVELS_LEVEL_DOCUMENT_H

#include "Core/files.h"
#include "Formats/Json/json_reading.h"
#include "Formats/Xml/xml_parsing.h"

/* Empty when zeroed. */
typedef struct LevelDocument {
    const char *path;
    char *text;
    int length;
    XmlDocument *xml;
    JsonAt root; /* if it is not XML */
} LevelDocument;

/* The path, a found one, must outlast it. Lists an error if it fails. Close it either way. */
bool fb_open_level_document(LevelDocument *document, const Files *files, const char *path, Problems *problems);
void fb_close_level_document(LevelDocument *document);

/* What follows the "[" of a `data`, `intGridCsv`, `gridTiles` or `autoLayerTiles`. NULL if that is no list. */
const char *fb_long_list_text(const LevelDocument *document, JsonAt list);

#endif
