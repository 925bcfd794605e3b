/* A sequence's events. An event is a Part of PART_EVENT, and the fields of its type are those of PART_EVENT_DATA. */
#ifndef FB_EDITOR_MODEL_EVENT_EDITS_H
#define FB_EDITOR_MODEL_EVENT_EDITS_H

#include "Editor/Model/parts.h"

/* With the fields of its type, at values to start from. Returns which event it is, or -1. */
int fb_add_event(Document *document, int sequence, const char *type, int frame);

/* What was set for the old type stays, as values for the game, so that changing back loses nothing. */
bool fb_set_event_type(Document *document, Part event, const char *type);

/* Whether the key means something to the engine, for an event of this type. */
bool fb_event_type_has_key(const char *type, const char *key);

typedef struct EventSpan {
    int first, last; /* the same, for a point */
    bool isRange;
} EventSpan;

/* Setting keeps it within the frames, and gives a moving hitbox a box for each. */
EventSpan fb_event_span(const Document *document, Part event);
bool fb_set_event_span(Document *document, Part event, EventSpan span);

#endif
