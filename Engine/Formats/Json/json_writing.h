/* Building JSON, and laying it out for people to read. Whatever fails here has set the error. */
#ifndef FB_FORMATS_JSON_JSON_WRITING_H
#define FB_FORMATS_JSON_JSON_WRITING_H

#include <flipbook/base.h>
#include <jansson.h>

/* These take the value's reference, even if they fail. A NULL anywhere fails, so calls can be nested unchecked. */
bool fb_json_set(json_t *object, const char *key, json_t *value);
bool fb_json_append(json_t *array, json_t *value);
bool fb_set_item(json_t *array, int index, json_t *value);
bool fb_json_update(json_t *object, json_t *members);

/* Passes on a value that was built if all went well, and otherwise drops it. */
json_t *fb_json_if(bool ok, json_t *value);

/* These make the object's list or object of that name if need be. The first lends it. */
json_t *fb_json_ensure(json_t *object, const char *key, json_type type);
bool fb_json_append_to(json_t *object, const char *key, json_t *value);

/* Keeps its place among the others. */
bool fb_rename_key(json_t *object, const char *key, const char *newKey);
void fb_remove_keys(json_t *object, const char *const *keys);

/* Changes a JSON string. */
bool fb_json_set_path(json_t *string, const char *path);

/* Bytes that are not UTF-8 become "?". */
json_t *fb_json_new_text(const char *text);

/* 3 rather than 3.0 where it is whole. */
json_t *fb_json_new_number(double number);

/* {x, y}, {w, h} and {x, y, w, h}. */
json_t *fb_json_new_point(double x, double y);
json_t *fb_json_new_size(int w, int h);
json_t *fb_json_new_rect(SDL_Rect rect);

/* Indented, with what is short on one line, and the shortest numbers that read back the same. To be freed. */
char *fb_json_to_text(const json_t *json);

/* As json_dumps, but to be freed with SDL_free. */
char *fb_json_to_line(const json_t *json, size_t flags);

#endif
