#include "Core/paths.h"

#include "Core/platform.h"

#include <string.h>

static bool is_separator(char c)
{
    return c == '/' || c == '\\';
}

/* Of "C:" or "//server/share". Drives count on every system, so that a path from Windows is never taken as relative. */
static size_t volume_length(const char *path)
{
    bool hasDrive = SDL_isalpha((unsigned char)path[0]) && path[1] == ':' && is_separator(path[2]);
    return hasDrive ? 2 : fb_share_length(path);
}

/* Of the part that nothing is above, such as "/" or "C:/". */
static size_t root_length(const char *path)
{
    size_t length = volume_length(path);
    return length + is_separator(path[length]);
}

const char *fb_keep_path(Arena *arena, char *path)
{
    const char *kept = fb_arena_string(arena, path);
    SDL_free(path);
    return kept;
}

bool fb_is_absolute_path(const char *path)
{
    return root_length(path) > 0;
}

static void tidy(char *path)
{
    for (size_t left = root_length(path); left; left--, path++)
        if (is_separator(*path))
            *path = '/';
    char *end = path;
    for (const char *at = path; *at; at++) {
        bool startsPart = end == path || end[-1] == '/';
        if (startsPart && at[0] == '.' && is_separator(at[1]))
            at++;
        else if (!is_separator(*at))
            *end++ = *at;
        else if (!startsPart)
            *end++ = '/';
    }
    *end = '\0';
}

char *fb_join_path(const char *folder, const char *name)
{
    const char *slash = *fb_path_name(folder) ? "/" : "";
    char *path = fb_is_absolute_path(name) ? fb_copy_string(name) : fb_format("%s%s%s", folder, slash, name);
    if (path)
        tidy(path);
    return path;
}

void fb_drop_parent_steps(char *path)
{
    path += root_length(path);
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
    size_t volume = volume_length(path);
    if (volume != volume_length(folder) || SDL_strncmp(folder, path, volume) != 0)
        return fb_copy_string(path);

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
    size_t root = root_length(path);
    size_t beforeName = (size_t)(fb_path_name(path) - path);
    return fb_format("%.*s", (int)(beforeName > root ? beforeName - 1 : root), path);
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

bool fb_has_any_extension(const char *path, const char *const *extensions)
{
    while (*extensions && !fb_has_extension(path, *extensions))
        extensions++;
    return *extensions != NULL;
}

char *fb_path_stem(const char *path)
{
    const char *name = fb_path_name(path);
    const char *extension = strrchr(name, '.');
    return fb_format("%.*s", (int)(extension && extension > name ? (size_t)(extension - name) : strlen(name)), name);
}
