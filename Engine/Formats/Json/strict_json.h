/* Strict JSON to and from text, through jansson, with running out of memory told apart from a mistake. */
#ifndef FB_FORMATS_JSON_STRICT_JSON_H
#define FB_FORMATS_JSON_STRICT_JSON_H

#include <jansson.h>

/* As json_loads. If memory runs out, that is noted as any failed allocation is. `error` may be NULL. */
json_t *fb_json_from_text(const char *text, size_t flags, json_error_t *error);

/* As json_dumps, but to be freed with SDL_free. */
char *fb_json_to_line(const json_t *json, size_t flags);

#endif
