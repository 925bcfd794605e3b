#pragma once

#include <flipbook/flipbook.h>

#define TITLE "Foxglove"
enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 180 };
enum { GROUND = 1, HERO = 2, OTHERS = 4 }; /* collision layers */

/* The saved game. A level's scene plays with a copy, which is saved at the exit. Add new fields at the end. */
typedef struct Progress {
    char level[64]; /* its file. Empty before the first, and after the last */
    int32_t gems, hearts;
} Progress;

extern Progress saved;
extern const FB_CharacterClass Hero, Beetle, Gem, Lift, Exit;

void PlayLevel(FB_Engine *engine);
bool CreateMenus(FB_Engine *engine);
