/* The values that several parts of a bank have in common. Like those of json_reading.h, these list what is wrong. */
#ifndef FB_FORMATS_BANK_BANK_VALUES_H
#define FB_FORMATS_BANK_BANK_VALUES_H

#include "Formats/Json/json_reading.h"
#include "Image/grid.h"

#include <flipbook/animation_set.h>

/* The most that a duration, a speed or a rate can be. */
#define MAX_AMOUNT 1e9

/* Whether the value is an object, as it must be. Warns of keys that are nearly one of the known ones. */
bool fb_open_object(JsonAt at, const char *const *knownKeys);

/* Text that must be there, and not be empty. */
const char *fb_read_name(JsonAt at);

/* A list of texts, or one text alone, NULL-terminated. NULL if it is absent. */
const char **fb_read_names(Arena *arena, JsonAt at);
JsonAt fb_listed_name(const JsonAt *names, int index);

float fb_read_coordinate(JsonAt at, float fallback);

/* {x, y} or [x, y]. */
SDL_FPoint fb_read_point(JsonAt at, SDL_FPoint fallback);
FB_Facing fb_read_facing(JsonAt at, FB_Facing fallback);

/* By either of these sets of keys. */
SDL_FRect fb_read_box(JsonAt at, const char *const *keys);
extern const char *const fb_fixed_box_keys[], *const fb_moving_box_keys[];

/* "#FF00FF" or "corner". */
uint32_t fb_read_color_key(JsonAt at, uint32_t fallback);

/* These are zero if it is absent. A size is {w, h}. */
double fb_read_seconds(JsonAt at);
SDL_Point fb_read_size(JsonAt at);
FB_Pivot fb_read_pivot(JsonAt at);

/* From FB_ANCHOR_TOP_LEFT on. */
extern const char *const fb_anchor_names[];

bool fb_write_grid(json_t *sheet, SheetGrid grid, int cellCount);

#endif
