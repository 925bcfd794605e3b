/* The solid shapes of a scene's level, for moving and casting. It costs what the area holds, in a level of any size. */
#ifndef FB_SCENE_LEVELS_TILE_SOLIDS_H
#define FB_SCENE_LEVELS_TILE_SOLIDS_H

#include "Formats/Levels/solid_shapes.h"
#include "Scene/Collision/broad_phase.h"

/* In the world, with flips worked in. Neighbours are not joined, and a tile may be several. */
typedef struct TileSolid {
    Bounds bounds;
    SolidKind kind; /* a box, or a box that is solid only below (a floor) or above (a ceiling) a straight slope */
    float leftY,
        rightY;      /* of a slope: its y at bounds.left and at bounds.right. They differ, and are within the bounds */
    bool oneWay;     /* solid only from above */
    uint32_t layers; /* the collision layers that it is on */

    /* With these, FB_GetTile gives its tile. The name is NULL if it is an object's shape. */
    const char *layerName;
    SDL_FPoint cellCenter;
} TileSolid;

typedef ARRAY(TileSolid) TileSolids;

/*
 * Appends those on any of those layers whose bounds overlap or touch the area: from the level's bottom layer up, and
 * row by row. With no level it returns at once. False if memory ran out.
 */
bool fb_list_tile_solids(const FB_Scene *scene, Bounds area, uint32_t mask, TileSolids *solids);

#endif
