#include "Core/platform_parts.h"

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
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
        ok = name && fb_add_folder_entry(entries, name);
        SDL_free(name);
    } while (ok && FindNextFileW(search, &entry));
    FindClose(search);
    return ok;
}

bool fb_make_new_folder(const char *path)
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
        *temporary = fb_temporary_name(target, GetCurrentProcessId(), attempt);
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

bool fb_replace_file(const char *path, const char *target, const void *bytes, size_t size)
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
char *fb_follow_dangling_link(const char *path)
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

bool fb_check_permission(const char *path)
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

#endif
