/* One frame of a TexturePacker atlas. */
#ifndef FB_FORMATS_IMPORT_PACKED_FRAME_H
#define FB_FORMATS_IMPORT_PACKED_FRAME_H

#include "Formats/Import/importer.h"

/* The frame as a bank has it. NULL, with an error listed, if none can be made. The sheet may be NULL. */
json_t *fb_read_packed_frame(Import *import, JsonAt entry, const char *sheetId);

/* Gives a bank's frame its untrimmed size and the place of its pixels in that, unless they fill it. */
bool fb_set_frame_trim(json_t *frame, SDL_Rect upright, SDL_Point size);

#endif
