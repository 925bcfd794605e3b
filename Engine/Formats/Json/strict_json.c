#include "Formats/Json/strict_json.h"

#include "Core/error.h"
#include "Core/memory.h"

#include <errno.h>

json_t *fb_json_from_text(const char *text, size_t flags, json_error_t *error)
{
    errno = 0;
    json_t *json = json_loads(text, flags, error);
    if (!json && errno == ENOMEM)
        fb_set_memory_error();
    return json;
}

char *fb_json_to_line(const json_t *json, size_t flags)
{
    size_t length = json_dumpb(json, NULL, 0, flags);
    char *text = length ? fb_allocate(length + 1, 1) : NULL;
    if (text && json_dumpb(json, text, length, flags) == length)
        return text;
    SDL_free(text);
    fb_set_memory_error();
    return NULL;
}
