/* Reading UTF-8. A character is damaged if it is cut short, overlong, a surrogate or past U+10FFFF. */
#ifndef FB_CORE_UTF8_H
#define FB_CORE_UTF8_H

#include <flipbook/base.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Moves on past one character of a string, which must not be at its end. A damaged one is REPLACEMENT_CHARACTER. */
uint32_t fb_next_code_point(const char **text);

/* How many bytes of a string come before its end, or before its first damaged character. */
size_t fb_valid_utf8_length(const char *text);

#endif
