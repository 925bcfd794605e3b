/* The timeline's frames. The lanes under them are in sequence_panels.h. */
#ifndef FB_EDITOR_PANELS_TIMELINE_PANEL_H
#define FB_EDITOR_PANELS_TIMELINE_PANEL_H

#include "Editor/Panels/panels.h"
#include "Render/Sdl/textures.h"

typedef enum TimelineGrip { GRIP_NOTHING, GRIP_PLAYHEAD, GRIP_DURATION, GRIP_SCROLLBAR } TimelineGrip;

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
} TimelinePanel;

void fb_show_timeline(Editor *editor, int sequence);
void fb_forget_timeline(TimelinePanel *timeline);

#endif
