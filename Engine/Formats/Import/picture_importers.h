/* The importers for files that hold pictures and rectangles, but no timing. */
#ifndef FB_FORMATS_IMPORT_PICTURE_IMPORTERS_H
#define FB_FORMATS_IMPORT_PICTURE_IMPORTERS_H

#include "Formats/Import/importer.h"

/* It takes any JSON with `frames`, so it is asked after Aseprite's, which has the same shape. */
extern const Importer fb_texture_packer_importer;

extern const Importer fb_anim_importer;
extern const Importer fb_folder_importer;

/* It takes any image, so it is asked after GIF's. */
extern const Importer fb_sheet_importer;

#endif
