/* The court, the hoop and the stands, which every scene shares. Positions are of feet, on the screen. */
#ifndef GAME_ARENA_H
#define GAME_ARENA_H

#include "game.h"

enum { LAYER_COURT, LAYER_SHADOWS, LAYER_PLAYERS, LAYER_FRONT };

/* Collision layers. The edges and the players are on the first, which is the default. */
enum { COLLIDES_AS_BODY = 1, COLLIDES_AS_BALL = 2 };

#define PLAYING_AREA ((SDL_FRect){ 8, 84, 268, 78 })
#define UNDER_THE_RIM ((SDL_FPoint){ 270, 124 })
#define RIM_HEIGHT 56.0F

bool RegisterEffects(FB_Engine *engine);

/* Adds the scenery and the solid edges. The objects named "net" and "crowd" can be animated. */
bool BuildArena(FB_Scene *scene);

/* With a shadow. */
FB_GameObject SpawnAthlete(FB_Scene *scene, const FB_CharacterClass *characterClass, const char *name,
                           SDL_FPoint position);

/* From the hoop, where 1 is the three-point line. */
float RangeOf(SDL_FPoint position);

#endif
