/* A sequence's events. An event is a Part of PART_EVENT, and the fields of its type are those of PART_EVENT_DATA. */
#ifndef FB_EDITOR_MODEL_EVENT_EDITS_H
#define FB_EDITOR_MODEL_EVENT_EDITS_H

#include "Editor/Model/parts.h"

/* With the fields of its type, at values to start from. Returns which event it is, or -1. */
int fb_add_event(Document *document, int sequence, const char *type, int frame);

/* Swaps the old type's fields for the new one's. The game's own data stays. */
bool fb_set_event_type(Document *document, Part event, const char *type);

typedef struct EventSpan {
    int first, last; /* the same, for a point */
    bool isRange;
} EventSpan;

/* Setting keeps it within the frames, and gives a moving hitbox a box for each. */
EventSpan fb_event_span(const Document *document, Part event);
bool fb_set_event_span(Document *document, Part event, EventSpan span);

/* A hitbox on one of its frames, from that frame's pivot and unflipped, whichever way it is stored. */
SDL_FRect fb_event_box(Document *document, Part event, int frame);
bool fb_set_event_box(Document *document, Part event, int frame, SDL_FRect box);

/* A moving hitbox has a box for each frame. One that stops moving keeps its first. */
bool fb_is_box_moving(const Document *document, Part event);
bool fb_set_box_moving(Document *document, Part event, bool moving);

#endif
