/*
 * Changing which frames a sequence has. Durations, events, boxes, motion, sockets and sections stay with their drawing,
 * in every facing, and so do the frames of any sequence that is made from this one.
 */
#ifndef FB_EDITOR_MODEL_FRAME_EDITS_H
#define FB_EDITOR_MODEL_FRAME_EDITS_H

#include "Editor/Model/marks.h"
#include "Editor/Model/sequence_edits.h"

#include <jansson.h>

/* Some of a sequence's frames, in rising order. */
typedef struct ChosenFrames {
    int sequence;
    const int *frames;
    int count;
} ChosenFrames;

/* `before` is a frame as they are numbered now, or the length for the end. */
bool fb_move_frames(Document *document, ChosenFrames choice, int before);

/* The copies follow the last of them. */
bool fb_duplicate_frames(Document *document, ChosenFrames choice);
bool fb_reverse_frames(Document *document, ChosenFrames choice);
bool fb_delete_frames(Document *document, ChosenFrames choice);
bool fb_set_duration_of_frames(Document *document, ChosenFrames choice, double seconds);

/* For pasting within the same document. The caller gets the reference. */
json_t *fb_copy_of_frames(Document *document, ChosenFrames choice);
int fb_count_copied_frames(const json_t *copied);

/* A frame that is put in the middle of a range, such as a hitbox or a section, joins it. */
bool fb_paste_frames(Document *document, int sequence, int before, const json_t *copied);

/* Adds only their boxes and events, to the frames from `first` on. */
bool fb_paste_marks(Document *document, int sequence, int first, const json_t *copied);

/* A sheet's cells, or its pictures if it has those, in any order. */
typedef struct SheetFrames {
    int sheet;
    const int *numbers;
    int count;
} SheetFrames;

/* Other facings get the cells that lie as theirs do, and it is refused if there are none such. */
bool fb_insert_frames(Document *document, int sequence, int before, SheetFrames frames);
bool fb_insert_image(Document *document, int sequence, int before, const char *file);

/* A drawing that stays keeps what it had. One that takes the place of another takes what that had. */
bool fb_replace_frames(Document *document, int sequence, SheetFrames frames);

/* Under a frame's lowest pixels, in the middle of its lowest quarter, from its top-left corner. */
bool fb_find_feet(Document *document, FramePlace place, SDL_FPoint *feet);

/* Puts each frame's pivot there. */
bool fb_stand_on_feet(Document *document, int sequence);

#endif
