/* What an engine holds, and how often it goes to its files. */
#ifndef TESTS_UNIT_ASSETS_HOLDINGS_H
#define TESTS_UNIT_ASSETS_HOLDINGS_H

#include "Scene/library.h"
#include "Support/stage.h"

Library *library_of(FB_Engine *engine);

/* As the overlay has it, until the next call. */
const char *holdings_of(FB_Engine *engine);

int image_count(FB_Engine *engine);
size_t page_bytes(FB_Engine *engine);
size_t texture_bytes(FB_Engine *engine);

/* It draws from textures, reads the scratch folder, and counts the files that it opens. */
FB_Engine *counting_engine(void);

/* Since the last call. */
int take_opens(void);

/* A scene that shows the image in its corner. */
FB_Scene *level_of(FB_Engine *engine, const char *image);

/* Red on the left and blue on the right, with a green first pixel. */
void write_halves(const char *name, int width, int height);

#endif
