/* The gameplay data that an artist keeps in Aseprite: slices for the pivot, hitboxes and sockets, and cels' texts. */
#ifndef FB_FORMATS_IMPORT_TIMELINE_MARKS_H
#define FB_FORMATS_IMPORT_TIMELINE_MARKS_H

#include "Formats/Import/timeline.h"

/* Drops the slices that mean nothing to a game, and sorts what is left for the calls below. */
void fb_sort_marks(Timeline *timeline);

/* Adds the tag's to the file's count of marks, and checks that and what one animation may hold. */
bool fb_check_marks(const Timeline *timeline, const Tag *tag, int64_t *marks);

/* Adds to a sequence that has its `frames`. */
bool fb_add_marks(const Timeline *timeline, const Tag *tag, json_t *sequence);

#endif
