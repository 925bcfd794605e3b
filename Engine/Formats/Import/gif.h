/* Animated GIFs, composited and timed as browsers play them. */
#ifndef FB_FORMATS_IMPORT_GIF_H
#define FB_FORMATS_IMPORT_GIF_H

#include "Formats/Import/importer.h"

extern const Importer fb_gif_importer;

#endif
