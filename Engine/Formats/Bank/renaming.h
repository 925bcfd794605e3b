/*
 * Makes the uses of names in normalised JSON follow, in place. `renames` has the new names by the old, or null for
 * one that is gone, whose uses are then dropped.
 */
#ifndef FB_FORMATS_BANK_RENAMING_H
#define FB_FORMATS_BANK_RENAMING_H

#include "Formats/Json/json_writing.h"

/* At a key that holds a name or a list of them. */
bool fb_rename_uses(json_t *owner, const char *key, const json_t *renames);

/* The names of animations. A use that frames or a state cannot do without stays, as a problem to mend. */
bool fb_rename_uses_in_sequence(json_t *sequence, const json_t *renames);
bool fb_rename_uses_in_graph(json_t *graph, const json_t *renames);

#endif
