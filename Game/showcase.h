/* The game playing itself, by sending key events down the same path as a keyboard's. */
#ifndef GAME_SHOWCASE_H
#define GAME_SHOWCASE_H

#include <flipbook/flipbook.h>

enum { SHOWCASE_STEPS_PER_SECOND = 60, SHOWCASE_STEPS = 1080 };

/* Those that the script presses or releases before that step. */
void SendShowcaseKeys(FB_Engine *engine, int step);

/* From the title to the end of the script. Unless it is `watched` in a window, it runs as fast as it can. */
bool PlayShowcase(FB_Engine *engine, bool watched);

#endif
