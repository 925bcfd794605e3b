#include "Formats/Import/godot_parsing.h"

#include "Formats/Json/json_reading.h"

#include <string.h>

#define SPACES " \t\n"
#define SEPARATORS ",:="

typedef struct Scanner {
    const char *at;
    int line;
    int depth, valueCount;
    Arena *arena;
} Scanner;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static void advance(Scanner *scanner, size_t count)
{
    for (; count > 0; count--)
        scanner->line += *scanner->at++ == '\n';
}

static void skip_spaces_and_comments(Scanner *scanner)
{
    advance(scanner, strspn(scanner->at, SPACES));
    while (*scanner->at == ';') {
        advance(scanner, strcspn(scanner->at, "\n"));
        advance(scanner, strspn(scanner->at, SPACES));
    }
}

bool fb_looks_like_godot(const char *text)
{
    Scanner scanner = { .at = text };
    skip_spaces_and_comments(&scanner);
    return starts_with(scanner.at, "[gd_resource") || starts_with(scanner.at, "[gd_scene");
}

static GodotValue *new_value(Scanner *scanner, GodotKind kind)
{
    if (++scanner->valueCount > MAX_GODOT_VALUES) {
        fb_set_error("it has more than the limit of %d values", MAX_GODOT_VALUES);
        return NULL;
    }
    GodotValue *value = ARENA_NEW(scanner->arena, GodotValue, 1);
    if (value)
        *value = (GodotValue){ .kind = kind, .line = scanner->line, .text = "" };
    return value;
}

static bool read_word(Scanner *scanner, size_t length, GodotValue *value)
{
    char *text = ARENA_NEW(scanner->arena, char, length + 1);
    if (!text)
        return false;
    value->text = memcpy(text, scanner->at, length);
    advance(scanner, length);
    return true;
}

/* Godot escapes only quotes and backslashes in what it saves, and leaves line breaks as they are. */
static bool read_string(Scanner *scanner, GodotValue *value)
{
    const char *start = strchr(scanner->at, '"') + 1;
    const char *end = start;
    while (*end && *end != '"')
        end += *end == '\\' && end[1] ? 2 : 1;
    if (!*end)
        return FAIL("this text's quotes are never closed");
    char *text = ARENA_NEW(scanner->arena, char, end - start + 1);
    if (!text)
        return false;
    value->text = text;
    for (const char *at = start; at < end; at++) {
        at += at[0] == '\\' && strchr("\"'\\", at[1]);
        *text++ = *at;
    }
    advance(scanner, (size_t)(end + 1 - scanner->at));
    return true;
}

static GodotValue *read_value(Scanner *scanner);

/* From an opening bracket. What parts the items makes no difference. */
static bool read_items(Scanner *scanner, char closing, GodotValue *parent)
{
    if (++scanner->depth > MAX_GODOT_DEPTH)
        return FAIL("it is nested deeper than the limit of %d levels", MAX_GODOT_DEPTH);
    advance(scanner, 1);
    const GodotValue **link = &parent->first;
    for (skip_spaces_and_comments(scanner); *scanner->at != closing; skip_spaces_and_comments(scanner)) {
        if (!*scanner->at)
            return FAIL("the file is cut short, or the bracket of line %d is not closed", parent->line);
        GodotValue *item = read_value(scanner);
        if (!item)
            return false;
        *link = item;
        link = &item->next;
        skip_spaces_and_comments(scanner);
        if (*scanner->at && strchr(SEPARATORS, *scanner->at))
            advance(scanner, 1);
    }
    advance(scanner, 1);
    scanner->depth--;
    return true;
}

/* A scene's tiles can be millions of numbers. */
static bool is_packed_numbers(const char *name)
{
    return (starts_with(name, "Packed") || starts_with(name, "Pool")) && !strstr(name, "String");
}

static bool read_word_or_call(Scanner *scanner, GodotValue *value)
{
    size_t length = strcspn(scanner->at, SPACES SEPARATORS "()[]{}\";");
    if (length == 0)
        return *scanner->at ? FAIL("a value was expected before \"%c\"", *scanner->at) : FAIL("the file is cut short");
    if (!read_word(scanner, length, value))
        return false;
    /* The type in Array[int]([1, 2]). */
    if (*scanner->at == '[' && !read_items(scanner, ']', &(GodotValue){ .line = value->line }))
        return false;
    if (*scanner->at != '(')
        return true;
    value->kind = GODOT_CALL;
    if (!is_packed_numbers(value->text))
        return read_items(scanner, ')', value);
    advance(scanner, strcspn(scanner->at, ")"));
    if (!*scanner->at)
        return FAIL("the file is cut short");
    advance(scanner, 1);
    return true;
}

