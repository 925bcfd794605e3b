/* Parsing JSON as people write it, with comments and trailing commas, and within limits. */
#ifndef FB_FORMATS_JSON_JSON_PARSING_H
#define FB_FORMATS_JSON_JSON_PARSING_H

#include "Formats/problems.h"

#include <jansson.h>

/* A value takes jansson some 180 bytes, and a file that a later limit refuses should not have taken 200 MB first. */
enum { MAX_JSON_DEPTH = 64, MAX_JSON_VALUES = 1000000 };

/* Whether decoded text opens with a brace, a bracket or a comment before one. */
bool fb_looks_like_json(const char *text);

/* Whether decoded text has a comment outside its strings. It is not changed. */
bool fb_has_json_comments(char *text);

/* Whether strict JSON is within the limits that reading it will apply. */
bool fb_check_json_limits(char *text);

/* As json_loads. If memory runs out, that is noted as any failed allocation is. `error` may be NULL. */
json_t *fb_json_from_text(const char *text, size_t flags, json_error_t *error);

/* Blanks out the comments in decoded text, and parses it. NULL, with an error at "line N", if that fails. */
json_t *fb_parse_json(char *text, const char *file, Problems *problems);

#endif
