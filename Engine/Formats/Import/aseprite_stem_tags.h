/* Tags for the frames of a sheet that have none, made from their names: "bat 0" and "bat 1" are "bat". */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_STEM_TAGS_H
#define FB_FORMATS_IMPORT_ASEPRITE_STEM_TAGS_H

#include "Formats/Import/aseprite_named_tags.h"

/* Adds one for each sprite without a tag. A sheet with no tags at all gets `default` first, unless it is one sprite. */
bool fb_tag_untagged_sprites(ExportedSheet *sheet, const FrameRuns *runs);

#endif
