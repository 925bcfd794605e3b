#include "Core/bytes.h"

#include <string.h>

void fb_write_number(ByteWriter *writer, uint64_t number, int byteCount)
{
    for (int i = 0; i < byteCount; i++, writer->size++)
        if (writer->size < writer->capacity)
            writer->bytes[writer->size] = (unsigned char)(number >> 8 * i);
}

void fb_write_double(ByteWriter *writer, double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    fb_write_number(writer, bits, sizeof bits);
}

void fb_write_string(ByteWriter *writer, const char *text)
{
    do
        fb_write_number(writer, (unsigned char)*text, 1);
    while (*text++);
}

const unsigned char *fb_read_bytes(ByteReader *reader, size_t count)
{
    reader->overran |= count > reader->size - reader->position;
    if (reader->overran)
        return NULL;
    reader->position += count;
    return reader->bytes + reader->position - count;
}

uint64_t fb_read_number(ByteReader *reader, int byteCount)
{
    const unsigned char *bytes = fb_read_bytes(reader, (size_t)byteCount);
    uint64_t number = 0;
    for (int i = 0; bytes && i < byteCount; i++)
        number |= (uint64_t)bytes[i] << 8 * i;
    return number;
}

uint64_t fb_read_big_endian(ByteReader *reader, int byteCount)
{
    return SDL_Swap64(fb_read_number(reader, byteCount)) >> (64 - 8 * byteCount);
}

double fb_read_double(ByteReader *reader)
{
    uint64_t bits = fb_read_number(reader, sizeof bits);
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

const char *fb_read_string(ByteReader *reader)
{
    const unsigned char *start = reader->bytes + reader->position;
    const unsigned char *end = memchr(start, 0, reader->size - reader->position);
    const unsigned char *text = fb_read_bytes(reader, end ? (size_t)(end - start) + 1 : SIZE_MAX);
    return text ? (const char *)text : "";
}
