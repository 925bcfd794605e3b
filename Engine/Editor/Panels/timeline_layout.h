/* Where things lie in the timeline. Distances along it are doubles, since it can be millions of pixels long. */
#ifndef FB_EDITOR_PANELS_TIMELINE_LAYOUT_H
#define FB_EDITOR_PANELS_TIMELINE_LAYOUT_H

#include "Editor/Panels/timeline_panel.h"

#define FRAMES_HEIGHT 92.0F
#define CAPTION_HEIGHT 18.0F
#define SCROLLBAR_HEIGHT 9.0F
#define NARROWEST_FRAME 14.0

/* Does nothing until the document changes or the edges are emptied. The sequence must have frames. */
bool fb_measure_timeline(TimelinePanel *timeline, Document *document, int sequence, float width);

static inline int fb_timeline_length(const TimelinePanel *timeline)
{
    return timeline->edges.count - 1;
}

/* With some room after the last frame, to drag it into. */
double fb_timeline_extent(const TimelinePanel *timeline);

/* The nearest. */
int fb_timeline_frame_at(const TimelinePanel *timeline, double x);

/* In the window. While a duration is dragged, the edges after it have moved. */
float fb_timeline_edge(const TimelinePanel *timeline, SDL_FRect area, int edge);

void fb_draw_timeline(Editor *editor, int sequence, SDL_FRect area);

#endif
