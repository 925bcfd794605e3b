#ifndef _WIN32
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#endif

#include "Core/platform_parts.h"

#ifndef _WIN32

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { MAX_LINKS = 64 }; /* in a row: more than any system follows */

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
        ok = fb_add_folder_entry(entries, entry->d_name);
    closedir(folder);
    return ok;
}

bool fb_make_new_folder(const char *path)
{
    return mkdir(path, 0777) == 0 || FAIL("%s: cannot make the folder: %s", path, strerror(errno));
}

bool fb_try_remove_path(const char *path)
{
    return remove(path) == 0;
}

bool fb_remove_path(const char *path)
{
    return fb_try_remove_path(path) || FAIL("%s: cannot remove: %s", path, strerror(errno));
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

size_t fb_share_length(const char *path)
{
    (void)path;
    return 0;
}

FILE *fb_open_to_read(const char *path)
{
    return fopen(path, "rb");
}

static int open_temporary(const char *target, mode_t mode, char **temporary)
{
    for (int attempt = 0; attempt < MAX_TEMPORARY_TRIES; attempt++) {
        SDL_free(*temporary);
        *temporary = fb_temporary_name(target, (unsigned long)getpid(), attempt);
        if (!*temporary) {
            errno = ENOMEM;
            return -1;
        }
        int file = open(*temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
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

/* As far as it can: FAT has none of these, and only root can give a file away. A new owner clears some of the mode. */
static void copy_ownership(int file, const struct stat *old)
{
    bool hasGroup = fchown(file, old->st_uid, old->st_gid) == 0 || fchown(file, (uid_t)-1, old->st_gid) == 0;

    /* Another group gets no more than everybody had. */
    mode_t groupRights = hasGroup ? S_ISGID | S_IRWXG : (old->st_mode & S_IRWXO) << 3;
    fchmod(file, old->st_mode & (05707 | groupRights));
}

bool fb_replace_file(const char *path, const char *target, const void *bytes, size_t size)
{
    struct stat old;
    bool exists = stat(target, &old) == 0;
    char *temporary = NULL;
    int file = open_temporary(target, exists ? old.st_mode & 0777 : 0666, &temporary);
    int problem = file < 0 ? errno : 0;
    if (file >= 0) {
        if (exists)
            copy_ownership(file, &old);
        if (!write_all(file, bytes, size) || fsync(file) != 0)
            problem = errno;
        if (close(file) != 0 && !problem)
            problem = errno;
        if (!problem && rename(temporary, target) != 0)
            problem = errno;
        if (problem)
            unlink(temporary);
    }
    SDL_free(temporary);
    return !problem || FAIL("%s: cannot write: %s", path, strerror(problem));
}

char *fb_follow_dangling_link(const char *path)
{
    /* Links that go round in a circle, or that the system will not follow, end here. */
    struct stat status;
    if (stat(path, &status) != 0 && errno != ENOENT) {
        fb_set_error("%s: cannot write: %s", path, strerror(errno));
        return NULL;
    }
    char link[PATH_MAX];
    char *target = fb_copy_string(path);
    for (int count = 0; target && count < MAX_LINKS; count++) {
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0)
            break;
        const char *slash = strrchr(target, '/');
        int folderLength = *link == '/' || !slash ? 0 : (int)(slash + 1 - target);
        char *next = fb_format("%.*s%.*s", folderLength, target, (int)length, link);
        SDL_free(target);
        target = next;
    }
    return target;
}

bool fb_check_permission(const char *path)
{
    return access(path, W_OK) == 0 || FAIL("%s: cannot write: %s", path, strerror(errno));
}

bool fb_lock_file(const char *path, FileLock *lock)
{
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    lock->handle = file;
    if (file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0)
        return true;
    fb_set_error("%s: %s", path, errno == EWOULDBLOCK ? "it is in use" : strerror(errno));
    if (file >= 0)
        close(file);
    return false;
}

void fb_unlock_file(FileLock lock)
{
    close((int)lock.handle);
}

void fb_prepare_standard_streams(void)
{
    /* They carry bytes as they are. */
}

#endif
