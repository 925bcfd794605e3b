#include "Editor/Panels/timeline_layout.h"

#include "Editor/Model/sequence_edits.h"

static const double END_ROOM = 40;

/* What fitting aims at, for an average frame. */
static const double NARROW_FRAME = 44;
static const double WIDE_FRAME = 110;

void fb_forget_timeline(TimelinePanel *timeline)
{
    ARRAY_FREE(timeline->edges);
    ARRAY_FREE(timeline->selected);
    timeline->pixelsPerSecond = timeline->scroll = 0;
    timeline->grip = GRIP_NOTHING;
}

static bool measure_frames(TimelinePanel *timeline, Document *document, int sequence, float width)
{
    int length = fb_sequence_length(document, sequence);
    if (!ARRAY_RESERVE(timeline->edges, length + 1))
        return false;
    double *edges = timeline->edges.items;
    timeline->seconds = 0;
    timeline->varies = false;
    for (int i = 0; i < length; i++) {
        edges[i + 1] = fb_frame_duration(document, sequence, i);
        timeline->seconds += edges[i + 1];
        timeline->varies |= edges[i + 1] != edges[1];
    }
    if (timeline->pixelsPerSecond == 0) {
        double frameWidth = SDL_clamp((width - END_ROOM - 1) / length, NARROW_FRAME, WIDE_FRAME);
        timeline->pixelsPerSecond = frameWidth * length / SDL_max(timeline->seconds, 0.001);
    }
    edges[0] = 0;
    for (int i = 0; i < length; i++)
        edges[i + 1] = edges[i] + SDL_max(edges[i + 1] * timeline->pixelsPerSecond, NARROWEST_FRAME);
    timeline->edges.count = length + 1;
    return true;
}

bool fb_measure_timeline(TimelinePanel *timeline, Document *document, int sequence, float width)
{
    if (timeline->edges.count && timeline->revision == fb_document_revision(document))
        return true;
    timeline->revision = fb_document_revision(document);
    timeline->edges.count = 0;
    timeline->grip = GRIP_NOTHING;
    return measure_frames(timeline, document, sequence, width);
}

double fb_timeline_extent(const TimelinePanel *timeline)
{
    return timeline->edges.items[fb_timeline_length(timeline)] + END_ROOM;
}

int fb_timeline_frame_at(const TimelinePanel *timeline, double x)
{
    int low = 0;
    for (int high = fb_timeline_length(timeline) - 1; low < high;) {
        int middle = (low + high + 1) / 2;
        if (timeline->edges.items[middle] <= x)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

float fb_timeline_edge(const TimelinePanel *timeline, SDL_FRect area, int edge)
{
    const double *edges = timeline->edges.items;
    double x = edges[edge] - timeline->scroll;
    if (timeline->grip == GRIP_DURATION && edge > timeline->gripped)
        x += SDL_max(timeline->draggedSeconds * timeline->pixelsPerSecond, NARROWEST_FRAME) -
             (edges[timeline->gripped + 1] - edges[timeline->gripped]);
    return area.x + (float)round(x);
}
