/* Builds a text in the caller's memory, piece by piece. As with snprintf, `length` also counts what did not fit. */
#ifndef FB_CORE_TEXT_BUFFER_H
#define FB_CORE_TEXT_BUFFER_H

#include <flipbook/base.h>

typedef struct TextBuffer {
    char *text;
    size_t capacity;
    size_t length;
} TextBuffer;

TextBuffer fb_text_buffer(char *text, size_t capacity);
void fb_append(TextBuffer *buffer, SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(2);

#endif
