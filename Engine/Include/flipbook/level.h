/*
 * A level from Tiled (.tmx, .tmj) or LDtk. A scene has at most one: it draws the tiles, stops bodies at the solid ones,
 * and makes Characters of the objects. Tiles are not GameObjects. Docs/levels.md has the rules.
 *
 * Names of types, layers and properties match whatever their letter case, spaces, "_" and "-". No text here is NULL,
 * and what is lent lasts, through hot reloads too, for as long as the scene has that level.
 */
#ifndef FLIPBOOK_LEVEL_H
#define FLIPBOOK_LEVEL_H

#include "character.h"

FB_BEGIN_DECLARATIONS

/* Makes some tiles solid, beside those that the file marks. It is for those that match all of the first three. */
typedef struct FB_SolidDef {
    const char *levelLayer; /* NULL: any. Of an object layer, the objects' shapes are solid */
    const char *type;       /* a type, a tag, an IntGrid value's name or a property that is true. NULL: any */
    int id;                 /* as FB_Tile has it. 0: any */

    uint32_t layers;             /* the collision layers that they are on. 0: the first */
    bool oneWay;                 /* solid only from above */
    float slopeLeft, slopeRight; /* the ground's height above the cell's bottom, at each edge. Both 0: no slope */
    bool ceiling;                /* the slope hangs from the cell's top */
    bool passable;               /* they are not solid, whatever the file says */
} FB_SolidDef;

typedef struct FB_LevelDef {
    const char *file;  /* under the asset root */
    const char *level; /* of an LDtk project, by name or iid. NULL: its first */

    /* An object becomes a Character of the class that its type names: FB_ARRAY(FB_CharacterClass *, &Hero, &Coin) */
    const FB_CharacterClass *const *classes;
    int classCount;
    const char *const *otherTypes; /* that the game only looks up. Any other type is a warning */

    const FB_SolidDef *solids; /* the first that matches counts */
    int solidCount;
    const char *const *foreground; /* the layers that cover the Characters. NULL: those above the objects */
} FB_LevelDef;

/* It replaces the level that the scene had, and destroys that one's Characters. A wrong file changes nothing. */
bool FB_LoadLevel(FB_Scene *scene, const FB_LevelDef *def);

typedef struct FB_Properties {
    const struct FB_Property *items;
    int count;
} FB_Properties;

/* A custom property of Tiled, or a field of LDtk. What it does not have is zero. */
typedef struct FB_Property {
    const char *name;
    const char *text; /* any single value, as text. Of a reference, the object's id */
    double number;    /* 1 for true */
    SDL_Color color;
    SDL_FPoint point;                    /* the middle of its cell, in the world */
    const struct FB_LevelObject *object; /* that it refers to, if that is in this level */
    FB_Properties members;               /* of a class or a list */
} FB_Property;

/* NULL if there is none. */
const FB_Property *FB_FindProperty(FB_Properties properties, const char *name);
double FB_GetPropertyNumber(FB_Properties properties, const char *name, double fallback);
const char *FB_GetPropertyText(FB_Properties properties, const char *name, const char *fallback);

/* An object of Tiled, or an entity of LDtk, as the file has it. */
typedef struct FB_LevelObject {
    const char *id; /* the editor's, which stays the same through edits */
    const char *name;
    const char *type;
    const char *layer;
    SDL_FPoint position; /* the point that the editor gives, in the world */
    SDL_FRect box;       /* before the rotation, which is about the position */
    float rotation;
    SDL_RendererFlip flip;
    bool hidden;              /* in the editor. It becomes a Character all the same */
    const SDL_FPoint *points; /* of a line, polygon or ellipse, in the world. A closed shape ends where it began */
    int pointCount;
    FB_Properties properties; /* with those of its template and its tile */
} FB_LevelObject;

typedef struct FB_Level {
    const char *name;
    SDL_FRect bounds;
    SDL_FPoint tileSize;
    SDL_Color background; /* it is drawn if the scene has none of its own */
    FB_Properties properties;
    const FB_LevelObject *objects; /* from the bottom layer up */
    int objectCount;
} FB_Level;

/* NULL if the scene has none. */
const FB_Level *FB_GetLevel(FB_Scene *scene);

/* The first with that id or name, or else of that type, or else NULL. */
const FB_LevelObject *FB_FindLevelObject(FB_Scene *scene, const char *name);

/* From a Character to what it was made of, in its Init too, and back. NULL, or a null handle, if there is none. */
const FB_LevelObject *FB_GetLevelObject(FB_GameObject character);
FB_GameObject FB_GetLevelCharacter(FB_Scene *scene, const FB_LevelObject *object);

/* Swaps x and y, before any SDL_FLIP_HORIZONTAL or SDL_FLIP_VERTICAL. With one of those, it is a quarter turn. */
enum { FB_FLIP_DIAGONAL = 4 };

typedef struct FB_Tile {
    int id;           /* 0: none. Tiled's global id, an IntGrid's value, or LDtk's tile id plus 1 */
    unsigned flip;    /* SDL_RendererFlip's bits, and FB_FLIP_DIAGONAL */
    const char *type; /* or the IntGrid value's name */
    FB_Properties properties;
    SDL_FRect box; /* its cell, in the world */
    bool solid;
} FB_Tile;

/* The tile at a point of the world. With no layer, the topmost that is solid, or else the topmost. */
FB_Tile FB_GetTile(FB_Scene *scene, const char *layer, SDL_FPoint point);

/* Changes how that cell looks and what it stops. `id` and `flip` are as FB_Tile has them. A restore takes it back. */
bool FB_SetTile(FB_Scene *scene, const char *layer, SDL_FPoint point, int id, unsigned flip);

FB_END_DECLARATIONS

#endif
