#include "Core/error.h"

#include "Core/names.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A mistake with a different text each time must fill neither the memory nor the log. */
enum { MAX_LOGGED = 256 };

static _Thread_local char errorText[ERROR_CAPACITY];

static _Thread_local bool errorWasRead; /* since it was set */

static _Thread_local struct {
    bool isOn;
    bool endsAtExit;
    char text[ERROR_CAPACITY]; /* "" if nothing waits */
} heldWarning;

static _Thread_local unsigned memoryFailures;

_Thread_local Refusal fb_refusal;

const char *FB_GetError(void)
{
    if (fb_refusal.verb)
        fb_set_error_parts(fb_refusal.subject.text, fb_refusal.verb, fb_refusal.object.text);
    errorWasRead = true;
    return errorText;
}

void fb_set_error(const char *format, ...)
{
    char text[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fb_refusal.verb = NULL;
    errorWasRead = false;
    SDL_utf8strlcpy(errorText, text, sizeof errorText - 1);
}

void fb_prefix_error(const char *format, ...)
{
    char context[ERROR_CAPACITY / 2];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(context, sizeof context, format, arguments);
    va_end(arguments);
    fb_set_error("%s: %s", context, FB_GetError());
}

void fb_set_memory_error(void)
{
    memoryFailures++;
    fb_set_error("out of memory");
}

MemoryMark fb_mark_memory(void)
{
    return (MemoryMark){ memoryFailures };
}

bool fb_check_memory(MemoryMark mark)
{
    return mark.failures == memoryFailures || FAIL("out of memory");
}

void fb_clear_sdl_error(void)
{
    SDL_ClearError();
    errno = 0;
}

bool fb_check_sdl_memory(void)
{
    return errno == ENOMEM ? OUT_OF_MEMORY() : fb_check_sdl_had_memory();
}

/* malloc can set errno and still succeed. */
bool fb_check_sdl_had_memory(void)
{
    return !strstr(SDL_GetError(), "Out of memory") || OUT_OF_MEMORY();
}

static char *append(char *end, const char *part)
{
    size_t length = strlen(part);
    length = SDL_min(length, ERROR_CAPACITY / 4);
    memcpy(end, part, length);
    end[length] = '\0';
    return end + length;
}

void fb_set_error_parts(const char *a, const char *b, const char *c)
{
    append(append(append(errorText, a), b), c);
    fb_refusal.verb = NULL;
    errorWasRead = false;
}

static void warn(const char *text)
{
    SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: %s", text);
}

void fb_log_held_warning(void)
{
    if (!*heldWarning.text)
        return;
    char text[ERROR_CAPACITY];
    SDL_strlcpy(text, heldWarning.text, sizeof text);
    *heldWarning.text = '\0';
    warn(text);
}

void fb_hold_warnings(void)
{
    heldWarning.isOn = true;
    if (!heldWarning.endsAtExit)
        heldWarning.endsAtExit = atexit(fb_settle_held_warning) == 0;
}

void fb_stop_holding_warnings(void)
{
    heldWarning.isOn = false;
    fb_log_held_warning();
}

void fb_settle_held_warning(void)
{
    if (errorWasRead && strstr(errorText, heldWarning.text))
        *heldWarning.text = '\0';
    fb_stop_holding_warnings();
}

static void warn_or_hold(const char *text)
{
    if (!heldWarning.isOn) {
        warn(text);
        return;
    }

    /* A failure is often passed up with more said about it. */
    if (!strstr(text, heldWarning.text))
        fb_log_held_warning();
    SDL_strlcpy(heldWarning.text, text, sizeof heldWarning.text);
}

void fb_log_error_once(OnceLog *log)
{
    uint64_t key = fb_hash_bytes(errorText, strlen(FB_GetError()));
    errorWasRead = false;
    if (fb_id_map_get(&log->seen, key) || log->seen.count >= MAX_LOGGED)
        return;
    char text[ERROR_CAPACITY];
    SDL_strlcpy(text, errorText, sizeof text);
    warn_or_hold(text);
    if (!fb_id_map_set(&log->seen, key, 1)) {
        fb_set_error("%s", text);
    } else if (log->seen.count == MAX_LOGGED) {
        fb_log_held_warning();
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: that makes %d problems, so no more are logged",
                    MAX_LOGGED);
    }
}

void fb_free_once_log(OnceLog *log)
{
    fb_free_id_map(&log->seen);
}
