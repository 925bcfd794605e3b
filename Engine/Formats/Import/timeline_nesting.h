/* Tags that lie inside others: they are the outer tag's sections, and can be named after it. */
#ifndef FB_FORMATS_IMPORT_TIMELINE_NESTING_H
#define FB_FORMATS_IMPORT_TIMELINE_NESTING_H

#include "Formats/Import/timeline.h"

/* Gives each tag its sections, and adds a tag "outer/inner" for each nested one whose name repeats. */
bool fb_nest_tags(const Import *import, Timeline *timeline);

bool fb_add_sections(const Timeline *timeline, const Tag *tag, json_t *sequence);

#endif
