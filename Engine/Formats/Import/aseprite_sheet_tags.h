/*
 * Aseprite numbers a tag's frames within its own sprite, even in a sheet that holds several sprites or single tags, or
 * that lacks the empty frames. Only the frames' names tell where in the sheet they have gone.
 */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_SHEET_TAGS_H
#define FB_FORMATS_IMPORT_ASEPRITE_SHEET_TAGS_H

#include "Formats/Import/aseprite_sheet.h"

/* Sets the tags' shifts, and adds frames where some were dropped. A sheet without tags gets them from its names. */
bool fb_place_sheet_tags(ExportedSheet *sheet);

#endif
