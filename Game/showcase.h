/* The game playing itself, by sending key events down the same path as a keyboard's. */
#ifndef GAME_SHOWCASE_H
#define GAME_SHOWCASE_H

#include <flipbook/flipbook.h>

/* From the title to the end of the script. Unless it is `watched` in a window, it runs as fast as it can. */
bool PlayShowcase(FB_Engine *engine, bool watched);

#endif
