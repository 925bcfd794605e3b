/*
 * Marks are what lies on a sequence's frames: events, hurtboxes, sections, sockets, the pivot and the motion. They are
 * read as the flat bank has them, so those of a linked file are there too, and the first edit of one amends it.
 *
 * Places are in pixels from the frame's pivot, before any mirroring.
 */
#ifndef FB_EDITOR_MODEL_MARKS_H
#define FB_EDITOR_MODEL_MARKS_H

#include "Editor/Model/event_edits.h"

#include <flipbook/animation_set.h>

typedef enum MarkKind {
    MARK_NONE,
    MARK_PIVOT,
    MARK_MOTION,
    MARK_SOCKET, /* numbered within its facing */
    MARK_SECTION,
    MARK_HURTBOX,
    MARK_EVENT,          /* a PART_EVENT, which a hitbox is too */
    MARK_INHERITED_EVENT /* of a linked file or of another sequence, and only to be changed there */
} MarkKind;

typedef struct Mark {
    MarkKind kind;
    int index;
} Mark;

static inline bool fb_same_mark(Mark a, Mark b)
{
    return a.kind == b.kind && a.index == b.index;
}

/* One drawing: a frame of a sequence, as it shows in a facing. */
typedef struct FramePlace {
    int sequence;
    FB_Facing facing;
    int frame;
} FramePlace;

/* How far a change to a box or a socket goes. To carry is to reach the next frames, up to one where it differed. */
typedef enum Reach { REACH_CARRY, REACH_ONE_FRAME, REACH_ALL_FRAMES } Reach;

/* marks.c, for sections, hurtboxes and events. */

int fb_count_marks(const Document *document, int sequence, MarkKind kind);

/* Its frames, its boxes and its facing. The type of a hurtbox is its name. Without a type, there is no such mark. */
FB_FrameEvent fb_read_mark(const Document *document, int sequence, Mark mark);
bool fb_is_box_mark(const Document *document, int sequence, Mark mark);
EventSpan fb_mark_span(const Document *document, int sequence, Mark mark);
bool fb_set_mark_span(Document *document, int sequence, Mark mark, EventSpan span);
bool fb_remove_mark(Document *document, int sequence, Mark mark);

/* box_edits.c and hurtbox_edits.c. Those that add return the index, or -1. */

/* From the drawing's frame to `lastFrame`. Where the sequence has several facings, it is for this one alone. */
int fb_add_hitbox(Document *document, FramePlace place, int lastFrame, SDL_FRect box);
int fb_add_hurtbox(Document *document, FramePlace place, int lastFrame, SDL_FRect box, const char *name);

/* On a frame outside its span, a box is as on the nearest within. Setting it there makes the span reach that far. */
SDL_FRect fb_mark_box(Document *document, FramePlace place, Mark mark);
bool fb_set_mark_box(Document *document, FramePlace place, Mark mark, SDL_FRect box, Reach reach);

/* Makes it one box, as on this frame, that follows the pivot and not the drawings. */
bool fb_fix_box_to_pivot(Document *document, FramePlace place, Mark mark, bool fixed);
bool fb_set_box_facing(Document *document, int sequence, Mark mark, FB_Facing facing);
int fb_rename_hurtbox(Document *document, int sequence, int hurtbox, const char *name);

/* section_edits.c. One that crosses another is refused, and one that is sustained stops the sequence looping. */

FB_AnimationSection fb_section(const Document *document, int sequence, int index);
int fb_add_section(Document *document, int sequence, FB_AnimationSection section);
bool fb_set_section(Document *document, int sequence, int index, FB_AnimationSection section);

/* socket_edits.c */

/* NULL past the last. */
const char *fb_socket_name(Document *document, FramePlace place, int index);
SDL_FPoint fb_socket_point(Document *document, FramePlace place, const char *name);

/* A new socket comes to every frame and facing. */
bool fb_set_socket_point(Document *document, FramePlace place, const char *name, SDL_FPoint point, Reach reach);
bool fb_rename_socket(Document *document, int sequence, const char *name, const char *newName);
bool fb_remove_socket(Document *document, int sequence, const char *name);

/* motion_edits.c */

SDL_FPoint fb_motion_at(Document *document, FramePlace place);
bool fb_set_motion_at(Document *document, FramePlace place, SDL_FPoint motion);

/* pivot_edits.c */

typedef enum PivotScope {
    PIVOT_OF_BANK,
    PIVOT_OF_SHEET,
    PIVOT_OF_SEQUENCE,
    PIVOT_OF_FACING,
    PIVOT_OF_FRAME,
    PIVOT_SCOPE_COUNT
} PivotScope;

/* A shared pivot is only offered while the sequence takes its own from there. */
bool fb_has_pivot_scope(Document *document, FramePlace place, PivotScope scope);

/* Every frame's moves by as much, so frames of different sizes stay lined up as they were. */
bool fb_move_pivot(Document *document, FramePlace place, PivotScope scope, SDL_FPoint by);

/* Puts each frame's on that point of its own. */
bool fb_anchor_pivot(Document *document, FramePlace place, PivotScope scope, FB_Anchor anchor);

/* Takes away the sequence's own, its facings' and its frames'. */
bool fb_has_own_pivots(const Document *document, int sequence);
bool fb_reset_pivots(Document *document, int sequence);

/* drawings.c */

/* Those that it has frames for, as bits. */
unsigned fb_drawn_facings(Document *document, int sequence);
bool fb_has_several_facings(Document *document, int sequence);

/* Whether its facings can differ in pivots and sockets, which a linked animation's cannot be made to. */
bool fb_has_separate_facings(Document *document, int sequence);

#endif
