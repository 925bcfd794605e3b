/* The slow-motion replay of a basket. The match is saved after each step, and the replay restores those in turn. */
#ifndef GAME_INSTANT_REPLAY_H
#define GAME_INSTANT_REPLAY_H

#include <flipbook/flipbook.h>

FB_Scene *CreateReplayScene(FB_Engine *engine);

/* Both are called from the match's Update, with the number of its step, from 0. */
void KeepForReplay(FB_Scene *match, int step);
void ShowReplay(FB_Scene *match, int step);

#endif
