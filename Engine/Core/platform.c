#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): the name that POSIX gives this switch */
#define _DARWIN_C_SOURCE  /* NOLINT(bugprone-reserved-identifier) */

#include "Core/platform.h"

#include "Core/error.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MAX_TEMPORARY_TRIES = 100 };

PathInfo fb_path_info(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (PathInfo){ PATH_MISSING, 0 };
    uint64_t facts[] = { (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec, (uint64_t)status.st_size,
                         (uint64_t)status.st_ino };
    PathKind kind = S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_OTHER;
    return (PathInfo){ S_ISREG(status.st_mode) ? PATH_FILE : kind, fb_hash_bytes(facts, sizeof facts) | 1 };
}

bool fb_list_folder(const char *path, Names *entries)
{
    DIR *folder = opendir(path);
    if (!folder)
        return FAIL("%s: cannot list the folder: %s", path, strerror(errno));
    bool ok = true;
    for (const struct dirent *entry = readdir(folder); ok && entry; entry = readdir(folder))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            ok = fb_add_name(entries, entry->d_name) != 0;
    closedir(folder);
    return ok;
}

bool fb_make_folder(const char *path)
{
    int problem = mkdir(path, 0777) == 0 ? 0 : errno;
    if (!problem || fb_path_info(path).kind == PATH_FOLDER)
        return true;
    return FAIL("%s: cannot make the folder: %s", path, problem == EEXIST ? "a file has that name" : strerror(problem));
}

bool fb_remove_path(const char *path)
{
    return remove(path) == 0 || FAIL("%s: cannot remove: %s", path, strerror(errno));
}

char *fb_real_path(const char *path)
{
    char *real = realpath(path, NULL);
    if (!real) {
        fb_set_error("%s: %s", path, strerror(errno));
        return NULL;
    }
    char *copy = fb_copy_string(real);
    free(real);
    return copy;
}

/* Beside the target, because a rename is only atomic within one file system. */
static int open_temporary(const char *target, char **temporary)
{
    for (int attempt = 0; attempt < MAX_TEMPORARY_TRIES; attempt++) {
        SDL_free(*temporary);
        *temporary = fb_format("%s.%ld-%d.tmp", target, (long)getpid(), attempt);
        if (!*temporary) {
            errno = ENOMEM;
            return -1;
        }
        int file = open(*temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST)
            return file;
    }
    return -1;
}

static bool write_all(int file, const char *bytes, size_t size)
{
    while (size) {
        ssize_t written = write(file, bytes, size);
        if (written < 0 && errno == EINTR)
            continue;
        if (written < 0)
            return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

/* Returns 0, or the errno that stopped it. */
static int replace_file(const char *target, const struct stat *old, const void *bytes, size_t size)
{
    char *temporary = NULL;
    int file = open_temporary(target, &temporary);
    int problem = file < 0 ? errno : 0;
    if (file >= 0) {
        if ((old && fchmod(file, old->st_mode & 07777) != 0) || !write_all(file, bytes, size) || fsync(file) != 0)
            problem = errno;
        if (close(file) != 0 && !problem)
            problem = errno;
        if (!problem && rename(temporary, target) != 0)
            problem = errno;
        if (problem)
            unlink(temporary);
    }
    SDL_free(temporary);
    return problem;
}

bool fb_check_writable(const char *path)
{
    PathKind kind = fb_path_info(path).kind;
    if (kind != PATH_MISSING && kind != PATH_FILE)
        return FAIL("%s: cannot write: it is not an ordinary file", path);
    return kind == PATH_MISSING || access(path, W_OK) == 0 || FAIL("%s: cannot write: %s", path, strerror(errno));
}

bool fb_write_file(const char *path, const void *bytes, size_t size)
{
    if (!fb_check_writable(path))
        return false;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    char *target = exists ? fb_real_path(path) : fb_copy_string(path);
    if (!target)
        return false;
    int problem = replace_file(target, exists ? &old : NULL, bytes, size);
    SDL_free(target);
    return !problem || FAIL("%s: cannot write: %s", path, strerror(problem));
}

bool fb_lock_file(const char *path, FileLock *lock)
{
    lock->handle = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock->handle >= 0 && flock(lock->handle, LOCK_EX | LOCK_NB) == 0)
        return true;
    fb_set_error("%s: %s", path, errno == EWOULDBLOCK ? "it is in use" : strerror(errno));
    if (lock->handle >= 0)
        close(lock->handle);
    return false;
}

void fb_unlock_file(FileLock lock)
{
    close(lock.handle);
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
    return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}
