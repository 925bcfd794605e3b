/* Finding the direction in an animation's name: "walk_left", "down-idle", "runNE", "front/attack". */
#ifndef FB_FORMATS_IMPORT_DIRECTION_NAMES_H
#define FB_FORMATS_IMPORT_DIRECTION_NAMES_H

#include <flipbook/animation_set.h>

/* The name without its last direction, to be freed. With none, it is the whole name, and FB_FACING_NONE. */
char *fb_name_without_direction(const char *name, FB_Facing *facing);

#endif
