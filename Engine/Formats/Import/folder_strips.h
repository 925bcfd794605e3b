/* Telling which of a folder's images are strips, each a whole animation, and which are single frames. */
#ifndef FB_FORMATS_IMPORT_FOLDER_STRIPS_H
#define FB_FORMATS_IMPORT_FOLDER_STRIPS_H

#include "Formats/Import/folder_images.h"

/* Sets `isStrip`, gives each strip its cut, and warns of what is in doubt. */
bool fb_find_strips(FolderImages *images);

#endif
