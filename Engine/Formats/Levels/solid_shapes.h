/* Cuts outlines into the few shapes that movement knows: boxes, and boxes with a sloping top or bottom. */
#ifndef FB_FORMATS_LEVELS_SOLID_SHAPES_H
#define FB_FORMATS_LEVELS_SOLID_SHAPES_H

#include "Core/memory.h"

#include <flipbook/level.h>

typedef enum SolidKind {
    SOLID_BOX,
    SOLID_FLOOR,  /* solid from its slope down to the box's bottom */
    SOLID_CEILING /* solid from its slope up to the box's top */
} SolidKind;

typedef struct SolidShape {
    SDL_FRect box;       /* the least that holds it */
    float leftY, rightY; /* where a slope meets the box's sides. They differ */
    SolidKind kind;
    bool oneWay;
} SolidShape;

typedef ARRAY(SolidShape) SolidShapes;

enum { MAX_OUTLINE_POINTS = 1024, MAX_SOLID_SHAPES = 500000 };

/* Adds an object's shape, with x and y swapped if it is `transposed`. An open line is the top of some ground. */
bool fb_add_object_shapes(SolidShapes *shapes, const FB_LevelObject *object, bool transposed, bool oneWay);

/* A cell of that size, with ground of those heights at its sides. Returns how many shapes that takes. */
int fb_slope_shapes(SDL_FPoint size, float left, float right, bool transposed, SolidShape shapes[2]);

/* From within a box, mirrored there, to where the box is. */
SolidShape fb_place_shape(SolidShape shape, SDL_FRect box, unsigned flip);

#endif
