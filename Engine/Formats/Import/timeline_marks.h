/* The gameplay data that an artist keeps in Aseprite: slices for the pivot, hitboxes and sockets, and cels' texts. */
#ifndef FB_FORMATS_IMPORT_TIMELINE_MARKS_H
#define FB_FORMATS_IMPORT_TIMELINE_MARKS_H

#include "Formats/Import/timeline.h"

/* Drops the slices that mean nothing to a game, and sorts what is left for the calls below. */
void fb_sort_marks(Timeline *timeline);

/* One for each slice on each frame and for each cue, and more for long texts. It may stop once past the limit. */
int64_t fb_count_marks(const Timeline *timeline, const Tag *tag);

/* Adds to a sequence that has its `frames`. */
bool fb_add_marks(const Timeline *timeline, const Tag *tag, json_t *sequence);

#endif
