/* Reads a level of any kind. */
#ifndef FB_FORMATS_LEVELS_LEVEL_LOADING_H
#define FB_FORMATS_LEVELS_LEVEL_LOADING_H

#include "Formats/Levels/level.h"
#include "Formats/problems.h"

/*
 * From a found path, into a zeroed level. `name` chooses one of an LDtk project's, and may be NULL. False, with an
 * error listed, if it is wrong: it then still watches the files that could mend it. Free it either way.
 */
bool fb_read_level(Level *level, ImageStore *store, const char *path, const char *name, Problems *problems);

/* Lists the problems of every level in a found file. */
void fb_check_levels(ImageStore *store, const char *path, Problems *problems);

/* By its extension, or if that is one that other files have too, by its content. */
bool fb_is_level_file(const Files *files, const char *path);

#endif
