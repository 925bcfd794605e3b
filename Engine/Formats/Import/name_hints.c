#include "Formats/Import/name_hints.h"

#include "Core/memory.h"
#include "Core/paths.h"

#include <string.h>

enum { MOST_DIGITS = 5, RPG_MAKER_COLUMNS = 3, RPG_MAKER_ROWS = 4 };

static const char SEPARATORS[] = " _-.";

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/* These move on past what they accept. */
static bool accept(const char **at, const char *text)
{
    if (SDL_strncasecmp(*at, text, strlen(text)) != 0)
        return false;
    *at += strlen(text);
    return true;
}

static bool accept_number(const char **at, int *number)
{
    size_t digits = strspn(*at, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS)
        return false;
    for (*number = 0; digits > 0; digits--)
        *number = *number * 10 + *(*at)++ - '0';
    return *number > 0;
}

static bool accept_size(const char **at, SDL_Point *size)
{
    if (!accept_number(at, &size->x))
        return false;
    accept(at, " ");
    if (!accept(at, "x") && !accept(at, "\xC3\x97"))
        return false;
    accept(at, " ");
    if (!accept_number(at, &size->y))
        return false;
    accept(at, "px");
    return true;
}

static NameHint read_hint_at(const char *path, const char *start)
{
    char before = start > path ? start[-1] : '/';
    NameHint hint = { .start = (int)(start - path) };
    const char *end = start;
    if (!is_letter(before) && accept(&end, "strip") && accept_number(&end, &hint.numbers.x)) {
        hint.kind = HINT_CELLS;
        hint.numbers.y = 1;
    } else {
        end = start;
        if (!SDL_isdigit((unsigned char)before) && accept_size(&end, &hint.numbers))
            hint.kind = HINT_SIZE;
    }
    hint.end = (int)(end - path);
    if ((before == '(' && *end == ')') || (before == '[' && *end == ']')) {
        hint.start--;
        hint.end++;
    }
    return hint;
}

NameHint fb_read_name_hint(const char *path)
{
    const char *name = fb_path_name(path);
    NameHint last = { 0 };
    size_t signs = strspn(name, "!$");
    if (memchr(name, '$', signs)) {
        int start = (int)(name - path);
        last = (NameHint){ HINT_CELLS, { RPG_MAKER_COLUMNS, RPG_MAKER_ROWS }, start, start + (int)signs };
    }
    for (const char *at = name; *at; at++) {
        NameHint hint = read_hint_at(path, at);
        if (hint.kind != HINT_NONE)
            last = hint;
    }
    return last;
}

char *fb_name_without_hint(const char *path)
{
    const char *name = fb_path_name(path);
    const char *dot = strrchr(name, '.');
    const char *end = dot ? dot : name + strlen(name);
    NameHint hint = fb_read_name_hint(path);
    if (hint.kind == HINT_NONE || path + hint.end > end)
        return fb_format("%.*s", (int)(end - path), path);

    const char *headEnd = path + hint.start;
    const char *tail = path + hint.end;
    while (headEnd > name && strchr(SEPARATORS, headEnd[-1]))
        headEnd--;
    while (headEnd == name && tail < end && strchr(SEPARATORS, *tail))
        tail++;
    if (headEnd == name && tail == end && name > path)
        headEnd--; /* only its folder names it */
    return fb_format("%.*s%.*s", (int)(headEnd - path), path, (int)(end - tail), tail);
}
