/* Tags found by the frames' names: "hero #run 0.aseprite" from Split Tags, or a pattern with {tag}. */
#ifndef FB_FORMATS_IMPORT_ASEPRITE_NAMED_TAGS_H
#define FB_FORMATS_IMPORT_ASEPRITE_NAMED_TAGS_H

#include "Formats/Import/aseprite_sheet.h"

/* Frames that are named alike but for a rising number: "hero 0.aseprite", "hero 1.aseprite". */
typedef struct FrameRun {
    int first, count;
    const char *stem;
    bool hasTag;
} FrameRun;

typedef struct FrameRuns {
    FrameName *names; /* for each frame */
    ARRAY(FrameRun) list;
} FrameRuns;

/* A stand-in for a frame that Ignore Empty dropped, which is taken to be like its neighbour. */
static inline TimelineFrame fb_dropped_frame(TimelineFrame neighbour)
{
    return (TimelineFrame){ .size = neighbour.size, .milliseconds = neighbour.milliseconds };
}

/* If the names do not hold the tags, it changes nothing and leaves `placed` false. */
bool fb_place_named_tags(ExportedSheet *sheet, FrameRuns *runs, bool *placed);

#endif
