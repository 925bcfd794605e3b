#ifndef HERO_H
#define HERO_H

#include <flipbook/flipbook.h>

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 180, HORIZON = 76, MARGIN = 16 };

extern const FB_CharacterClass Hero;

#endif
