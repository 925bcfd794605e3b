/* What the commands print for people. */
#include "Cli/command.h"
#include "Core/error.h"
#include "Formats/Json/json_writing.h"

#include <stdarg.h>

static void print_spelled_out(FILE *stream, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool isWideControl = at[0] == 0xC2 && at[1] >= 0x80 && at[1] < 0xA0;
        at += isWideControl;
        if (isWideControl || *at < ' ' || *at == 0x7F)
            fprintf(stream, "\\x%02X", *at);
        else
            fputc(*at, stream);
    }
}

void fb_print_line(FILE *stream, const char *format, ...)
{
    char line[4 * ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    print_spelled_out(stream, line);
    fputc('\n', stream);
}

bool fb_print_json(FILE *stream, const json_t *json)
{
    char *text = fb_json_to_text(json);
    if (!text)
        return false;
    fputs(text, stream);
    SDL_free(text);
    return true;
}

void fb_print_problems(FILE *stream, const Problems *problems)
{
    for (int i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        PlaceText place = fb_place_text(&problem->place);
        fb_print_line(stream, "%s: %s: %s%s", problem->file, *place.text ? place.text : "whole file",
                      problem->severity == SEVERITY_WARNING ? "warning: " : "", problem->message);
    }
    if (problems->errorCount + problems->warningCount > problems->list.count)
        fputs("There are more problems than can be listed.\n", stream);
}

ExitStatus fb_bad_input(const Invocation *invocation)
{
    fb_print_line(invocation->streams.err, "flipbook %s: %s", invocation->command->name, FB_GetError());
    return EXIT_BAD_INPUT;
}

ExitStatus fb_bad_usage(const Invocation *invocation, const char *format, ...)
{
    char message[ERROR_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    const Command *command = invocation->command;
    fb_print_line(invocation->streams.err, "flipbook %s: %s", command->name, message);
    fprintf(invocation->streams.err, "Usage: flipbook %s %s\n", command->name, command->usage);
    return EXIT_BAD_USAGE;
}
