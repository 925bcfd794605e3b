/* Aseprite's own files, and the JSON that it exports beside a sheet. Docs/aseprite.md tells what arrives of them. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_H
#define FB_FORMATS_IMPORT_ASEPRITE_H

#include "Formats/Import/importer.h"

extern const Importer fb_aseprite_importer;

/* TexturePacker's JSON has the same shape, so this must be asked first. */
extern const Importer fb_aseprite_json_importer;

/* A found file's first frame, whole, for use as an image. The error begins with its path; warnings are listed. */
SDL_Surface *fb_read_aseprite_picture(const Files *files, const char *path, Problems *problems);

#endif
