/* Making sequences with facings, or from a sheet's pictures. These return the new index, or -1. */
#ifndef FB_EDITOR_MODEL_NEW_SEQUENCES_H
#define FB_EDITOR_MODEL_NEW_SEQUENCES_H

#include "Animation/Set/facing.h"
#include "Editor/Model/frame_edits.h"

/* The frames are the first facing's, and each next one's are a row further down, or a column further across. */
typedef struct FacingLines {
    const FB_Facing *facings;
    int count;
    bool areColumns;
} FacingLines;

int fb_make_sequence(Document *document, const char *name, SheetFrames frames, FacingLines lines);

/* Animations' names, by the way that each faces. The rest are NULL. */
typedef struct FacingNames {
    const char *names[FACING_COUNT];
} FacingNames;

/* The new sequence is made `from` them, so they stay, and it follows them. */
int fb_join_sequences(Document *document, const char *name, const FacingNames *members);

#endif
