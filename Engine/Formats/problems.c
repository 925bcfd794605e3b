#include "Formats/problems.h"

#include "Core/platform.h"
#include "Core/text_buffer.h"

#include <stdarg.h>
#include <string.h>

PlaceText fb_place_text(const Place *place)
{
    PlaceText text;
    TextBuffer buffer = fb_text_buffer(text.text, sizeof text.text);
    if (place->animation)
        fb_append(&buffer, "animation \"%.100s\"%s", place->animation, place->line || place->stepCount ? ", " : "");
    if (place->line)
        fb_append(&buffer, "line %d", place->line);
    for (int i = 0; i < place->stepCount; i++) {
        if (place->steps[i].key)
            fb_append(&buffer, "%s%s", i ? "." : "", place->steps[i].key);
        else
            fb_append(&buffer, "[%d]", place->steps[i].index);
    }
    return text;
}

static Place copy_place(Arena *arena, const Place *place)
{
    PlaceStep *steps = ARENA_COPY(arena, place->steps, place->stepCount);
    for (int i = 0; steps && i < place->stepCount; i++)
        steps[i].key = fb_arena_string(arena, steps[i].key);
    return (Place){ place->line, fb_arena_string(arena, place->animation), steps, steps ? place->stepCount : 0 };
}

void fb_add_problem(Problems *problems, Severity severity, const char *file, const Place *place, const char *format,
                    ...)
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
                        place ? copy_place(&problems->arena, place) : (Place){ 0 },
                        fb_arena_string(&problems->arena, message) };
    if (problem.file && problem.message)
        (void)ARRAY_PUSH(problems->list, problem);
}

void fb_copy_problem(Problems *problems, const Problem *problem)
{
    fb_add_problem(problems, problem->severity, problem->file, &problem->place, "%s", problem->message);
}

void fb_copy_problems(Problems *to, const Problems *from)
{
    int errorCount = to->errorCount + from->errorCount;
    int warningCount = to->warningCount + from->warningCount;
    for (int i = 0; i < from->list.count; i++)
        fb_copy_problem(to, &from->list.items[i]);
    /* Some may have been counted and not listed. */
    to->errorCount = errorCount;
    to->warningCount = warningCount;
}

static void describe_problem(const Problem *problem, char *text, size_t capacity)
{
    PlaceText place = fb_place_text(&problem->place);
    SDL_snprintf(text, capacity, "%s: %s%s%s", problem->file, place.text, *place.text ? ": " : "", problem->message);
}

void fb_report_failure(Problems *problems, const char *file, const Place *place)
{
    const char *message = FB_GetError();
    size_t length = strlen(file);
    if (strncmp(message, file, length) == 0 && strncmp(message + length, ": ", 2) == 0)
        message += length + 2;
    Place line = { 0 };
    size_t end = strncmp(message, "line ", 5) == 0 ? 5 + strspn(message + 5, "0123456789") : 0;
    if (!place && end && strncmp(message + end, ": ", 2) == 0) {
        line.line = SDL_atoi(message + 5);
        message += end + 2;
    }
    fb_add_problem(problems, SEVERITY_ERROR, file, place ? place : &line, "%s", message);
}

ProblemsMark fb_mark_problems(const Problems *problems)
{
    return (ProblemsMark){ fb_mark_memory(), problems->list.count, problems->errorCount, problems->warningCount };
}

void fb_forget_problems_since(Problems *problems, ProblemsMark mark)
{
    problems->list.count = mark.listed;
    problems->errorCount = mark.errorCount;
    problems->warningCount = mark.warningCount;
}

void fb_blame_memory(Problems *problems, ProblemsMark mark, const char *file)
{
    if (fb_check_memory(mark.memory))
        return;
    fb_forget_problems_since(problems, mark);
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
        if (problems->list.items[i].severity != SEVERITY_ERROR)
            continue;
        char text[ERROR_CAPACITY];
        describe_problem(&problems->list.items[i], text, sizeof text);
        return FAIL("%s%s", text, others);
    }
    return OUT_OF_MEMORY();
}

/* Where a search began shows in the places that it tried, so those are left out. */
static bool is_repeat(Names *seen, const Problem *problem)
{
    const char *tried = strstr(problem->message, " (tried ");
    int length = (int)(tried ? (size_t)(tried - problem->message) : strlen(problem->message));
    char *real = fb_real_path(problem->file);
    PlaceText place = fb_place_text(&problem->place);
    char *key = fb_format("%s\n%s\n%.*s", real ? real : problem->file, place.text, length, problem->message);
    bool repeat = key && fb_find_name(seen, key);
    if (key)
        fb_add_name(seen, key);
    SDL_free(key);
    SDL_free(real);
    return repeat;
}

void fb_drop_repeated_problems(Problems *problems)
{
    Names seen = { 0 };
    int kept = 0;
    for (int i = 0; i < problems->list.count; i++) {
        Problem problem = problems->list.items[i];
        if (is_repeat(&seen, &problem))
            --*(problem.severity == SEVERITY_ERROR ? &problems->errorCount : &problems->warningCount);
        else
            problems->list.items[kept++] = problem;
    }
    problems->list.count = kept;
    fb_free_names(&seen);
}

void fb_log_warnings(const Problems *problems)
{
    enum { MAX_LOGGED_WARNINGS = 20 };
    for (int i = 0; i < SDL_min(problems->list.count, MAX_LOGGED_WARNINGS); i++) {
        char text[2 * ERROR_CAPACITY];
        describe_problem(&problems->list.items[i], text, sizeof text);
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: %s", text);
    }
    if (problems->warningCount > MAX_LOGGED_WARNINGS)
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: %d more warnings; `flipbook check` lists them",
                    problems->warningCount - MAX_LOGGED_WARNINGS);
}

void fb_free_problems(Problems *problems)
{
    ARRAY_FREE(problems->list);
    fb_free_arena(&problems->arena);
    *problems = (Problems){ 0 };
}
