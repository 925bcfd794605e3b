/* The timeline's frames. The lanes under them are in sequence_panels.h. */
#ifndef FB_EDITOR_PANELS_TIMELINE_PANEL_H
#define FB_EDITOR_PANELS_TIMELINE_PANEL_H

#include "Editor/Model/frame_edits.h"
#include "Editor/Panels/panels.h"
#include "Render/Sdl/textures.h"

typedef enum TimelineGrip { GRIP_NOTHING, GRIP_PLAYHEAD, GRIP_FRAMES, GRIP_DURATION, GRIP_SCROLLBAR } TimelineGrip;

typedef struct TimelinePanel {
    TextureCache thumbnails;
    uint64_t revision;   /* that the next three were measured at */
    ARRAY(double) edges; /* in pixels: where each frame begins, and where the last ends. Empty: not measured */
    double seconds;
    bool varies;            /* the frames do not all last as long */
    double pixelsPerSecond; /* 0: to be fitted */
    double scroll;
    int followedFrame;

    TimelineGrip grip;
    int gripped; /* a frame */
    double grippedAt;
    double draggedSeconds;
    int dropBefore; /* where the dragged frames would go, or -1 while they have not been dragged */

    ARRAY(int) selected; /* in rising order */
    int anchor;          /* the frame that a run of them starts from */
    json_t *copied;
} TimelinePanel;

void fb_show_timeline(Editor *editor, int sequence);
void fb_forget_timeline(TimelinePanel *timeline);

/* timeline_frames.c */

/* The frame that is showing, unless others were selected with it. They last until the selection changes. */
ChosenFrames fb_selected_frames(Editor *editor);
int fb_frame_after_selected(Editor *editor);
bool fb_is_frame_selected(const TimelinePanel *timeline, int frame);

/* Ctrl adds or drops one, and Shift takes a run. */
void fb_click_frame(Editor *editor, int frame, int modifiers);

/* Also for frames that an edit has just made. */
void fb_select_frames(Editor *editor, int first, int count);
void fb_drop_selected_frames(Editor *editor, int before);

/* Their keys, and their menu. */
void fb_offer_frame_actions(Editor *editor, bool opensMenu);

#endif
