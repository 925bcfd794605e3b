/* Changes to a bank's JSON that do what the compiler would otherwise do as it loads. */
#ifndef FB_FORMATS_EXPORT_SEQUENCE_EDITING_H
#define FB_FORMATS_EXPORT_SEQUENCE_EDITING_H

#include "Formats/Json/json_writing.h"

/* From each of the listed frames of a sequence or a variant. */
void fb_remove_from_frames(const json_t *pictures, const char *key);

/* Makes a sequence say by itself what it said with the amendment. */
bool fb_apply_amendment(json_t *sequence, json_t *amendment);

/* `renames` has the new names by the old. These change the names of other animations that the JSON uses. */
bool fb_rename_uses_in_sequence(json_t *sequence, const json_t *renames);
bool fb_rename_uses_in_graph(json_t *graph, const json_t *renames);

#endif
