/*
 * Looking at what an importer made of a file. Small pictures are written as text: rows between slashes, with R, G, B,
 * W and K for red, green, blue, white and black, "." for clear and "?" for any other colour.
 */
#ifndef TESTS_SUPPORT_IMPORTED_H
#define TESTS_SUPPORT_IMPORTED_H

#include "Formats/Bank/bank.h"
#include "Support/scratch.h"

SDL_Color color_of_letter(char letter);
SDL_Point size_of_picture(const char *picture);

/* NULL, with FB_GetError() set, if it is refused. Warnings are logged. It goes when the test ends. */
const Bank *try_import(FB_AnimationFile file);
const Bank *must_import(const char *path);

/* Of a sequence's untrimmed frame, where the frames have `srcRect`s. The colour is 0xRRGGBBAA. */
const char *imported_picture(const Bank *bank, const char *sequence, int frame);
uint32_t imported_color(const Bank *bank, const char *sequence, int frame, SDL_Point at);

/* One of a sequence's keys as compact JSON with single quotes, or "" if it is absent. */
const char *imported_key(const Bank *bank, const char *sequence, const char *key);

/* The sequences' names, with spaces between. */
const char *imported_names(const Bank *bank);

#endif
