/* Files that a test makes for itself. The folder, and the paths returned, go when the test ends. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "Support/test.h"

const char *scratch_folder(void);
const char *scratch_path(const char *name);

/* These make any folders in the name, and return the file's path. */
const char *write_bytes(const char *name, const void *bytes, size_t size);
const char *write_text(const char *name, const char *text);

/* A PNG from rows of 0xAARRGGBB. */
const char *write_png(const char *name, int width, int height, const uint32_t *pixels);

/* A PNG grid of cells. Each one's left half is white, and its right half is cell_color of its number. */
const char *write_sheet(const char *name, int cellWidth, int cellHeight, int columns, int rows);

/* As 0xRRGGBB. */
uint32_t cell_color(int cell);

/* SDL_GetPrefPath fails unless a test asks for this, so that none can write among the user's real files. */
void use_scratch_as_user_folder(void);
void withhold_user_folder(void *unused);

#endif
