#include "Formats/text_decoding.h"

#include "Core/error.h"
#include "Core/memory.h"
#include "Core/utf8.h"

#include <string.h>

int fb_line_number(const char *text, const char *at)
{
    int line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return line;
}

/* NULL for UTF-8. Without a mark, the zero half of a first ASCII character gives UTF-16 away. */
static const char *wide_encoding(const unsigned char *bytes, size_t size)
{
    if (size >= 4 && memcmp(bytes, "\xFF\xFE\0\0", 4) == 0)
        return "UTF-32LE";
    if (size >= 4 && memcmp(bytes, "\0\0\xFE\xFF", 4) == 0)
        return "UTF-32BE";
    if (size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || (bytes[0] && !bytes[1])))
        return "UTF-16LE";
    if (size >= 2 && (memcmp(bytes, "\xFE\xFF", 2) == 0 || (!bytes[0] && bytes[1])))
        return "UTF-16BE";
    return NULL;
}

static bool convert(const char *encoding, const char *bytes, size_t size, char *text, size_t *length)
{
    SDL_iconv_t converter = SDL_iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return FAIL("this system cannot read %s: save the file as UTF-8", encoding);
    char *end = text;
    size_t room = *length;
    SDL_iconv(converter, &bytes, &size, &end, &room);
    SDL_iconv_close(converter);
    *length = (size_t)(end - text);
    return size == 0 || FAIL("line %d: its %s is damaged or cut short", fb_line_number(text, end), encoding);
}

static size_t drop_mark_and_returns(char *text, size_t length)
{
    size_t kept = 0;
    for (size_t i = strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0; i < length; i++) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text[kept] = '\0';
    return kept;
}

static bool check_utf8(const char *text, size_t length)
{
    size_t valid = fb_valid_utf8_length(text);
    if (valid == length)
        return true;
    int line = fb_line_number(text, text + valid);
    if (!text[valid])
        return FAIL("line %d: there is a zero byte, so it is damaged or not text", line);
    return FAIL("line %d: byte 0x%02X is not UTF-8: save the file as UTF-8", line, (unsigned char)text[valid]);
}

char *fb_decode_text(const void *bytes, size_t size)
{
    if (size > MAX_TEXT_BYTES) {
        fb_set_error("it is larger than the limit of %d MiB for text", MAX_TEXT_BYTES >> 20);
        return NULL;
    }
    const char *encoding = wide_encoding(bytes, size);
    size_t length = encoding ? size + size / 2 : size;
    char *text = fb_allocate(length + 1, 1);
    if (!text)
        return NULL;
    if (!encoding)
        memcpy(text, bytes, size);
    if ((!encoding || convert(encoding, bytes, size, text, &length)) &&
        check_utf8(text, drop_mark_and_returns(text, length)))
        return text;
    SDL_free(text);
    return NULL;
}
