/* OpenGL with no display. */
#ifndef TESTS_SUPPORT_GPU_H
#define TESTS_SUPPORT_GPU_H

#include <SDL.h>

/* Until the test ends. Graphics drivers never free some of what they take; the other tests look for leaks of ours. */
void overlook_leaks(void);

/* It goes when the test ends. Without OpenGL the test does. */
SDL_Renderer *opengl_renderer(int width, int height);

/* Until the test ends, every renderer reports this as its largest texture. 0: their own limits. */
void limit_textures(int side);

#endif
