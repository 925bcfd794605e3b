/* Three parts: Windows, POSIX, and what is built on either. */
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#else
#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#endif

#include "Core/platform.h"

#include "Core/error.h"
#include "Core/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TEMPORARY_TRIES = 100 };

static bool add_entry(Names *entries, const char *name)
{
    return strcmp(name, ".") == 0 || strcmp(name, "..") == 0 || fb_add_name(entries, name);
}

/* Beside the target, because a rename is only atomic within one file system. The target's name may be too long. */
static char *temporary_name(const char *target, unsigned long process, int attempt)
{
    int folderLength = (int)(fb_path_name(target) - target);
    return fb_format("%.*sflipbook-%lu-%d.tmp", folderLength, target, process, attempt);
}

#ifdef _WIN32

#include <io.h>
#include <windows.h>

enum { SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, MOVE_TRIES = 20, MOVE_PAUSE_MS = 25 };

typedef struct Explanation {
    char text[768];
} Explanation;

/* In Windows' own words, on one line and without the full stop. */
static Explanation explain(DWORD problem)
{
    Explanation explanation = { "" };
    wchar_t words[sizeof explanation.text / 3];
    DWORD length =
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK, NULL,
                       problem, 0, words, SDL_arraysize(words), NULL);
    while (length && (words[length - 1] == L' ' || words[length - 1] == L'.'))
        length--;
    if (!WideCharToMultiByte(CP_UTF8, 0, words, (int)length, explanation.text, sizeof explanation.text - 1, NULL, NULL))
        SDL_snprintf(explanation.text, sizeof explanation.text, "Windows error %lu", problem);
    return explanation;
}

/* `doing` is "" or such as "cannot write: ". */
static bool fail_on(const char *path, const char *doing, DWORD problem)
{
    Explanation explanation = explain(problem);
    return FAIL("%s: %s%s", path, doing, explanation.text);
}

/* Room for the longest path that Windows allows would be 64 KiB of stack. */
typedef struct WidePath {
    wchar_t text[2048];
} WidePath;

/* A failure is in GetLastError, like those of the calls that the path is for. */
static bool widen(const char *path, WidePath *wide)
{
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, wide->text, SDL_arraysize(wide->text)))
        return true;
    SetLastError(GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ERROR_FILENAME_EXCED_RANGE : ERROR_INVALID_NAME);
    return false;
}

static char *narrow(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *copy = fb_allocate((size_t)size + 1, 1);
    if (copy)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, copy, size, NULL, NULL);
    return copy;
}

static HANDLE open_path(const char *path, DWORD rights, DWORD sharing, DWORD creation, DWORD flags)
{
    WidePath wide;
    return widen(path, &wide) ? CreateFileW(wide.text, rights, sharing, NULL, creation, flags, NULL)
                              : INVALID_HANDLE_VALUE;
}

/* It works on folders too, follows links, and is in no other program's way. */
static HANDLE open_to_inspect(const char *path)
{
    return open_path(path, 0, SHARE_ALL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
}

/* NUL, CON, COM1 and the like are in every folder, and opening one can have effects. */
static bool names_a_device(const char *path)
{
    WidePath given;
    WidePath full;
    DWORD length = widen(path, &given) ? GetFullPathNameW(given.text, SDL_arraysize(full.text), full.text, NULL) : 0;
    return length && length < SDL_arraysize(full.text) && wcsncmp(full.text, L"\\\\.\\", 4) == 0;
}

PathInfo fb_path_info(const char *path)
{
    if (names_a_device(path))
        return (PathInfo){ PATH_OTHER, 1 };
    HANDLE file = open_to_inspect(path);
    if (file == INVALID_HANDLE_VALUE)
        return (PathInfo){ PATH_MISSING, 0 };
    BY_HANDLE_FILE_INFORMATION status;
    bool isOnDisk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &status);
    CloseHandle(file);
    if (!isOnDisk)
        return (PathInfo){ PATH_OTHER, 1 };
    DWORD facts[] = { status.ftLastWriteTime.dwHighDateTime,
                      status.ftLastWriteTime.dwLowDateTime,
                      status.nFileSizeHigh,
                      status.nFileSizeLow,
                      status.dwVolumeSerialNumber,
                      status.nFileIndexHigh,
                      status.nFileIndexLow };
    return (PathInfo){ status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
                       fb_hash_bytes(facts, sizeof facts) | 1 };
}

