/* The importers for other engines' files, and those that know a kind only to refuse it by name. */
#ifndef FB_FORMATS_IMPORT_FOREIGN_IMPORTERS_H
#define FB_FORMATS_IMPORT_FOREIGN_IMPORTERS_H

#include "Formats/Import/importer.h"

extern const Importer fb_sparrow_importer;
extern const Importer fb_libgdx_importer;
extern const Importer fb_godot_importer;

/* Each is asked before the importer that would misread it: the sheet image's, and Aseprite's and TexturePacker's. */
extern const Importer fb_apng_refuser;
extern const Importer fb_pixelorama_json_refuser;

extern const Importer fb_pixelorama_refuser;

#endif
