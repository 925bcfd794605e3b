/* What shows of a layer within an area, in the order to draw it. A scene and `flipbook render` both draw from this. */
#ifndef FB_FORMATS_LEVELS_LEVEL_PICTURES_H
#define FB_FORMATS_LEVELS_LEVEL_PICTURES_H

#include "Formats/Levels/level.h"

/* A cutout that is flipped, stretched over `box`, and then turned about `pivot`. Places are the layer's own. */
typedef struct LevelPicture {
    const Cutout *cutout;
    SDL_FRect box;
    unsigned flip;
    Uint8 alpha;
    float rotation;
    SDL_FPoint pivot;
} LevelPicture;

typedef struct PictureWalk {
    SDL_FRect area;
    int64_t milliseconds;       /* for animated tiles */
    const TileChanges *changes; /* may be NULL */
    const bool *skippedObjects; /* by index. May be NULL */
    void (*Draw)(void *canvas, const LevelPicture *picture);
    void *canvas;
} PictureWalk;

void fb_walk_pictures(const LevelLayer *layer, const PictureWalk *walk);

bool fb_add_loose_tile(LevelLayer *layer, SDL_Point at, Cell cell, Uint8 alpha);

/* After its last loose tile and decal. */
bool fb_index_pictures(LevelLayer *layer);

#endif
