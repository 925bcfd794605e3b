#include "Core/paths.h"

#include "Core/memory.h"

#include <string.h>

static bool is_separator(char c)
{
    return c == '/' || c == '\\';
}

bool fb_is_absolute_path(const char *path)
{
    return is_separator(path[0]) || (SDL_isalpha((unsigned char)path[0]) && path[1] == ':' && is_separator(path[2]));
}

static void tidy(char *path)
{
    char *end = path;
    for (const char *at = path; *at; at++) {
        bool startsPart = end == path || end[-1] == '/';
        if (startsPart && at[0] == '.' && is_separator(at[1]))
            at++;
        else if (!is_separator(*at))
            *end++ = *at;
        else if (!startsPart || at == path)
            *end++ = '/';
    }
    *end = '\0';
}

char *fb_join_path(const char *folder, const char *name)
{
    char *path = !*folder || fb_is_absolute_path(name) ? fb_copy_string(name) : fb_format("%s/%s", folder, name);
    if (path)
        tidy(path);
    return path;
}

void fb_drop_parent_steps(char *path)
{
    char *end = path;
    int droppable = 0;
    for (const char *part = path; *part;) {
        size_t length = strcspn(part, "/");
        bool goesUp = length == 2 && strncmp(part, "..", 2) == 0;
        bool isName = length > 0 && !goesUp;
        length += part[length] == '/';
        if (goesUp && droppable) {
            droppable--;
            for (end--; end > path && end[-1] != '/';)
                end--;
        } else {
            droppable += isName;
            end = (char *)memmove(end, part, length) + length;
        }
        part += length;
    }
    *end = '\0';
}

char *fb_relative_path(const char *folder, const char *path)
{
    size_t shared = 0;
    for (size_t i = 0; path[i] && (folder[i] == path[i] || (!folder[i] && path[i] == '/')); i++) {
        if (path[i] == '/')
            shared = i + 1;
        if (!folder[i])
            break;
    }
    size_t steps = 0;
    for (size_t i = shared; i < strlen(folder); i++)
        steps += i == shared || folder[i] == '/';

    size_t size = 3 * steps + strlen(path + shared) + 1;
    char *relative = fb_allocate(size, 1);
    for (size_t i = 0; relative && i <= steps; i++)
        SDL_strlcpy(relative + 3 * i, i < steps ? "../" : path + shared, size - 3 * i);
    return relative;
}

char *fb_path_folder(const char *path)
{
    int length = (int)(fb_path_name(path) - path);
    return fb_format("%.*s", length > 1 ? length - 1 : length, path);
}

const char *fb_path_name(const char *path)
{
    const char *name = path;
    for (; *path; path++)
        if (is_separator(*path))
            name = path + 1;
    return name;
}

bool fb_has_extension(const char *path, const char *extension)
{
    const char *dot = SDL_strrchr(path, '.');
    return dot && SDL_strcasecmp(dot + 1, extension) == 0;
}

char *fb_path_stem(const char *path)
{
    const char *name = fb_path_name(path);
    const char *extension = strrchr(name, '.');
    return fb_format("%.*s", (int)(extension && extension > name ? (size_t)(extension - name) : strlen(name)), name);
}
