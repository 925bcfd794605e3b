/* Finding the image that goes with a data file. The name that an exporter wrote is often out of date, or absolute. */
#ifndef FB_FORMATS_IMPORT_COMPANION_IMAGE_H
#define FB_FORMATS_IMPORT_COMPANION_IMAGE_H

#include "Formats/Import/importer.h"

/*
 * A name that finds the image from `dataPath`, to be freed. It tries `stated`, which may be NULL, and its last part;
 * then, if `mayGuess`, a PNG named as the data file is. The error lists what was tried.
 */
char *fb_find_companion_image(const Loader *loader, const char *dataPath, const char *stated, bool mayGuess);

/* Watches and reads the file that a name finds from the imported one. The bytes are to be freed. */
void *fb_load_companion(const Import *import, const char *name, size_t *size);

/* The same, decoded, for an importer that needs the pixels. */
SDL_Surface *fb_read_companion_image(const Import *import, const char *name);

/* The same for its size alone. */
bool fb_measure_companion_image(const Import *import, const char *name, SDL_Point *size);

#endif
