#include "Formats/Json/json_reading.h"

#include "Core/error.h"
#include "Core/text_buffer.h"
#include "Formats/Json/json_origins.h"
#include "Formats/Json/json_parsing.h"

#include <math.h>
#include <stdarg.h>
#include <string.h>

enum { MAX_PLACE_STEPS = 32, MAX_NUMBER_LENGTH = 64 };

static json_t *unless_null(json_t *json)
{
    return json_is_null(json) ? NULL : json;
}

JsonAt fb_json_root(json_t *json, const char *file, Problems *problems)
{
    return (JsonAt){ .json = unless_null(json), .file = file, .problems = problems };
}

static JsonAt child_of(const JsonAt *parent, json_t *json, const char *key, int index)
{
    const JsonAt *origin = json && parent->origins ? fb_json_origin(parent, key, index) : NULL;
    JsonAt child =
        origin ? *origin : (JsonAt){ NULL, parent, key, index, parent->file, .animation = parent->animation };
    child.json = unless_null(json);
    child.problems = parent->problems;
    child.origins = parent->origins;
    return child;
}

JsonAt fb_json_member(const JsonAt *object, const char *key)
{
    return child_of(object, json_object_get(object->json, key), key, 0);
}

JsonAt fb_json_element(const JsonAt *array, int index)
{
    return child_of(array, json_array_get(array->json, (size_t)index), NULL, index);
}

json_t *fb_value_of(const json_t *object, const char *key)
{
    return unless_null(json_object_get(object, key));
}

