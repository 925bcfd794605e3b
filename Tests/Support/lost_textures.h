/* Losing the render device, which only Direct3D and Android really do. */
#ifndef TESTS_SUPPORT_LOST_TEXTURES_H
#define TESTS_SUPPORT_LOST_TEXTURES_H

#include <SDL.h>
#include <stdbool.h>

/* Only textures that are made while it is on can be lost. */
void track_textures(bool on);

/* For the program's own SDL_CreateTexture, which must hand over each result. Returns it. */
SDL_Texture *track_texture(SDL_Texture *texture);

/* Paints them all magenta, or only the targets. The caller sends SDL's event. */
void spoil_textures(bool onlyTargets);

/* Those that were there when all were spoiled, and have not been destroyed since. */
int lost_texture_count(void);

/* The longest side of any that is being tracked. */
int longest_texture_side(void);

#endif
