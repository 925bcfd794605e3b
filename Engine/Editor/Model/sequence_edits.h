/* A document's sequences, by index. Frames count from 0 in stored order. */
#ifndef FB_EDITOR_MODEL_SEQUENCE_EDITS_H
#define FB_EDITOR_MODEL_SEQUENCE_EDITS_H

#include "Editor/Model/parts.h"

/* These return the new index, or -1. A name that is taken gets a number, and NULL is the sheet's id. */
int fb_add_sequence(Document *document, const char *name, int sheet, int startFrame, int frameCount);
int fb_duplicate_sequence(Document *document, int sequence);

/* The bank's own, and after them the animations that only its linked files have. */
int fb_count_sequences(const Document *document);

typedef enum FrameSource {
    FRAMES_RANGE,   /* startFrame and frameCount */
    FRAMES_CELLS,   /* cells of the sheet in any order */
    FRAMES_LISTED,  /* rectangles or images, one by one */
    FRAMES_BORROWED /* a linked file's, or another sequence's */
} FrameSource;

FrameSource fb_frame_source(const Document *document, int sequence);

/* 0 if a mistake leaves it unknown. */
int fb_sequence_length(Document *document, int sequence);

/* One of the sequences that it joins, which has more frames than it does; or NULL. */
const char *fb_outgrown_member(Document *document, int sequence);

/* -1 for a frame that is not a cell of the sequence's sheet. */
int fb_frame_cell(Document *document, int sequence, int frame);

/* As fb_replace_frames, in frame_edits.h. */
bool fb_set_sequence_range(Document *document, int sequence, int sheet, int startFrame, int frameCount);
bool fb_set_sequence_cells(Document *document, int sequence, int sheet, const int *cells, int cellCount);

/* In seconds, before speed. The first is that of frames without one of their own; setting it drops theirs. */
double fb_sequence_duration(Document *document, int sequence);
bool fb_set_sequence_duration(Document *document, int sequence, double seconds);
double fb_frame_duration(Document *document, int sequence, int frame);
bool fb_set_frame_duration(Document *document, int sequence, int frame, double seconds);

/* animsToBlock as a checklist, with "*" and "!name" understood. The name "*" is the box for all. */
bool fb_sequence_blocks(Document *document, int sequence, const char *name);
bool fb_set_sequence_blocks(Document *document, int sequence, const char *name, bool blocked);

#endif
