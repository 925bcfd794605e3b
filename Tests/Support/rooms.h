/* Levels to move about in, drawn as text, with tiles of 16 pixels. */
#ifndef TESTS_SUPPORT_ROOMS_H
#define TESTS_SUPPORT_ROOMS_H

#include "Support/stage.h"

enum { ROOM_TILE = 16 };

/*
 * #  a block        =  a one-way ledge     _  a step, 3 high
 * /  rises 16       `  falls 16            (  and  )  the same, but one-way
 * ab rise 8 each    cd fall 8 each         <  and  >  ceilings, lowest on the right and on the left
 * s  rises 16 in its left quarter          z  falls 16 in its right quarter
 */
#define ROOM_SYMBOLS "#=_/`()abcd<>sz"

/* The rows end with NULL. The top-left corner is at `origin`. */
void load_room(FB_Scene *scene, const char *const *rows, SDL_Point origin);
FB_Scene *scene_of_room(const char *const *rows);
#define ROOM(...) scene_of_room(FB_LIST(__VA_ARGS__))

/* How deep a box is in a tile of that symbol, whose corner is at 0, 0. Not positive if it is clear. */
double depth_in_room_tile(char symbol, double left, double top, double right, double bottom);

/* 8 wide and 12 tall, with its position between its feet. */
#define BODY(scene, x, y, ...)         \
    SPAWN(scene, .position = { x, y }, \
          .collision = &(FB_CollisionDef){ .box = { -4, -12, 8, 12 }, .body = true, __VA_ARGS__ })
#define BLOCK(scene, ...) SPAWN(scene, .collision = &(FB_CollisionDef){ __VA_ARGS__ })

#endif