bool fb_list_folder(const char *path, Names *entries)
{
    char *pattern = fb_format("%s/*", path);
    if (!pattern)
        return false;
    WidePath wide;
    WIN32_FIND_DATAW entry;
    /* After a bare "/", the added slash would begin the name of a server. */
    bool isWide = widen(strcmp(path, "/") == 0 ? "/*" : pattern, &wide);
    HANDLE search = isWide ? FindFirstFileW(wide.text, &entry) : INVALID_HANDLE_VALUE;
    DWORD problem = GetLastError();
    SDL_free(pattern);
    /* The top of an empty drive has not even ".". */
    if (search == INVALID_HANDLE_VALUE)
        return (problem == ERROR_FILE_NOT_FOUND && fb_path_info(path).kind == PATH_FOLDER) ||
               fail_on(path, "cannot list the folder: ", problem);
    bool ok;
    do {
        char *name = narrow(entry.cFileName);
        ok = name && add_entry(entries, name);
        SDL_free(name);
    } while (ok && FindNextFileW(search, &entry));
    FindClose(search);
    return ok;
}

static bool make_new_folder(const char *path)
{
    WidePath wide;
    return (widen(path, &wide) && CreateDirectoryW(wide.text, NULL)) ||
           fail_on(path, "cannot make the folder: ", GetLastError());
}

static DWORD attributes_of(const char *path)
{
    WidePath wide;
    DWORD attributes = widen(path, &wide) ? GetFileAttributesW(wide.text) : INVALID_FILE_ATTRIBUTES;
    return attributes == INVALID_FILE_ATTRIBUTES ? 0 : attributes;
}

bool fb_try_remove_path(const char *path)
{
    bool isFolder = attributes_of(path) & FILE_ATTRIBUTE_DIRECTORY;
    WidePath wide;
    return widen(path, &wide) && (isFolder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text));
}

bool fb_remove_path(const char *path)
{
    return fb_try_remove_path(path) || fail_on(path, "cannot remove: ", GetLastError());
}

/* Windows gives "\\?\C:\a" for "C:/a", and "\\?\UNC\server\a" for "//server/a". */
static char *plain_spelling(wchar_t *path)
{
    for (wchar_t *at = path; *at; at++)
        *at = *at == L'\\' ? L'/' : *at;
    if (wcsncmp(path, L"//?/UNC/", 8) != 0)
        return narrow(wcsncmp(path, L"//?/", 4) == 0 ? path + 4 : path);
    path[6] = L'/';
    return narrow(path + 6);
}

char *fb_real_path(const char *path)
{
    HANDLE file = open_to_inspect(path);
    if (file == INVALID_HANDLE_VALUE) {
        fail_on(path, "", GetLastError());
        return NULL;
    }
    WidePath given;
    WidePath real;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, SDL_arraysize(real.text), 0);
    CloseHandle(file);
    /* Some drivers of RAM disks and shared folders cannot say. */
    if (!length && widen(path, &given))
        length = GetFullPathNameW(given.text, SDL_arraysize(real.text), real.text, NULL);
    if (length && length < SDL_arraysize(real.text))
        return plain_spelling(real.text);
    fail_on(path, "", length ? ERROR_FILENAME_EXCED_RANGE : GetLastError());
    return NULL;
}

size_t fb_share_length(const char *path)
{
    if (strspn(path, "/\\") != 2)
        return 0;
    size_t length = 2 + strcspn(path + 2, "/\\");
    return path[length] ? length + 1 + strcspn(path + length + 1, "/\\") : length;
}

FILE *fb_open_to_read(const char *path)
{
    WidePath wide;
    errno = EINVAL;
    return widen(path, &wide) ? _wfopen(wide.text, L"rb") : NULL;
}

static HANDLE open_temporary(const char *target, char **temporary)
{
    DWORD attributes = attributes_of(target) & (FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM);
    for (int attempt = 0; attempt < MAX_TEMPORARY_TRIES; attempt++) {
        SDL_free(*temporary);
        *temporary = temporary_name(target, GetCurrentProcessId(), attempt);
        if (!*temporary) {
            SetLastError(ERROR_NOT_ENOUGH_MEMORY);
            break;
        }
        HANDLE file = open_path(*temporary, GENERIC_WRITE, 0, CREATE_NEW, attributes);
        if (file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_FILE_EXISTS)
            return file;
    }
    return INVALID_HANDLE_VALUE;
}

static bool write_all(HANDLE file, const char *bytes, size_t size)
{
    for (DWORD written; size; bytes += written, size -= written)
        if (!WriteFile(file, bytes, (DWORD)SDL_min(size, 1U << 24), &written, NULL))
            return false;
    return true;
}

