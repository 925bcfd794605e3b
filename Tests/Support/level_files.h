/* Small levels for tests, written with 'single quotes' as in banks.h. */
#ifndef TESTS_SUPPORT_LEVEL_FILES_H
#define TESTS_SUPPORT_LEVEL_FILES_H

#include "Support/artwork.h"
#include "Support/stage.h"

/* tiles.png has four tiles of 2x2 pixels: 1 reads "RG/BW", and 2, 3 and 4 are red, green and blue. */
#define TILESET(contents) \
    "<tileset firstgid='1' name='t' tilewidth='2' tileheight='2'><image source='tiles.png'/>" contents "</tileset>\n"
#define MAP(columns, rows, contents) \
    "<map width='" #columns "' height='" #rows "' tilewidth='2' tileheight='2'>\n" contents "</map>"
#define LAYER(name, columns, rows, csv) \
    "<layer name='" name "' width='" #columns "' height='" #rows "'><data encoding='csv'>" csv "</data></layer>\n"
#define PROPERTY(name, value) "<properties><property name='" name "' value='" value "'/></properties>"

/* A project whose one level, "A", is 4x2 pixels. Its IntGrid has the values "wall" and "ledge"; tile 2 is "Hot". */
#define LDTK_DEFS                                                                                                 \
    "'jsonVersion': '1.5.3', 'defs': {'tilesets': [{'uid': 1, 'identifier': 't', 'relPath': 'tiles.png',"         \
    " 'tileGridSize': 2, 'enumTags': [{'enumValueId': 'Hot', 'tileIds': [1]}]}], 'layers': [{'uid': 5,"           \
    " 'intGridValues': [{'value': 1, 'identifier': 'wall', 'groupUid': 1}, {'value': 2, 'identifier': 'ledge'}]," \
    " 'intGridValuesGroups': [{'uid': 1, 'identifier': 'rock'}]}]}"
#define LDTK_LEVEL(name, layers) "{'identifier': '" name "', 'pxWid': 4, 'pxHei': 2, 'layerInstances': [" layers "]}"
#define LDTK(layers) "{" LDTK_DEFS ", 'levels': [" LDTK_LEVEL("A", layers) "]}"
#define LDTK_LAYER(name, type, keys)                                                                \
    "{'__identifier': '" name "', '__type': '" type "', '__gridSize': 2, '__cWid': 2, '__cHei': 1," \
    " '__tilesetDefUid': 1, 'layerDefUid': 5, " keys "}"

/* Also writes tiles.png, if it is not there yet. The file is new, as when an editor saves. */
void write_level(const char *name, const char *text);

/* Writes level.tmx, whatever the text is, and loads it into a new engine's scene. */
FB_Scene *scene_of_level(const char *text, FB_LevelDef def);
#define LEVEL(text, ...) scene_of_level(text, (FB_LevelDef){ __VA_ARGS__ })

/* What `flipbook render` draws of it, as in imported.h. A scene must draw the same. */
const char *picture_of_level(const char *text);

/* What `flipbook check` prints for it. */
const char *problems_of_level(const char *text);

/* The solid shapes in a box: "box 0,0 2,2; floor 2,0 4,2 2-0 one-way on 4". */
const char *solids_in(FB_Scene *scene, SDL_FRect box);
#define assert_solids(scene, expected) \
    assert_string_equal(solids_in(scene, (SDL_FRect){ -99, -99, 999, 999 }), expected)

#endif
