#include "Formats/Json/json_writing.h"

#include "Core/error.h"
#include "Core/names.h"
#include "Core/utf8.h"
#include "Formats/Json/json_parsing.h"
#include "Formats/text_decoding.h"

#include <math.h>
#include <string.h>

enum { LINE_WIDTH = 120, INDENT = 2, SCALAR_FLAGS = JSON_ENCODE_ANY };

bool fb_json_set(json_t *object, const char *key, json_t *value)
{
    return json_object_set_new(object, key, value) == 0 || OUT_OF_MEMORY();
}

bool fb_json_append(json_t *array, json_t *value)
{
    return json_array_append_new(array, value) == 0 || OUT_OF_MEMORY();
}

json_t *fb_json_ensure(json_t *object, const char *key, json_type type)
{
    json_t *value = json_object_get(object, key);
    if (value && json_typeof(value) == type)
        return value;
    value = type == JSON_ARRAY ? json_array() : json_object();
    return fb_json_set(object, key, value) ? value : NULL;
}

bool fb_json_append_to(json_t *object, const char *key, json_t *value)
{
    return fb_json_append(fb_json_ensure(object, key, JSON_ARRAY), value);
}

bool fb_set_item(json_t *array, int index, json_t *value)
{
    return json_array_set_new(array, (size_t)index, value) == 0 || OUT_OF_MEMORY();
}

bool fb_json_update(json_t *object, json_t *members)
{
    return json_object_update_new(object, members) == 0 || OUT_OF_MEMORY();
}

json_t *fb_json_if(bool ok, json_t *value)
{
    if (ok)
        return value;
    json_decref(value);
    return NULL;
}

bool fb_rename_key(json_t *object, const char *key, const char *newKey)
{
    json_t *renamed = json_object();
    bool ok = true;
    for (void *member = json_object_iter(object); ok && member; member = json_object_iter_next(object, member)) {
        const char *own = json_object_iter_key(member);
        if (!fb_same_text(own, newKey) || fb_same_text(own, key))
            ok = fb_json_set(renamed, fb_same_text(own, key) ? newKey : own,
                             json_incref(json_object_iter_value(member)));
    }
    if (ok)
        json_object_clear(object);
    return fb_json_update(object, fb_json_if(ok, renamed));
}

void fb_remove_keys(json_t *object, const char *const *keys)
{
    for (; keys && *keys; keys++)
        json_object_del(object, *keys);
}

static bool is_utf8(const char *text)
{
    return fb_valid_utf8_length(text) == strlen(text);
}

bool fb_json_set_path(json_t *string, const char *path)
{
    if (!is_utf8(path))
        return FAIL("the path %s is not UTF-8", path);
    return json_string_set(string, path) == 0 || OUT_OF_MEMORY();
}

json_t *fb_json_new_text(const char *text)
{
    char *copy = fb_copy_string(text);
    size_t length = strlen(text);
    for (size_t at = 0; copy && (at += fb_valid_utf8_length(copy + at)) < length;)
        copy[at] = '?';
    json_t *json = copy ? json_string(copy) : NULL;
    SDL_free(copy);
    if (!json)
        fb_set_memory_error();
    return json;
}

json_t *fb_json_new_number(double number)
{
    return number == floor(number) && fabs(number) < 1e15 ? json_integer((json_int_t)number) : json_real(number);
}

json_t *fb_json_new_point(double x, double y)
{
    return json_pack("{s:o, s:o}", "x", fb_json_new_number(x), "y", fb_json_new_number(y));
}

json_t *fb_json_new_size(int w, int h)
{
    return json_pack("{s:i, s:i}", "w", w, "h", h);
}

json_t *fb_json_new_rect(SDL_Rect rect)
{
    return json_pack("{s:i, s:i, s:i, s:i}", "x", rect.x, "y", rect.y, "w", rect.w, "h", rect.h);
}

typedef struct Printer {
    ARRAY(char) text;
    int lineStart;
    bool failed; /* for want of memory */
    bool garbled;
} Printer;

static int put_bytes(const char *bytes, size_t size, void *data)
{
    Printer *printer = data;
    printer->failed =
        printer->failed || size > MAX_TEXT_BYTES || !ARRAY_RESERVE(printer->text, printer->text.count + (int)size + 1);
    if (printer->failed)
        return -1;
    memcpy(printer->text.items + printer->text.count, bytes, size);
    printer->text.count += (int)size;
    printer->text.items[printer->text.count] = '\0';
    return 0;
}