const char *fb_text_of(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

JsonAt *fb_keep_json_place(const JsonAt *at, Arena *arena)
{
    JsonAt *copy = ARENA_COPY(arena, at, 1);
    if (!copy)
        return NULL;
    copy->parent = fb_keep_json_place(at->parent, arena);
    copy->key = fb_arena_string(arena, at->key);
    return copy;
}

/* Returns how many there are. */
static int list_steps(const JsonAt *at, PlaceStep *steps)
{
    if (!at->parent)
        return 0;
    int count = list_steps(at->parent, steps);
    if (count < MAX_PLACE_STEPS)
        steps[count++] = (PlaceStep){ at->key, at->index };
    return count;
}

void fb_json_report(Severity severity, JsonAt at, const char *format, ...)
{
    if (!at.problems)
        return;
    char message[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    PlaceStep steps[MAX_PLACE_STEPS];
    Place place = { .animation = at.animation, .steps = steps, .stepCount = list_steps(&at, steps) };
    fb_add_problem(at.problems, severity, at.file, &place, "%s", message);
}

/* Says what was wanted and what is there, unless nothing is. */
static void refuse(JsonAt at, const char *wanted)
{
    if (json_is_string(at.json))
        fb_json_error(at, "it must be %s, but is \"%.80s\"", wanted, json_string_value(at.json));
    else if (json_is_integer(at.json))
        fb_json_error(at, "it must be %s, but is %lld", wanted, (long long)json_integer_value(at.json));
    else if (json_is_real(at.json))
        fb_json_error(at, "it must be %s, but is %g", wanted, json_real_value(at.json));
    else if (json_is_boolean(at.json))
        fb_json_error(at, "it must be %s, but is %s", wanted, json_is_true(at.json) ? "true" : "false");
    else if (at.json)
        fb_json_error(at, "it must be %s, but is %s", wanted, json_is_array(at.json) ? "a list" : "an object");
}

bool fb_json_require(JsonAt at)
{
    if (!at.json)
        fb_json_error(at, "it is missing");
    return at.json != NULL;
}

bool fb_json_is_object(JsonAt at)
{
    if (!json_is_object(at.json))
        refuse(at, "an object, in { }");
    return json_is_object(at.json);
}

int fb_json_length(JsonAt at)
{
    if (!json_is_array(at.json))
        refuse(at, "a list, in [ ]");
    return (int)json_array_size(at.json);
}

bool fb_parse_number(const char *text, double *number)
{
    text += strspn(text, " \t");
    bool negative = *text == '-';
    text += negative || *text == '+';
    while (text[0] == '0' && SDL_isdigit((unsigned char)text[1]))
        text++;
    if (!SDL_isdigit((unsigned char)text[*text == '.']))
        return false;

    /* strtod follows the locale, and jansson makes up for that. */
    char strict[MAX_NUMBER_LENGTH];
    const char *after = text[strlen(text) - 1] == '.' ? "0" : "";
    if (SDL_snprintf(strict, sizeof strict, "%s%s%s", *text == '.' ? "0" : "", text, after) >= MAX_NUMBER_LENGTH)
        return false;
    json_t *json = fb_json_from_text(strict, JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL, NULL);
    if (!json)
        return false;
    *number = negative ? -json_number_value(json) : json_number_value(json);
    json_decref(json);
    return true;
}

static bool as_number(const json_t *json, double *number)
{
    *number = json_number_value(json);
    return json_is_number(json) || (json_is_string(json) && fb_parse_number(json_string_value(json), number));
}

static bool read_number(JsonAt at, double low, double high, double *number)
{
    if (!as_number(at.json, number)) {
        bool hasComma = json_is_string(at.json) && strchr(json_string_value(at.json), ',');
        refuse(at, hasComma ? "a number with a decimal point, not a comma" : "a number");
        return false;
    }
    if (*number >= low && *number <= high)
        return true;
    double bound = *number < low ? low : high;
    char wanted[64];
    SDL_snprintf(wanted, sizeof wanted, bound == floor(bound) ? "%s %.0f" : "%s %g",
                 *number < low ? "at least" : "at most", bound);
    refuse(at, wanted);
    return false;
}

double fb_json_number(JsonAt at, double low, double high, double fallback)
{
    double number = 0;
    return read_number(at, low, high, &number) ? number : fallback;
}

int fb_json_int(JsonAt at, int low, int high, int fallback)
{
    double number = 0;
    if (!read_number(at, low, high, &number))
        return fallback;
    if (number == floor(number))
        return (int)number;
    refuse(at, "a whole number");
    return fallback;
}

int fb_json_required_int(const JsonAt *object, const char *key, int low, int high)
{
    JsonAt at = fb_json_member(object, key);
    return fb_json_require(at) ? fb_json_int(at, low, high, low) : low;
}

bool fb_json_bool(JsonAt at, bool fallback)
{
    if (json_is_boolean(at.json))
        return json_is_true(at.json);
    int word = json_is_string(at.json) ? fb_find_choice(json_string_value(at.json), FB_LIST("false", "true")) : -1;
    double number = word;
    if ((word >= 0 || as_number(at.json, &number)) && (number == 0 || number == 1))
        return number == 1;
    refuse(at, "true or false");
    return fallback;
}

const char *fb_json_text(JsonAt at, const char *fallback)
{
    if (json_is_string(at.json))
        return json_string_value(at.json);
    refuse(at, "text, in quotes");
    return fallback;
}

static bool same_word(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, "_- ");
        b += strspn(b, "_- ");
        if (!*a || SDL_tolower((unsigned char)*a) != SDL_tolower((unsigned char)*b))
            return *a == *b;
    }
}

int fb_find_choice(const char *text, const char *const *choices)
{
    for (int i = 0; choices[i]; i++)
        if (same_word(text, choices[i]))
            return i;
    return -1;
}

int fb_json_choice(JsonAt at, const char *const *choices, int fallback)
{
    int choice = json_is_string(at.json) ? fb_find_choice(json_string_value(at.json), choices) : -1;
    if (choice >= 0 || !at.json)
        return choice >= 0 ? choice : fallback;
    char wanted[ERROR_CAPACITY / 4];
    TextBuffer buffer = fb_text_buffer(wanted, sizeof wanted);
    for (int i = 0; choices[i]; i++)
        fb_append(&buffer, "%s\"%s\"", i ? ", " : "one of ", choices[i]);
    refuse(at, wanted);
    return fallback;
}