/* A file that is open cannot be replaced, and virus scanners open each new one for a moment. */
static bool move_over(const char *source, const char *target)
{
    WidePath from;
    WidePath to;
    if (!widen(source, &from) || !widen(target, &to))
        return false;
    for (int attempt = 1; !MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
         attempt++) {
        if (attempt == MOVE_TRIES ||
            (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION))
            return false;
        Sleep(MOVE_PAUSE_MS);
    }
    return true;
}

static bool replace_file(const char *path, const char *target, const void *bytes, size_t size)
{
    char *temporary = NULL;
    HANDLE file = open_temporary(target, &temporary);
    DWORD problem = file == INVALID_HANDLE_VALUE ? GetLastError() : 0;
    if (file != INVALID_HANDLE_VALUE) {
        if (!write_all(file, bytes, size) || !FlushFileBuffers(file))
            problem = GetLastError();
        if (!CloseHandle(file) && !problem)
            problem = GetLastError();
        if (!problem && !move_over(temporary, target))
            problem = GetLastError();
        if (problem)
            fb_try_remove_path(temporary);
    }
    SDL_free(temporary);
    return !problem || fail_on(path, "cannot write: ", problem);
}

/* Only opening a link tells where it leads, so its file is made for a moment. */
static char *follow_dangling_link(const char *path)
{
    if (!(attributes_of(path) & FILE_ATTRIBUTE_REPARSE_POINT))
        return fb_copy_string(path);
    HANDLE file = open_path(path, GENERIC_WRITE, SHARE_ALL, OPEN_ALWAYS, 0);
    DWORD problem = GetLastError();
    if (file == INVALID_HANDLE_VALUE) {
        fail_on(path, "cannot write: ", problem);
        return NULL;
    }
    CloseHandle(file);
    char *target = fb_real_path(path);
    if (target && problem != ERROR_ALREADY_EXISTS)
        fb_try_remove_path(target);
    return target;
}

static bool check_permission(const char *path)
{
    return !(attributes_of(path) & FILE_ATTRIBUTE_READONLY) || FAIL("%s: cannot write: it is read-only", path);
}

/* Being open is the lock. As on POSIX, its holder may remove it. */
bool fb_lock_file(const char *path, FileLock *lock)
{
    HANDLE file = open_path(path, GENERIC_WRITE, FILE_SHARE_DELETE, OPEN_ALWAYS, 0);
    DWORD problem = GetLastError();
    lock->handle = (intptr_t)file;
    if (file != INVALID_HANDLE_VALUE)
        return true;
    return problem == ERROR_SHARING_VIOLATION ? FAIL("%s: it is in use", path) : fail_on(path, "", problem);
}

void fb_unlock_file(FileLock lock)
{
    CloseHandle((HANDLE)lock.handle);
}

/* The console outlives the program, and so would the change. */
static UINT formerCodePage;

static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(formerCodePage);
}

void fb_prepare_standard_streams(void)
{
    formerCodePage = GetConsoleOutputCP();
    if (formerCodePage && atexit(restore_console) == 0)
        SetConsoleOutputCP(CP_UTF8);
    if (_fileno(stdin) >= 0 && !_isatty(_fileno(stdin)))
        (void)_setmode(_fileno(stdin), _O_BINARY);
}

#else

#include <dirent.h>
#include <limits.h>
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
        ok = add_entry(entries, entry->d_name);
    closedir(folder);
    return ok;
}

static bool make_new_folder(const char *path)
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
        *temporary = temporary_name(target, (unsigned long)getpid(), attempt);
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

static bool replace_file(const char *path, const char *target, const void *bytes, size_t size)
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

static char *follow_dangling_link(const char *path)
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

static bool check_permission(const char *path)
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

bool fb_make_folder(const char *path)
{
    PathKind kind = fb_path_info(path).kind;
    if (kind == PATH_MISSING)
        return make_new_folder(path);
    return kind == PATH_FOLDER || FAIL("%s: cannot make the folder: a file has that name", path);
}

bool fb_check_writable(const char *path)
{
    PathKind kind = fb_path_info(path).kind;
    if (kind != PATH_MISSING && kind != PATH_FILE)
        return FAIL("%s: cannot write: it is not an ordinary file", path);
    return kind == PATH_MISSING || check_permission(path);
}

char *fb_written_path(const char *path)
{
    return fb_path_info(path).kind == PATH_MISSING ? follow_dangling_link(path) : fb_real_path(path);
}

bool fb_write_file(const char *path, const void *bytes, size_t size)
{
    if (!fb_check_writable(path))
        return false;
    char *target = fb_written_path(path);
    bool ok = target && replace_file(path, target, bytes, size);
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
    return access("/dev/dri", F_OK) == 0 || access("/dev/nvidiactl", F_OK) == 0 || access("/dev/dxg", F_OK) == 0;
#else
    return true;
#endif
}
