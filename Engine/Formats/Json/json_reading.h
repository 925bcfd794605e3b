/*
 * Reading typed values from JSON that people wrote. A number may be in quotes, 3.0 serves for 3, and null is the same
 * as absent. An absent value reads as the fallback. So does a wrong one, which is also listed as an error at its place,
 * so a reader can go straight on and look at the error count at the end.
 *
 *     JsonAt sheet = fb_json_element(&sheets, i);
 *     int columns = fb_json_int(fb_json_member(&sheet, "columns"), 1, MAX_IMAGE_SIDE, 0);
 */
#ifndef FB_FORMATS_JSON_JSON_READING_H
#define FB_FORMATS_JSON_JSON_READING_H

#include "Formats/problems.h"

#include <jansson.h>

/* A value and the way to it. It points to its parent, which must outlast it. */
typedef struct JsonAt {
    json_t *json; /* NULL if it is absent or null */
    const struct JsonAt *parent;
    const char *key; /* NULL for an array's element */
    int index;
    const char *file;
    Problems *problems;          /* NULL to read without reporting */
    const char *animation;       /* the one that it lies in, if any */
    struct JsonOrigins *origins; /* NULL unless values have been moved here: see json_origins.h */
} JsonAt;

JsonAt fb_json_root(json_t *json, const char *file, Problems *problems);

/* Absent if the parent is, or is of another kind. */
JsonAt fb_json_member(const JsonAt *object, const char *key);
JsonAt fb_json_element(const JsonAt *array, int index);

/* For reading with no report, where the place does not matter. These take NULL, and give it for what is absent. */
static inline JsonAt fb_quietly(const json_t *json)
{
    return fb_json_root((json_t *)json, "", NULL);
}
json_t *fb_value_of(const json_t *object, const char *key);
const char *fb_text_of(const json_t *object, const char *key);

/* These list a problem at a place such as `sequences[2].speed`. */
#define fb_json_error(at, ...) fb_json_report(SEVERITY_ERROR, at, __VA_ARGS__)
#define fb_json_warning(at, ...) fb_json_report(SEVERITY_WARNING, at, __VA_ARGS__)
void fb_json_report(Severity severity, JsonAt at, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(3);

/* A copy with its own parents and keys. The names of the file and the animation are still borrowed. */
JsonAt *fb_keep_json_place(const JsonAt *at, Arena *arena);

/* False, with an error, if it is absent. */
bool fb_json_require(JsonAt at);

/* Whether it is an object. Anything else that is present is an error. */
bool fb_json_is_object(JsonAt at);

/* An array's length; 0 if it is absent. */
int fb_json_length(JsonAt at);

/* The bounds are inclusive. */
double fb_json_number(JsonAt at, double low, double high, double fallback);
int fb_json_int(JsonAt at, int low, int high, int fallback);
int fb_json_required_int(const JsonAt *object, const char *key, int low, int high);

/* Also takes "true", "false", 1 and 0. */
bool fb_json_bool(JsonAt at, bool fallback);

/* Points into the tree. */
const char *fb_json_text(JsonAt at, const char *fallback);

/* The text's index in a NULL-terminated list, where letter case, "_", "-" and spaces make no difference. */
int fb_json_choice(JsonAt at, const char *const *choices, int fallback);

/* As fb_json_choice compares. -1 if it is none of them. */
int fb_find_choice(const char *text, const char *const *choices);

/* A finite decimal number with a point, whatever the locale. Spaces round it are fine. Sets no error. */
bool fb_parse_number(const char *text, double *number);

#endif
