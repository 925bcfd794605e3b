/* Proves the game can be rolled back: whatever it keeps outside its scenes, or takes from a clock, is found out. */
#ifndef GAME_SYNC_TEST_H
#define GAME_SYNC_TEST_H

#include <flipbook/flipbook.h>

enum { MAX_SYNC_DEPTH = 600, SYNC_REPORT_CAPACITY = 2048 };

/*
 * Plays the showcase. After each step it goes back `depth` steps, or to where the scene became the active one, plays
 * them again and compares. The report gives what was done, or the first difference.
 */
bool RunSyncTest(FB_Engine *engine, int depth, char report[SYNC_REPORT_CAPACITY]);

#endif
