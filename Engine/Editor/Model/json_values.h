/* Small ways to read and change a document's JSON. Reading takes NULL, and reports nothing. */
#ifndef FB_EDITOR_MODEL_JSON_VALUES_H
#define FB_EDITOR_MODEL_JSON_VALUES_H

#include "Formats/Json/json_reading.h"
#include "Formats/Json/json_writing.h"

double fb_number_in(const json_t *value, double fallback);

/* The fallback is also for one that is negative. */
int fb_count_of(const json_t *object, const char *key, int fallback);

static inline int fb_size_of(const json_t *array)
{
    return (int)json_array_size(array);
}

static inline json_t *fb_item_of(const json_t *array, int index)
{
    return json_array_get(array, (size_t)index);
}

/* 0.1 rather than 0.10000000149, for a number that has been a float. */
json_t *fb_new_tidy_number(double number);
json_t *fb_new_tidy_point(SDL_FPoint point);
bool fb_check_point(SDL_FPoint point);

/* Cuts the list short, or repeats its last item. One that is empty, or no list, is left alone. */
bool fb_resize_list(json_t *array, int size);

/* NULL past the last. */
const char *fb_key_at(const json_t *object, int position);

/* Fails unless the key is there, and the new one is free and not empty. */
bool fb_may_rename_key(const json_t *object, const char *key, const char *newKey);

/* A list of texts, or one text alone. An entry is NULL past the last. */
const char *fb_entry_of(const json_t *list, int position);
bool fb_has_entry(const json_t *list, const char *entry);

/* A new list of the others. */
json_t *fb_entries_without(const json_t *list, const char *entry);

#endif
