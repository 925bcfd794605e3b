/* A build for the web knows a saved game by this, and keeps it in the browser's storage. */
#ifndef FB_APP_SAVED_GAME_H
#define FB_APP_SAVED_GAME_H

#define SAVED_GAME_EXTENSION ".save"

#endif
