#include "Formats/problems.h"

#include "Core/error.h"

#include <stdarg.h>
#include <string.h>

void fb_add_problem(Problems *problems, Severity severity, const char *file, const char *place, const char *format, ...)
{
    int *count = severity == SEVERITY_ERROR ? &problems->errorCount : &problems->warningCount;
    if (++*count > MAX_LISTED_PROBLEMS)
        return;

    char message[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    Problem problem = { severity, fb_arena_string(&problems->arena, file),
                        fb_arena_string(&problems->arena, place ? place : ""),
                        fb_arena_string(&problems->arena, message) };
    if (problem.file && problem.place && problem.message)
        (void)ARRAY_PUSH(problems->list, problem);
}

void fb_report_failure(Problems *problems, const char *file, const char *place)
{
    const char *message = FB_GetError();
    size_t length = strlen(file);
    if (strncmp(message, file, length) == 0 && strncmp(message + length, ": ", 2) == 0)
        message += length + 2;
    char line[32];
    size_t end = strncmp(message, "line ", 5) == 0 ? 5 + strspn(message + 5, "0123456789") : 0;
    if (!place && end && end < sizeof line && strncmp(message + end, ": ", 2) == 0) {
        SDL_strlcpy(line, message, end + 1);
        place = line;
        message += end + 2;
    }
    fb_add_problem(problems, SEVERITY_ERROR, file, place, "%s", message);
}

ProblemsMark fb_mark_problems(const Problems *problems)
{
    return (ProblemsMark){ fb_mark_memory(), problems->list.count, problems->errorCount, problems->warningCount };
}

void fb_blame_memory(Problems *problems, ProblemsMark mark, const char *file)
{
    if (fb_check_memory(mark.memory))
        return;
    problems->list.count = mark.listed;
    problems->errorCount = mark.errorCount;
    problems->warningCount = mark.warningCount;
    fb_report_failure(problems, file, NULL);
}

bool fb_has_no_errors(const Problems *problems)
{
    if (!problems->errorCount)
        return true;
    char others[48] = "";
    if (problems->errorCount > 1)
        SDL_snprintf(others, sizeof others, " (the first of %d errors)", problems->errorCount);
    for (int i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        if (problem->severity == SEVERITY_ERROR)
            return FAIL("%s: %s%s%s%s", problem->file, problem->place, *problem->place ? ": " : "", problem->message,
                        others);
    }
    return OUT_OF_MEMORY();
}

void fb_free_problems(Problems *problems)
{
    ARRAY_FREE(problems->list);
    fb_free_arena(&problems->arena);
    *problems = (Problems){ 0 };
}
