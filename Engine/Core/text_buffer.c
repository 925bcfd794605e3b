#include "Core/text_buffer.h"

#include <stdarg.h>

TextBuffer fb_text_buffer(char *text, size_t capacity)
{
    if (text && capacity)
        text[0] = '\0';
    return (TextBuffer){ .text = text, .capacity = text ? capacity : 0 };
}

void fb_append(TextBuffer *buffer, const char *format, ...)
{
    size_t room = buffer->length < buffer->capacity ? buffer->capacity - buffer->length : 0;
    va_list arguments;
    va_start(arguments, format);
    int length = SDL_vsnprintf(room ? buffer->text + buffer->length : NULL, room, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)SDL_max(length, 0);
}
