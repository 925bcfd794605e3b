#include "Editor/Model/json_values.h"

#include "Core/error.h"
#include "Core/geometry.h"

double fb_number_in(const json_t *value, double fallback)
{
    return fb_json_number(fb_quietly(value), -HUGE_VAL, HUGE_VAL, fallback);
}

int fb_count_of(const json_t *object, const char *key, int fallback)
{
    enum { SAFE_TO_ADD = 1 << 28 };
    return fb_json_int(fb_quietly(json_object_get(object, key)), 0, SAFE_TO_ADD, fallback);
}

json_t *fb_new_tidy_number(double number)
{
    enum { FLOAT_DIGITS = 7 };
    bool mayBeFloat = number != floor(number) && fabs(number) > 1e-9 && fabs(number) < 1e6 && (float)number == number;
    if (!mayBeFloat)
        return fb_json_new_number(number);
    double scale = pow(10, FLOAT_DIGITS - 1 - floor(log10(fabs(number))));
    return fb_json_new_number(round(number * scale) / scale);
}

json_t *fb_new_tidy_point(SDL_FPoint point)
{
    return json_pack("{s:o, s:o}", "x", fb_new_tidy_number(point.x), "y", fb_new_tidy_number(point.y));
}

bool fb_check_point(SDL_FPoint point)
{
    return fb_is_point(point) || FAIL("the point %g, %g is out of range", point.x, point.y);
}

bool fb_resize_list(json_t *array, int size)
{
    while (fb_size_of(array) > size)
        json_array_remove(array, json_array_size(array) - 1);
    bool ok = true;
    while (ok && fb_size_of(array) > 0 && fb_size_of(array) < size)
        ok = fb_json_append(array, json_deep_copy(fb_item_of(array, fb_size_of(array) - 1)));
    return ok;
}

const char *fb_key_at(const json_t *object, int position)
{
    void *member = position >= 0 ? json_object_iter((json_t *)object) : NULL;
    for (; member && position > 0; position--)
        member = json_object_iter_next((json_t *)object, member);
    return json_object_iter_key(member);
}

bool fb_may_rename_key(const json_t *object, const char *key, const char *newKey)
{
    if (!json_object_get(object, key))
        return FAIL("there is no \"%s\"", key);
    if (!*newKey)
        return FAIL("it needs a name");
    return fb_same_text(key, newKey) || !json_object_get(object, newKey) || FAIL("the name \"%s\" is taken", newKey);
}

const char *fb_entry_of(const json_t *list, int position)
{
    if (!json_is_array(list))
        return position == 0 && json_string_length(list) ? json_string_value(list) : NULL;
    const json_t *entry = fb_item_of(list, position);
    return entry && !json_is_string(entry) ? "" : json_string_value(entry);
}

bool fb_has_entry(const json_t *list, const char *entry)
{
    for (int i = 0; fb_entry_of(list, i); i++)
        if (fb_same_text(fb_entry_of(list, i), entry))
            return true;
    return false;
}

json_t *fb_entries_without(const json_t *list, const char *entry)
{
    json_t *others = json_array();
    bool ok = others || OUT_OF_MEMORY();
    for (int i = 0; ok && fb_entry_of(list, i); i++)
        if (!fb_same_text(fb_entry_of(list, i), entry))
            ok = fb_json_append(others, json_deep_copy(json_is_array(list) ? fb_item_of(list, i) : list));
    return fb_json_if(ok, others);
}
