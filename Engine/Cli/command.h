/* A command of the `flipbook` program. commands.c lists them, reads their options and prints their help. */
#ifndef FB_CLI_COMMAND_H
#define FB_CLI_COMMAND_H

#include "Formats/Compile/bank_compiler.h"

#include <stdio.h>

typedef enum ExitStatus { EXIT_DONE, EXIT_BAD_INPUT, EXIT_BAD_USAGE } ExitStatus;

enum { MAX_OPTIONS = 16, ANY_NUMBER = SDL_MAX_SINT32 };

typedef struct Option {
    const char *name;  /* "--output" */
    const char *alias; /* "-o", or NULL */
    const char *value; /* what the help calls its value. NULL: it takes none */
    const char *help;
} Option;

typedef struct Invocation Invocation;

typedef struct Command {
    const char *name;
    const char *usage;   /* what follows the name */
    const char *summary; /* one line */
    const char *details; /* more lines, for its own help */
    Option options[MAX_OPTIONS];
    int leastOperands, mostOperands;
    ExitStatus (*Run)(const Invocation *invocation);
} Command;

typedef struct Streams {
    FILE *in, *out, *err;
} Streams;

struct Invocation {
    const Command *command;
    Streams streams;
    const char **operands;
    int operandCount;
    const char *values[MAX_OPTIONS];
};

/* The whole program, on these streams. `arguments` leaves out the program's own name. */
ExitStatus fb_run_command_line(int count, const char *const *arguments, Streams streams);

/* The option's value: "" for one that takes none, and NULL if it was not given. */
const char *fb_option(const Invocation *invocation, const char *name);

/* Prints a line in which control characters are spelled out, so that a name from a file cannot steer the terminal. */
void fb_print_line(FILE *stream, SDL_PRINTF_FORMAT_STRING const char *format, ...) SDL_PRINTF_VARARG_FUNC(2);

bool fb_print_json(FILE *stream, const json_t *json);

/* Each as `file: place: message`. */
void fb_print_problems(FILE *stream, const Problems *problems);

/* These print a message, and return the status for it. The first prints FB_GetError(). */
ExitStatus fb_bad_input(const Invocation *invocation);
ExitStatus fb_bad_usage(const Invocation *invocation, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);

extern const Command fb_check_command, fb_convert_command, fb_edit_command, fb_info_command, fb_new_command,
    fb_render_command, fb_trace_command;

#endif
