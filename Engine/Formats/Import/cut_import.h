/* What becomes of a cut sheet: a spritesheet and a sequence in the bank, and a warning of what is in doubt. */
#ifndef FB_FORMATS_IMPORT_CUT_IMPORT_H
#define FB_FORMATS_IMPORT_CUT_IMPORT_H

#include "Formats/Import/importer.h"
#include "Formats/Import/sheet_cutting.h"

/* `image` is the path that the bank gives, and `name` the animation's. */
bool fb_import_cut(Import *import, const SheetCut *cut, const char *sheetId, const char *image, const char *name);

/* Each says nothing where there is nothing to say, and otherwise gives the option that settles it. */
void fb_warn_of_doubt(const Loader *loader, const char *path, const SheetCut *cut);
void fb_warn_of_background(const Loader *loader, const char *path, const SheetCut *cut);

/* Warns if the image was cut by a guess, though an atlas's file of its name lies beside it. False if memory ran out. */
bool fb_warn_of_atlas_beside(const Loader *loader, const char *path, const SheetCut *cut);

#endif
