/* The per-thread error, and warnings that are logged once. */
#ifndef FB_CORE_ERROR_H
#define FB_CORE_ERROR_H

#include "Core/id_map.h"

#include <flipbook/base.h>

enum { ERROR_CAPACITY = 2048 };

/* The arguments may include FB_GetError(). */
void fb_set_error(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* Puts "context: " before the current error. */
void fb_prefix_error(SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(1);

/* Sets the error to a + b + c, unformatted, for failures that happen in every step. */
void fb_set_error_parts(const char *a, const char *b, const char *c);

/* The start of a text, in a size that is copied in a few instructions. */
typedef struct Label {
    char text[48];
} Label;

/* An error that is only put into words if someone asks: subject + verb + object. */
typedef struct Refusal {
    const char *verb; /* a literal; NULL while the error is an ordinary one */
    Label subject, object;
} Refusal;

extern _Thread_local Refusal fb_refusal;

/* For `return FAIL(...)`. They are macros so that static analysis can see the false. */
#define FAIL(...) (fb_set_error(__VA_ARGS__), false)
#define FAIL_IN(...) (fb_prefix_error(__VA_ARGS__), false)

/*
 * Failed allocations are counted. Work that goes on after lesser failures, such as a file that is not in the first
 * place tried, takes a mark before it and checks at its end, so that it never succeeds with a part left out.
 */
typedef struct MemoryMark {
    unsigned failures;
} MemoryMark;

void fb_set_memory_error(void);
#define OUT_OF_MEMORY() (fb_set_memory_error(), false)

MemoryMark fb_mark_memory(void);

/* False, with that as the error, if memory has run out since. */
bool fb_check_memory(MemoryMark mark);

/* Before a call to SDL or one of its libraries, which often hide a lack of memory behind another error. */
void fb_clear_sdl_error(void);

/* After such a call has failed: false, with that as the error, if memory was why. */
bool fb_check_sdl_memory(void);

/* After one that has succeeded, but may have left something out. */
bool fb_check_sdl_had_memory(void);

/* For a caller's pointer and count. `field` names them in the error. */
static inline bool fb_check_array(const char *field, const void *items, int count)
{
    if (count < 0 || (count > 0 && !items))
        return FAIL("%s has a count of %d%s", field, count, count < 0 ? "" : ", but is NULL");
    return count > 0 || !items || FAIL("%s is given without its count: set that too, or use FB_ARRAY", field);
}

typedef struct OnceLog {
    IdMap seen;
} OnceLog;

/* Logs the current error, unless this log has done so before. */
void fb_log_error_once(OnceLog *log);
void fb_free_once_log(OnceLog *log);

/*
 * A failure while a game is setting up usually ends it, and the game prints that itself. So on this thread the latest
 * of those warnings is held back, until there is another or the game goes on.
 */
void fb_hold_warnings(void);
void fb_stop_holding_warnings(void);

/* Stops holding as the game ends, and leaves the warning out if it is in the error that the game has read. */
void fb_settle_held_warning(void);

/* For a call that is about to give the game a NULL that it may crash on. */
void fb_log_held_warning(void);

#endif
