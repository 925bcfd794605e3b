/* What a lap finds round it: files in the working folder, SDL with no devices, and a clock that only the walk moves. */
#ifndef PROOFS_WALK_SURROUNDINGS_H
#define PROOFS_WALK_SURROUNDINGS_H

#include "walk.h"

void set_up_surroundings(void);

/* Fails if any memory is left. */
void tear_down_surroundings(void);

/* The renderer of a game that has its own. */
SDL_Renderer *host_renderer(void);

/* FB_Run, with a player who quits after a few frames. */
bool run_briefly(FB_Engine *engine);

void write_files(void);

/* What an artist does while the game runs: saves another version of a file, or half of it, or removes it. */
void change_a_file(void);

/* Makes sure that the file's latest version is told from the one before, however coarse the disk's clock. */
void stamp_file(const char *path);

const char *any_image(void);
const char *any_animation_file(void);
const char *any_asset_root(void);
FB_AssetReader any_asset_reader(void);

/* As a bad value, a path that cannot be written. None leads out of the working folder. */
const char *any_path_to_write(const char *good);

#endif
