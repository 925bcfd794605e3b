/* Little-endian binary data. Running off the end is remembered instead of done, so a whole record needs one check. */
#ifndef FB_CORE_BYTES_H
#define FB_CORE_BYTES_H

#include <flipbook/base.h>

/* `size` also counts what did not fit. */
typedef struct ByteWriter {
    unsigned char *bytes;
    size_t capacity;
    size_t size;
} ByteWriter;

void fb_write_number(ByteWriter *writer, uint64_t number, int byteCount);
void fb_write_double(ByteWriter *writer, double number);

/* With its closing zero. */
void fb_write_string(ByteWriter *writer, const char *text);

/* Past the end, everything reads as 0 or "". */
typedef struct ByteReader {
    const unsigned char *bytes;
    size_t size;
    size_t position;
    bool overran;
} ByteReader;

/* NULL if there are not that many left. */
const unsigned char *fb_read_bytes(ByteReader *reader, size_t count);
uint64_t fb_read_number(ByteReader *reader, int byteCount);
uint64_t fb_read_big_endian(ByteReader *reader, int byteCount);
double fb_read_double(ByteReader *reader);

/* Points into the bytes. */
const char *fb_read_string(ByteReader *reader);

#endif
