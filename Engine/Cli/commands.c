#include "Cli/command.h"

#include <errno.h>
#include <string.h>

static const Command *const COMMANDS[] = {
    &fb_info_command,  &fb_check_command, &fb_convert_command, &fb_render_command,
    &fb_trace_command, &fb_edit_command,  &fb_new_command,
};

static void print_overview(FILE *stream)
{
    fputs("Usage: flipbook COMMAND [ARGUMENTS]\n\nWorks with sprite animations: banks, state graphs and artists' "
          "files.\n\n",
          stream);
    for (size_t i = 0; i < SDL_arraysize(COMMANDS); i++)
        fprintf(stream, "  %-9s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    fputs("\n`flipbook COMMAND --help` explains each, and `flipbook --version` gives the version.\n"
          "Exit status: 0 done, 1 bad input, 2 bad usage.\n",
          stream);
}

static int option_count(const Command *command)
{
    int count = 0;
    while (count < MAX_OPTIONS && command->options[count].name)
        count++;
    return count;
}

static void print_help(FILE *stream, const Command *command)
{
    fprintf(stream, "Usage: flipbook %s %s\n\n%s\n", command->name, command->usage, command->summary);
    if (command->details)
        fprintf(stream, "\n%s\n", command->details);
    for (int i = 0; i < option_count(command); i++) {
        const Option *option = &command->options[i];
        char form[64];
        SDL_snprintf(form, sizeof form, "%s%s%s %s", option->alias ? option->alias : "", option->alias ? ", " : "",
                     option->name, option->value ? option->value : "");
        fprintf(stream, "%s  %-22s %s\n", i ? "" : "\n", form, option->help);
    }
}

const char *fb_option(const Invocation *invocation, const char *name)
{
    for (int i = 0; i < option_count(invocation->command); i++)
        if (strcmp(invocation->command->options[i].name, name) == 0)
            return invocation->values[i];
    return NULL;
}

static bool is_spelled(const char *name, const char *argument, size_t length)
{
    return name && strlen(name) == length && strncmp(name, argument, length) == 0;
}

/* Takes `--name`, `--name VALUE` or `--name=VALUE`. Returns how many arguments that was, or 0 after a message. */
static int read_option(Invocation *invocation, const char *argument, const char *next)
{
    size_t length = strcspn(argument, "=");
    const char *attached = argument[length] ? argument + length + 1 : NULL;
    Suggestion suggestion = { .typed = argument };
    for (int i = 0; i < option_count(invocation->command); i++) {
        const Option *option = &invocation->command->options[i];
        fb_offer_name(&suggestion, option->name);
        if (!is_spelled(option->name, argument, length) && !is_spelled(option->alias, argument, length))
            continue;
        if (option->value ? !attached && !next : attached != NULL) {
            fb_bad_usage(invocation, "%s %s", option->name, option->value ? "needs a value" : "takes no value");
            return 0;
        }
        bool takesNext = option->value && !attached;
        invocation->values[i] = takesNext ? next : argument + length + (attached != NULL);
        return 1 + takesNext;
    }
    fb_bad_usage(invocation, "there is no option %s%s", argument, fb_suggestion_hint(&suggestion));
    return 0;
}

static bool asks_for_help(const char *argument)
{
    return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

static ExitStatus read_and_run(Invocation *invocation, int count, const char *const *arguments)
{
    const Command *command = invocation->command;
    bool optionsEnded = false;
    for (int i = 0, used = 1; i < count; i += used, used = 1) {
        const char *argument = arguments[i];
        if (optionsEnded || argument[0] != '-' || !argument[1]) {
            invocation->operands[invocation->operandCount++] = argument;
        } else if (strcmp(argument, "--") == 0) {
            optionsEnded = true;
        } else if (asks_for_help(argument)) {
            print_help(invocation->streams.out, command);
            return EXIT_DONE;
        } else {
            used = read_option(invocation, argument, i + 1 < count ? arguments[i + 1] : NULL);
            if (!used)
                return EXIT_BAD_USAGE;
        }
    }
    if (invocation->operandCount < command->leastOperands)
        return fb_bad_usage(invocation, "an argument is missing");
    if (invocation->operandCount > command->mostOperands)
        return fb_bad_usage(invocation, "\"%s\" is one argument too many", invocation->operands[command->mostOperands]);
    return command->Run(invocation);
}

static const Command *find_command(const char *name, FILE *err)
{
    Suggestion suggestion = { .typed = name };
    for (size_t i = 0; i < SDL_arraysize(COMMANDS); i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0)
            return COMMANDS[i];
        fb_offer_name(&suggestion, COMMANDS[i]->name);
    }
    fb_print_line(err, "flipbook: there is no command \"%s\"%s", name, fb_suggestion_hint(&suggestion));
    fputs("`flipbook --help` lists them.\n", err);
    return NULL;
}

static ExitStatus dispatch(int count, const char *const *arguments, Streams streams)
{
    bool wantsHelp = count > 0 && (asks_for_help(arguments[0]) || strcmp(arguments[0], "help") == 0);
    if (count == 0 || (wantsHelp && count == 1)) {
        print_overview(wantsHelp ? streams.out : streams.err);
        return wantsHelp ? EXIT_DONE : EXIT_BAD_USAGE;
    }
    if (strcmp(arguments[0], "--version") == 0) {
        fputs("flipbook " FB_VERSION "\n", streams.out);
        return EXIT_DONE;
    }
    Invocation invocation = { .command = find_command(arguments[wantsHelp], streams.err), .streams = streams };
    if (!invocation.command)
        return EXIT_BAD_USAGE;
    if (wantsHelp) {
        print_help(streams.out, invocation.command);
        return EXIT_DONE;
    }
    invocation.operands = fb_allocate((size_t)count, sizeof *invocation.operands);
    ExitStatus status =
        invocation.operands ? read_and_run(&invocation, count - 1, arguments + 1) : fb_bad_input(&invocation);
    SDL_free((void *)invocation.operands);
    return status;
}

ExitStatus fb_run_command_line(int count, const char *const *arguments, Streams streams)
{
    ExitStatus status = dispatch(count, arguments, streams);
    if (fflush(streams.out) == 0 && !ferror(streams.out))
        return status;
    fprintf(streams.err, "flipbook: cannot write the output: %s\n", strerror(errno));
    return EXIT_BAD_INPUT;
}