static void put(Printer *printer, const char *text)
{
    put_bytes(text, strlen(text), printer);
}

static void new_line(Printer *printer, int depth)
{
    put(printer, "\n");
    printer->lineStart = printer->text.count;
    for (int i = 0; i < depth * INDENT; i++)
        put(printer, " ");
}

static bool reads_back(const json_t *real, size_t flags)
{
    char digits[40] = "";
    json_t *read = json_dumpb(real, digits, sizeof digits - 1, flags) || OUT_OF_MEMORY()
                       ? fb_json_from_text(digits, JSON_DECODE_ANY, NULL)
                       : NULL;
    bool same = json_equal(read, real);
    json_decref(read);
    return same;
}

static void put_scalar(Printer *printer, const json_t *json)
{
    size_t digits = 15;
    while (json_is_real(json) && digits < 17 && !reads_back(json, SCALAR_FLAGS | JSON_REAL_PRECISION(digits)))
        digits++;
    if (json_is_string(json) && !is_utf8(json_string_value(json)))
        printer->garbled = true;
    else if (json_dump_callback(json, put_bytes, printer, SCALAR_FLAGS | JSON_REAL_PRECISION(digits)) != 0)
        printer->failed = true;
}

static void put_key(Printer *printer, const char *key)
{
    json_t *text = json_string_nocheck(key);
    put_scalar(printer, text);
    json_decref(text);
    put(printer, ": ");
}

static bool is_too_wide(const Printer *printer)
{
    return printer->text.count - printer->lineStart >= LINE_WIDTH;
}

static void put_value(Printer *printer, json_t *json, int depth, bool oneLine);

static void put_items(Printer *printer, json_t *json, int depth, bool oneLine)
{
    bool isObject = json_is_object(json);
    size_t count = isObject ? json_object_size(json) : json_array_size(json);
    void *member = json_object_iter(json);
    const char *padding = isObject && count ? " " : "";

    put(printer, isObject ? "{" : "[");
    for (size_t i = 0; i < count && !(oneLine && is_too_wide(printer)); i++) {
        json_t *item = isObject ? json_object_iter_value(member) : json_array_get(json, i);
        bool runsOn =
            i && !isObject && json_is_number(item) && printer->text.count - printer->lineStart < LINE_WIDTH - 24;
        put(printer, i ? "," : "");
        if (oneLine || runsOn)
            put(printer, i ? " " : padding);
        else
            new_line(printer, depth + 1);
        if (isObject)
            put_key(printer, json_object_iter_key(member));
        put_value(printer, item, depth + 1, oneLine);
        member = json_object_iter_next(json, member);
    }
    if (oneLine || !count)
        put(printer, padding);
    else
        new_line(printer, depth);
    put(printer, isObject ? "}" : "]");
}

static void put_value(Printer *printer, json_t *json, int depth, bool oneLine)
{
    if (!json_is_object(json) && !json_is_array(json)) {
        put_scalar(printer, json);
        return;
    }
    int start = printer->text.count;
    if (depth > 0)
        put_items(printer, json, depth, true);
    if (depth == 0 || (!oneLine && is_too_wide(printer))) {
        printer->text.count = start;
        put_items(printer, json, depth, false);
    }
}

char *fb_json_to_text(const json_t *json)
{
    MemoryMark mark = fb_mark_memory();
    Printer printer = { 0 };
    put_value(&printer, (json_t *)json, 0, false);
    put(&printer, "\n");
    if (printer.failed)
        fb_set_memory_error();
    bool ok = fb_check_memory(mark) && (!printer.garbled || FAIL("a name or path in it is not UTF-8"));
    if (!ok)
        ARRAY_FREE(printer.text);
    return printer.text.items;
}

char *fb_json_to_line(const json_t *json, size_t flags)
{
    size_t length = json_dumpb(json, NULL, 0, flags);
    char *text = length ? fb_allocate(length + 1, 1) : NULL;
    if (text && json_dumpb(json, text, length, flags) == length)
        return text;
    SDL_free(text);
    fb_set_memory_error();
    return NULL;
}
