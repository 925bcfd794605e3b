#include "Core/utf8.h"

enum { DAMAGED = -1, LAST_CODE_POINT = 0x10FFFF };

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static int32_t read_character(const char **text)
{
    static const int32_t LEAST[] = { [1] = 0x80, [2] = 0x800, [3] = 0x10000 };
    unsigned char lead = (unsigned char)*(*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC0 || lead >= 0xF8)
        return DAMAGED;

    int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t codePoint = lead & (0x3F >> following);
    for (int i = 0; i < following; i++) {
        if (!is_continuation(**text))
            return DAMAGED;
        codePoint = codePoint << 6 | (*(*text)++ & 0x3F);
    }
    bool isSurrogate = codePoint >= 0xD800 && codePoint <= 0xDFFF;
    return codePoint < LEAST[following] || codePoint > LAST_CODE_POINT || isSurrogate ? DAMAGED : codePoint;
}

uint32_t fb_next_code_point(const char **text)
{
    int32_t codePoint = read_character(text);
    return codePoint == DAMAGED ? REPLACEMENT_CHARACTER : (uint32_t)codePoint;
}

size_t fb_valid_utf8_length(const char *text)
{
    const char *end = text;
    for (const char *next = text; read_character(&next) > 0;)
        end = next;
    return (size_t)(end - text);
}
