/*
 * jansson does not notice when its buffer for a token cannot grow: it drops the character, and then gives a wrong
 * value, reads past the buffer or aborts. So a text with a long token is parsed as ["xxx...", TEXT], where the padding
 * grows the buffer beforehand, and can be checked.
 */
#include "Formats/strict_json.h"

#include "Core/error.h"
#include "Core/memory.h"

#include <errno.h>
#include <string.h>

/* The buffer doubles from this size. It also holds a zero, and the character that ended the token. */
enum { FIRST_BUFFER = 16, BUFFER_SPARE = 2 };

#define BETWEEN_TOKENS "{}[],: \t\r\n"

typedef struct Feed {
    size_t padding;
    const char *parts[4]; /* the padding comes after the first */
    size_t part, partLeft;
} Feed;

static size_t longest_token(const char *text)
{
    size_t longest = 0;
    while (*(text += strspn(text, BETWEEN_TOKENS))) {
        size_t length = *text == '"' ? 1 : strcspn(text, "\"" BETWEEN_TOKENS);
        while (*text == '"' && text[length] && text[length] != '"')
            length += text[length] == '\\' && text[length + 1] ? 2 : 1;
        length += *text == '"' && text[length];
        longest = SDL_max(longest, length);
        text += length;
    }
    return longest;
}

/* Its closing quote comes a little after the buffer's last growth. 0 if the buffer need not grow. */
static size_t padding_for(const char *text)
{
    size_t needed = longest_token(text) + BUFFER_SPARE;
    size_t buffer = FIRST_BUFFER;
    while (buffer < needed)
        buffer *= 2;
    return buffer == FIRST_BUFFER ? 0 : buffer / 2 + 4;
}

static size_t feed_parser(void *buffer, size_t room, void *context)
{
    Feed *feed = context;
    if (feed->part == 1 && feed->padding) {
        size_t size = SDL_min(room, feed->padding);
        memset(buffer, 'x', size);
        feed->padding -= size;
        return size;
    }
    if (feed->part == SDL_arraysize(feed->parts) || (feed->part == 1 && errno == ENOMEM))
        return 0;
    if (!feed->partLeft)
        feed->partLeft = strlen(feed->parts[feed->part]);
    size_t size = SDL_min(room, feed->partLeft);
    memcpy(buffer, feed->parts[feed->part], size);
    feed->parts[feed->part] += size;
    feed->partLeft -= size;
    feed->part += !feed->partLeft;
    return size;
}

static json_t *parse_padded(const char *text, size_t padding, size_t flags, json_error_t *error)
{
    json_t *pair = NULL;

    /* malloc can set errno and still succeed, so a stop at the padding gets a second try. */
    for (int tries = 0; !pair && tries < 2; tries++) {
        Feed feed = { padding, .parts = { "[\"", "\",", text, "]" } };
        errno = 0;
        pair = json_load_callback(feed_parser, &feed, flags, error);
        if (feed.part != 1)
            break;
    }
    json_t *json = json_array_size(pair) == 2 ? json_array_get(pair, 1) : NULL;
    if (!(flags & JSON_DECODE_ANY) && !json_is_object(json) && !json_is_array(json))
        json = NULL;
    if (pair && json_string_length(json_array_get(pair, 0)) != padding) {
        errno = ENOMEM;
        json = NULL;
    }
    json_incref(json);
    json_decref(pair);
    return json;
}

json_t *fb_json_from_text(const char *text, size_t flags, json_error_t *error)
{
    size_t padding = padding_for(text);
    json_error_t found = { 0 };
    errno = 0;
    json_t *json = padding ? parse_padded(text, padding, flags, &found) : NULL;

    /* Other mistakes are described from the text alone, without the brackets round it. */
    if (!json && errno != ENOMEM && json_error_code(&found) != json_error_duplicate_key)
        json = json_loads(text, flags, &found);
    if (error)
        *error = found;
    if (!json && errno == ENOMEM)
        fb_set_memory_error();
    return json;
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