/* &"name", ^"path" and @"name" are text too. */
static GodotKind kind_at(const char *at)
{
    if (at[0] == '"' || (at[0] && strchr("&^@", at[0]) && at[1] == '"'))
        return GODOT_STRING;
    if (at[0] == '[')
        return GODOT_LIST;
    return at[0] == '{' ? GODOT_DICTIONARY : GODOT_WORD;
}

static GodotValue *read_value(Scanner *scanner)
{
    GodotValue *value = new_value(scanner, kind_at(scanner->at));
    if (!value)
        return NULL;
    bool ok = false;
    if (value->kind == GODOT_STRING)
        ok = read_string(scanner, value);
    else if (value->kind == GODOT_WORD)
        ok = read_word_or_call(scanner, value);
    else
        ok = read_items(scanner, value->kind == GODOT_LIST ? ']' : '}', value);
    return ok ? value : NULL;
}

/* A key may hold nearly anything: `0:0/0/terrain = 1`. */
static bool read_property(Scanner *scanner, GodotValue *properties)
{
    GodotValue *key = new_value(scanner, GODOT_STRING);
    if (!key)
        return false;
    if (starts_with(scanner->at, "<<<<<<< "))
        return FAIL("it has the marks of a merge conflict");
    if (!(*scanner->at == '"' ? read_string(scanner, key) : read_word(scanner, strcspn(scanner->at, SPACES "="), key)))
        return false;
    advance(scanner, strcspn(scanner->at, "=\n"));
    if (*scanner->at != '=')
        return FAIL("a [heading] or `key = value` was expected, but it has \"%.40s\"", key->text);
    advance(scanner, 1);
    skip_spaces_and_comments(scanner);
    GodotValue *value = read_value(scanner);
    if (!value)
        return false;
    /* The latest goes first, so that it is the one found. */
    value->next = properties->first;
    key->next = value;
    properties->first = key;
    return true;
}

static bool read_section(Scanner *scanner, GodotFile *file)
{
    const GodotValue *heading = read_value(scanner);
    if (!heading)
        return false;
    if (heading->kind != GODOT_LIST || !heading->first)
        return FAIL("a heading such as [gd_resource] was expected");
    GodotSection section = { .tag = heading->first->text };
    section.properties = (GodotValue){ .kind = GODOT_DICTIONARY, .line = heading->line, .text = "" };
    section.attributes = section.properties;
    section.attributes.first = heading->first->next;
    for (skip_spaces_and_comments(scanner); *scanner->at && *scanner->at != '['; skip_spaces_and_comments(scanner))
        if (!read_property(scanner, &section.properties))
            return false;
    return ARRAY_PUSH(file->sections, section);
}

bool fb_parse_godot(const char *text, GodotFile *file)
{
    Scanner scanner = { .at = text, .line = 1, .arena = &file->arena };
    skip_spaces_and_comments(&scanner);
    do {
        if (!read_section(&scanner, file))
            return FAIL_IN("line %d", scanner.line);
    } while (*scanner.at);
    return true;
}

void fb_free_godot(GodotFile *file)
{
    ARRAY_FREE(file->sections);
    fb_free_arena(&file->arena);
}

const GodotValue *fb_godot_member(const GodotValue *dictionary, const char *key)
{
    if (!dictionary || dictionary->kind != GODOT_DICTIONARY)
        return NULL;
    for (const GodotValue *name = dictionary->first; name && name->next; name = name->next->next) {
        const GodotValue *value = name->next;
        if (fb_same_text(name->text, key))
            return value->kind == GODOT_WORD && fb_same_text(value->text, "null") ? NULL : value;
    }
    return NULL;
}

const char *fb_godot_text(const GodotValue *dictionary, const char *key)
{
    const GodotValue *value = fb_godot_member(dictionary, key);
    return value ? value->text : "";
}

bool fb_is_godot_call(const GodotValue *value, const char *name)
{
    return value && value->kind == GODOT_CALL && fb_same_text(value->text, name);
}

bool fb_read_godot_number(const GodotValue *value, const char *what, double low, double high, double *number)
{
    if (fb_parse_number(value->text, number) && *number >= low && *number <= high)
        return true;
    return FAIL("line %d: %s must be a number from %g to %g, but is \"%.40s\"", value->line, what, low, high,
                value->text);
}
