/* A court full of players, and how long a frame of them takes. */
#ifndef GAME_CROWD_H
#define GAME_CROWD_H

#include <flipbook/flipbook.h>

enum { MAX_CROWD = 1000000 };

/* Until the window closes or Escape is pressed. */
bool RunCrowd(FB_Engine *engine, int count);

#endif
