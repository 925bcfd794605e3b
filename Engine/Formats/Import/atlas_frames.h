/* The frames of an atlas that has no animations of its own, gathered to be grouped by their names. */
#ifndef FB_FORMATS_IMPORT_ATLAS_FRAMES_H
#define FB_FORMATS_IMPORT_ATLAS_FRAMES_H

#include "Formats/Import/plain_frames.h"

/* Empty when zeroed. */
typedef struct AtlasFrames {
    ARRAY(NamedFrame) list;
    Arena arena;
} AtlasFrames;

/* Copies the name, and takes the frame's reference even if it fails. A NULL fails, so calls can be nested unchecked. */
bool fb_add_atlas_frame(AtlasFrames *frames, const char *name, json_t *frame);

void fb_free_atlas_frames(AtlasFrames *frames);

#endif
