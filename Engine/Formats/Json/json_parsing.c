#include "Formats/Json/json_parsing.h"

#include "Animation/Set/source.h"
#include "Core/error.h"
#include "Formats/text_decoding.h"

#include <errno.h>
#include <string.h>

/* `at` itself if no comment begins there, and NULL if one never ends. */
static const char *after_comment(const char *at)
{
    if (at[0] != '/' || (at[1] != '/' && at[1] != '*'))
        return at;
    if (at[1] == '/')
        return at + strcspn(at, "\n");
    const char *close = at + 2;
    while (*close && (close[0] != '*' || close[1] != '/'))
        close++;
    return *close ? close + 2 : NULL;
}

bool fb_looks_like_json(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\n");
        const char *after = after_comment(text);
        if (after == text || !after)
            return !after || *text == '{' || *text == '[';
        text = after;
    }
}

/* The closing quote, or the last character if there is none. */
static char *string_end(char *quote)
{
    char *at = quote;
    while (at[1] && at[1] != '"')
        at += at[1] == '\\' && at[2] ? 2 : 1;
    return at[1] ? at + 1 : at;
}

bool fb_has_json_comments(char *text)
{
    for (char *at = text; *at; at++) {
        if (*at == '"')
            at = string_end(at);
        else if (after_comment(at) != at)
            return true;
    }
    return false;
}

/* Keeps the line ends, so that the parser's line numbers stay true. Returns the last character blanked. */
static char *blank_out(char *at, const char *end)
{
    for (; at < end; at++)
        *at = *at == '\n' ? '\n' : ' ';
    return at - 1;
}

typedef struct Scan {
    char *at;
    char *comma; /* the latest token, if it was a comma after a value */
    bool afterValue;
    int depth, values;

    const char *text; /* the latest string, from its opening quote: before a bracket in an object, it is the key */
    bool inTextures;
    int framesDepth; /* within an atlas's `frames`, and otherwise 0 */
    int frames;
} Scan;

static bool is_key(const Scan *scan, const char *quoted)
{
    return scan->text && strncmp(scan->text, quoted, strlen(quoted)) == 0;
}

/* At an opening bracket. An atlas has its `frames` at the top, or in each of its `textures`. */
static void count_atlas_frames(Scan *scan)
{
    if (scan->depth < scan->framesDepth)
        scan->framesDepth = 0;
    if (scan->depth == 1)
        scan->inTextures = is_key(scan, "\"textures\"");
    if (scan->framesDepth)
        scan->frames += scan->depth == scan->framesDepth;
    else if (scan->depth == (scan->inTextures ? 3 : 1) && is_key(scan, "\"frames\""))
        scan->framesDepth = scan->depth + 1;
}

static void scan_token(Scan *scan)
{
    char token = *scan->at;
    bool opens = token == '{' || token == '[';
    bool closes = token == '}' || token == ']';
    if (opens)
        count_atlas_frames(scan);
    if (closes && scan->comma)
        *scan->comma = ' ';
    scan->comma = token == ',' && scan->afterValue ? scan->at : NULL;
    scan->afterValue = !opens && token != ',';
    scan->depth += opens - closes;
    scan->values += opens || token == ',';
    if (token == '"') {
        scan->text = scan->at;
        scan->at = string_end(scan->at);
    }
}

/* One pass that leaves strict JSON, and finds what is past a limit before a tree is built of it. */
static bool make_strict(Scan *scan)
{
    for (; *scan->at; scan->at++) {
        const char *after = after_comment(scan->at);
        if (!after)
            return FAIL("this comment is never closed");
        if (after != scan->at)
            scan->at = blank_out(scan->at, after);
        else if (*scan->at != ' ' && *scan->at != '\n' && *scan->at != '\t')
            scan_token(scan);
        if (scan->depth > MAX_JSON_DEPTH)
            return FAIL("it is nested deeper than the limit of %d levels", MAX_JSON_DEPTH);
        if (scan->values > MAX_JSON_VALUES)
            return FAIL("it has more than the limit of %d values", MAX_JSON_VALUES);
        if (scan->frames > MAX_ANIMATION_FRAMES)
            return FAIL("it has more than the limit of %d frames", MAX_ANIMATION_FRAMES);
    }
    return true;
}

bool fb_check_json_limits(char *text)
{
    return (strlen(text) <= MAX_TEXT_BYTES ||
            FAIL("it is larger than the limit of %d MiB for text", MAX_TEXT_BYTES >> 20)) &&
           make_strict(&(Scan){ .at = text });
}

static const char *explain(const json_error_t *error, const char *text)
{
    size_t position = SDL_min((size_t)SDL_max(error->position, 0), strlen(text));
    if (json_error_code(error) == json_error_premature_end_of_input)
        return ": the file is cut short, or a bracket is not closed";
    if (position >= 3 &&
        (!strncmp(text + position - 3, "\xE2\x80\x9C", 3) || !strncmp(text + position - 3, "\xE2\x80\x9D", 3)))
        return ": JSON needs straight quotes, not curly ones";
    if (json_error_code(error) == json_error_null_character)
        return ": a text cannot hold a zero character";
    if (strstr(error->text, "near '<'") && strstr(text, "\n<<<<<<< "))
        return ": it has the marks of a merge conflict";
    if (strstr(error->text, "invalid escape"))
        return ": write a backslash as \\\\, or use /";
    return strstr(error->text, "near '''") ? ": JSON needs double quotes" : "";
}

json_t *fb_json_from_text(const char *text, size_t flags, json_error_t *error)
{
    errno = 0;
    json_t *json = json_loads(text, flags, error);
    if (!json && errno == ENOMEM)
        fb_set_memory_error();
    return json;
}

json_t *fb_parse_json(char *text, const char *file, Problems *problems)
{
    Scan scan = { .at = text };
    if (!make_strict(&scan)) {
        fb_report_failure(problems, file, &(Place){ .line = fb_line_number(text, scan.at) });
        return NULL;
    }
    ProblemsMark before = fb_mark_problems(problems);
    json_error_t error = { 0 };
    json_t *json = fb_json_from_text(text, JSON_REJECT_DUPLICATES, &error);
    if (!json && json_error_code(&error) == json_error_duplicate_key) {
        fb_add_problem(problems, SEVERITY_WARNING, file, &(Place){ .line = error.line }, "%s: the last one is used",
                       error.text);
        json = fb_json_from_text(text, 0, &error);
    }
    if (!json) {
        fb_add_problem(problems, SEVERITY_ERROR, file, &(Place){ .line = error.line }, "it is not valid JSON: %s%s",
                       error.text, explain(&error, text));
        fb_blame_memory(problems, before, file);
    }
    return json;
}
