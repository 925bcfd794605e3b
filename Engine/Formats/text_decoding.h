/* Text as editors really save it. */
#ifndef FB_FORMATS_TEXT_DECODING_H
#define FB_FORMATS_TEXT_DECODING_H

#include <flipbook/base.h>

enum { MAX_TEXT_BYTES = 32 << 20 };

/* UTF-8, UTF-16 or UTF-32 with any line ends, as valid UTF-8 with "\n" and no byte-order mark. To be freed. */
char *fb_decode_text(const void *bytes, size_t size);

/* The line, from 1, that `at` lies on. */
int fb_line_number(const char *text, const char *at);

#endif
