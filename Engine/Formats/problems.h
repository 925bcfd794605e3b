/* What is wrong with a file, gathered rather than stopped at, so that it can all be mended in one go. */
#ifndef FB_FORMATS_PROBLEMS_H
#define FB_FORMATS_PROBLEMS_H

#include "Core/error.h"
#include "Core/names.h"

/* Further ones are counted, but not listed. */
enum { MAX_LISTED_PROBLEMS = 1000 };

typedef enum Severity { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct PlaceStep {
    const char *key; /* NULL for an element of a list */
    int index;
} PlaceStep;

/* Where in a file. All zero for the file as a whole. */
typedef struct Place {
    int line;
    const char *animation;  /* the one that it lies in */
    const PlaceStep *steps; /* from the top of the JSON, or from that animation if the file lists them in no JSON */
    int stepCount;
} Place;

typedef struct PlaceText {
    char text[384];
} PlaceText;

/* `line 7`, `animation "run", sequences[2].speed`, or "". */
PlaceText fb_place_text(const Place *place);

typedef struct Problem {
    Severity severity;
    const char *file;
    Place place;
    const char *message;
} Problem;

/* Empty when zeroed. */
typedef struct Problems {
    ARRAY(Problem) list;
    int errorCount, warningCount;
    int keysCompared; /* in looking for typing mistakes */
    Arena arena;
} Problems;

/* The place may be NULL. An error counts even if there is no memory to list it. */
void fb_add_problem(Problems *problems, Severity severity, const char *file, const Place *place,
                    SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(5);

/* Lists FB_GetError() as an error, less a "file: " at its start. A "line N: " there serves as the place. */
void fb_report_failure(Problems *problems, const char *file, const Place *place);

void fb_copy_problem(Problems *problems, const Problem *problem);
void fb_copy_problems(Problems *to, const Problems *from);

typedef struct ProblemsMark {
    MemoryMark memory;
    int listed, errorCount, warningCount;
} ProblemsMark;

ProblemsMark fb_mark_problems(const Problems *problems);
void fb_forget_problems_since(Problems *problems, ProblemsMark mark);

/* If memory has run out since the mark, the problems found since then cannot be trusted: that one takes their place. */
void fb_blame_memory(Problems *problems, ProblemsMark mark, const char *file);

/* True if there are no errors. Otherwise FB_GetError() becomes the first of them, as `file: place: message`. */
bool fb_has_no_errors(const Problems *problems);

/* For a game, which has no errors to be told of. */
void fb_log_warnings(const Problems *problems);

/* A file is read twice if it is imported twice, or given beside one that imports it. This keeps the first of each. */
void fb_drop_repeated_problems(Problems *problems);
void fb_free_problems(Problems *problems);

#endif
