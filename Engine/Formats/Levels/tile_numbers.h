/* A layer's numbers, from the ways that they are written. Each call fails unless it finds exactly `count`. */
#ifndef FB_FORMATS_LEVELS_TILE_NUMBERS_H
#define FB_FORMATS_LEVELS_TILE_NUMBERS_H

#include <flipbook/base.h>

/* Parted by commas or spaces, up to the text's end or a "]". */
bool fb_parse_tile_list(const char *text, uint32_t *numbers, int count);

/* Little-endian. If they are `compressed`, it is by zlib or gzip. */
bool fb_decode_tile_base64(const char *text, bool compressed, uint32_t *numbers, int count);

bool fb_check_tile_count(int64_t found, int count);

#endif
