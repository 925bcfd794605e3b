/*
 * Aseprite numbers a tag's frames within its own sprite, even in a sheet that holds several sprites, or single tags.
 * Only the frames' names tell where in the sheet they have gone.
 */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_SHEET_TAGS_H
#define FB_FORMATS_IMPORT_ASEPRITE_SHEET_TAGS_H

#include "Formats/Import/timeline.h"

/* Sets the shifts of the tags, given a name for each of the timeline's frames. */
bool fb_place_sheet_tags(const Import *import, Timeline *timeline, const char *const *frameNames);

#endif
