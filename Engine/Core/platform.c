/* What is the same on every system, given platform_parts.h. */
#include "Core/platform_parts.h"

#include <stdlib.h>

bool fb_make_folder(const char *path)
{
    PathKind kind = fb_path_info(path).kind;
    if (kind == PATH_MISSING)
        return fb_make_new_folder(path);
    return kind == PATH_FOLDER || FAIL("%s: cannot make the folder: a file has that name", path);
}

bool fb_check_writable(const char *path)
{
    PathKind kind = fb_path_info(path).kind;
    if (kind != PATH_MISSING && kind != PATH_FILE)
        return FAIL("%s: cannot write: it is not an ordinary file", path);
    return kind == PATH_MISSING || fb_check_permission(path);
}

char *fb_written_path(const char *path)
{
    return fb_path_info(path).kind == PATH_MISSING ? fb_follow_dangling_link(path) : fb_real_path(path);
}

bool fb_write_file(const char *path, const void *bytes, size_t size)
{
    if (!fb_check_writable(path))
        return false;
    char *target = fb_written_path(path);
    bool ok = target && fb_replace_file(path, target, bytes, size);
    SDL_free(target);
    return ok;
}

bool fb_may_have_display(void)
{
#ifdef __linux__
    return getenv("DISPLAY") || getenv("WAYLAND_DISPLAY") || getenv("XDG_RUNTIME_DIR") || fb_may_have_gpu();
#else
    return true;
#endif
}

bool fb_may_have_gpu(void)
{
#ifdef __linux__
    /* Mesa's devices, NVIDIA's, and WSL's. */
    for (const char *const *device = FB_LIST("/dev/dri", "/dev/nvidiactl", "/dev/dxg"); *device; device++)
        if (fb_path_info(*device).kind != PATH_MISSING)
            return true;
    return false;
#else
    return true;
#endif
}
