#include "Formats/Import/aseprite_notes.h"

#include "Core/memory.h"

#include <string.h>

/* The closing quote of a text that begins at this one. NULL if it does not end as a key or a value does. */
static const char *text_end(const char *quote)
{
    const char *at = quote + 1;
    while (*at && *at != '"')
        at += *at == '\\' && at[1] ? 2 : 1;
    if (!*at)
        return NULL;
    char after = at[1 + strspn(at + 1, " \t\n")];
    return after && strchr(",:}]", after) ? at : NULL;
}

static void put(char *out, size_t *length, char character)
{
    if (out)
        out[*length] = character;
    ++*length;
}

/* The line breaks go after the text instead. */
static void put_text(char *out, size_t *length, const char *quote, const char *end)
{
    for (const char *at = quote; at <= end; at++) {
        if (*at == '\n' || *at == '\t') {
            put(out, length, '\\');
            put(out, length, *at == '\n' ? 'n' : 't');
        } else {
            put(out, length, *at);
        }
    }
    for (const char *at = quote; at < end; at++)
        if (*at == '\n')
            put(out, length, '\n');
}

/* Returns the length, or 0 if the JSON is damaged. With no `out`, it only measures. */
static size_t escape(const char *json, char *out)
{
    size_t length = 0;
    for (const char *at = json; *at; at++) {
        if (*at != '"') {
            put(out, &length, *at);
            continue;
        }
        const char *end = text_end(at);
        if (!end)
            return 0;
        put_text(out, &length, at, end);
        at = end;
    }
    return length;
}

bool fb_escape_aseprite_notes(char **text)
{
    size_t length = strstr(*text, "aseprite.org") && strstr(*text, "\"frames\"") ? escape(*text, NULL) : 0;
    if (length <= strlen(*text))
        return true;
    char *escaped = fb_allocate(length + 1, 1);
    if (!escaped)
        return false;
    escape(*text, escaped);
    SDL_free(*text);
    *text = escaped;
    return true;
}
