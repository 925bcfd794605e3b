#include "Formats/Levels/tile_numbers.h"

#include "Core/error.h"
#include "Core/memory.h"
#include "Core/zlib_memory.h"

#include <string.h>
#include <zlib.h>

bool fb_check_tile_count(int64_t found, int count)
{
    if (found < count)
        return FAIL("it is cut off: it has %d of its %d tiles", (int)found, count);
    return found == count || FAIL("it has more than its %d tiles", count);
}

static bool is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static const char *after_spaces(const char *text)
{
    while (is_space(*text))
        text++;
    return text;
}

/* Returns what follows it, or NULL. As elsewhere in JSON, "3" and 3.0 serve for 3. */
static const char *parse_tile_number(const char *text, uint32_t *number)
{
    bool quoted = *text == '"';
    text += quoted;
    const char *digits = text;
    uint64_t value = 0;
    for (; *text >= '0' && *text <= '9' && value <= UINT32_MAX; text++)
        value = value * 10 + (uint64_t)(*text - '0');
    if (text == digits || value > UINT32_MAX)
        return NULL;
    *number = (uint32_t)value;
    if (*text == '.')
        text += 1 + strspn(text + 1, "0");
    if (quoted && *text != '"')
        return NULL;
    text += quoted;
    return is_space(*text) || *text == ',' || *text == ']' || !*text ? text : NULL;
}

bool fb_parse_tile_list(const char *text, uint32_t *numbers, int count)
{
    int found = 0;
    for (text = after_spaces(text); *text && *text != ']'; found++) {
        uint32_t number = 0;
        const char *after = parse_tile_number(text, &number);
        if (!after)
            return FAIL("item %d, \"%.*s\", is not a tile's number", found + 1,
                        (int)SDL_min(strcspn(text, ",] \n"), 20), text);
        if (found < count)
            numbers[found] = number;
        text = after_spaces(after);
        if (*text == ',')
            text = after_spaces(text + 1);
    }
    return fb_check_tile_count(found, count);
}

static int base64_digit(char c)
{
    if (c >= 'A' && c <= 'Z')
        return c - 'A';
    if (c >= 'a' && c <= 'z')
        return c - 'a' + 26;
    if (c >= '0' && c <= '9')
        return c - '0' + 52;
    if (c == '+')
        return 62;
    return c == '/' ? 63 : -1;
}

static bool decode_base64(const char *text, unsigned char *bytes, size_t *size)
{
    uint32_t bits = 0;
    int bitCount = 0;
    for (; *text; text++) {
        if (is_space(*text) || *text == '=')
            continue;
        int digit = base64_digit(*text);
        if (digit < 0)
            return FAIL("its data is not base64");
        bits = bits << 6 | (uint32_t)digit;
        bitCount += 6;
        if (bitCount >= 8) {
            bitCount -= 8;
            bytes[(*size)++] = (unsigned char)(bits >> bitCount);
        }
    }
    return true;
}

static bool inflate_numbers(unsigned char *bytes, size_t size, uint32_t *numbers, int count)
{
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    z_stream stream = { .next_in = bytes,
                        .avail_in = (uInt)size,
                        .next_out = (Bytef *)numbers,
                        .avail_out = (uInt)((size_t)count * sizeof *numbers),
                        .zalloc = fb_allocate_for_zlib,
                        .zfree = fb_free_for_zlib };
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK)
        return OUT_OF_MEMORY();
    int status = inflate(&stream, Z_FINISH);
    int64_t found = (int64_t)(stream.total_out / sizeof *numbers);
    bool hasMore = status == Z_BUF_ERROR && stream.avail_in > 0;
    inflateEnd(&stream);
    if (status == Z_MEM_ERROR)
        return OUT_OF_MEMORY();
    if (status != Z_STREAM_END && status != Z_BUF_ERROR)
        return FAIL("its compressed data is damaged");
    if (!fb_check_tile_count(found + hasMore, count))
        return false;
    return status == Z_STREAM_END || FAIL("it is cut off: its compressed data has no end");
}

static bool copy_numbers(const unsigned char *bytes, size_t size, uint32_t *numbers, int count)
{
    if (!fb_check_tile_count((int64_t)(size / sizeof *numbers), count))
        return false;
    memcpy(numbers, bytes, (size_t)count * sizeof *numbers);
    return true;
}

bool fb_decode_tile_base64(const char *text, bool compressed, uint32_t *numbers, int count)
{
    size_t size = 0;
    unsigned char *bytes = fb_allocate(strlen(text) + 1, 1);
    bool ok = bytes && decode_base64(text, bytes, &size);
    if (ok)
        ok = compressed ? inflate_numbers(bytes, size, numbers, count) : copy_numbers(bytes, size, numbers, count);
    for (int i = 0; ok && i < count; i++)
        numbers[i] = SDL_SwapLE32(numbers[i]);
    SDL_free(bytes);
    return ok;
}
