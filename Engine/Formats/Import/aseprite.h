/* Aseprite's own files. Docs/aseprite.md tells what arrives of them. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_H
#define FB_FORMATS_IMPORT_ASEPRITE_H

#include "Formats/Import/importer.h"

/* A found file's first frame, whole, for use as an image. The error begins with its path; warnings are listed. */
SDL_Surface *fb_read_aseprite_picture(const Files *files, const char *path, Problems *problems);

#endif
