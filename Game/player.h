/* The characters that a person can play. Each subclasses the one before. */
#ifndef GAME_PLAYER_H
#define GAME_PLAYER_H

#include <flipbook/flipbook.h>

extern const FB_CharacterClass PlayerClass;  /* runs, taunts and crosses over */
extern const FB_CharacterClass ShooterClass; /* holds the ball, shoots it and lays it up */
extern const FB_CharacterClass StarClass;    /* has his own kit, and a spin move */

#endif
