#include "Core/paths.h"

#include "Core/memory.h"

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
