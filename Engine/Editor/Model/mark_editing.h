/* Shared by the files that edit marks. */
#ifndef FB_EDITOR_MODEL_MARK_EDITING_H
#define FB_EDITOR_MODEL_MARK_EDITING_H

#include "Animation/Set/clip.h"
#include "Editor/Model/editing.h"
#include "Editor/Model/json_values.h"
#include "Editor/Model/marks.h"

/* drawings.c */

/* The sequence as the engine has it, until the document changes. NULL, with an error, if it has errors or no such
 * frame. */
const Clip *fb_clip_at(Document *document, FramePlace place);

/* All the frames of the drawing's facing, likewise. */
const Frame *fb_frames_at(Document *document, FramePlace place);

/* Its image and rectangle. The sequence must have no errors. A facing that is not drawn gets the first's. */
const FB_FrameData *fb_frame_data_at(Document *document, FramePlace place);

/* What a sequence, a variant or a box says that it faces. */
FB_Facing fb_facing_of(const json_t *json);

/* Spells facingRows out as variants, so that each facing has an object to hold what is its own. */
bool fb_separate_facings(Document *document, int sequence, json_t *json);

/* The variant with that facing, or else the sequence itself. */
json_t *fb_json_of_facing(json_t *sequence, FB_Facing facing);

/* marks.c: fails if the sequence has a value under the key, of which nothing was read, since that is the game's own. */
bool fb_check_key_is_free(const json_t *sequence, const char *key, int readCount);

/* box_edits.c */

/* A hitbox has its frames in the event and its boxes in the event's data. A hurtbox has both in one object. */
typedef struct BoxJson {
    json_t *range, *boxes;
} BoxJson;

/* Fills objects that are empty. */
bool fb_write_new_box(Document *document, BoxJson json, FramePlace place, int lastFrame, SDL_FRect box);
bool fb_write_box_range(BoxJson json, const FB_FrameEvent *range);

/* For a mark with a box on each frame. Those that come to other frames keep their places from the pivot. */
bool fb_set_span_of_boxes(Document *document, int sequence, Mark mark, EventSpan span);

/* borrowed_marks.c: gives a copy of a sequence that is made from another all the hurtboxes and events that it shows. */
bool fb_write_borrowed_marks(Document *document, int sequence, json_t *json);

/* event_edits.c. A length of 0 is not known. */
EventSpan fb_span_within(EventSpan span, int length);

/* Keeps it within the frames, and gives it a box for each if it has a list of them. */
bool fb_write_span(json_t *range, json_t *boxes, EventSpan old, EventSpan span, int length);

/* hurtbox_edits.c. NULL with an error. */
json_t *fb_edit_hurtbox(Edit *edit, int sequence, int hurtbox);

/* The edit's own list of them, which begins with any that are inherited. */
json_t *fb_edit_hurtboxes_named(Edit *edit, int sequence, const char *name);
bool fb_remove_hurtbox(Document *document, int sequence, int hurtbox);

/* section_edits.c */
bool fb_remove_section(Document *document, int sequence, int index);

#endif
