#include "Cli/input_files.h"

#include <string.h>

/* Where a search began shows in the places that it tried, so those are left out. */
static bool is_repeat(Names *seen, const Problem *problem)
{
    const char *tried = strstr(problem->message, " (tried ");
    int length = (int)(tried ? (size_t)(tried - problem->message) : strlen(problem->message));
    char *real = fb_real_path(problem->file);
    char *key = fb_format("%s\n%s\n%.*s", real ? real : problem->file, problem->place, length, problem->message);
    bool repeat = key && fb_find_name(seen, key);
    if (key)
        fb_add_name(seen, key);
    SDL_free(key);
    SDL_free(real);
    return repeat;
}

/* A bank is read twice if it is given along with a file that imports it. */
static void drop_repeats(Problems *problems)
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

static ExitStatus run_check(const Invocation *invocation)
{
    Inputs inputs;
    ExitStatus status = fb_open_inputs(invocation, &inputs);
    if (status == EXIT_DONE) {
        for (int i = 0; i < invocation->operandCount; i++)
            fb_destroy_source(fb_compile_input(&inputs, invocation->operands[i]));
        fb_check_name_uses(&inputs.findings);
        drop_repeats(&inputs.findings.problems);

        const Problems *problems = &inputs.findings.problems;
        fb_print_problems(invocation->streams.out, problems);
        fflush(invocation->streams.out);
        if (problems->errorCount || problems->warningCount)
            fprintf(invocation->streams.err, "%d error%s, %d warning%s\n", problems->errorCount,
                    problems->errorCount == 1 ? "" : "s", problems->warningCount,
                    problems->warningCount == 1 ? "" : "s");
        status = problems->errorCount ? EXIT_BAD_INPUT : EXIT_DONE;
    }
    fb_close_inputs(&inputs);
    return status;
}

const Command fb_check_command = {
    .name = "check",
    .usage = "FILE...",
    .summary = "Reports every problem in banks, state graphs and artists' files.",
    .details = "Each problem is a line, `file: place: message`. The files are checked together, so a graph finds its\n"
               "animations in a bank that is given with it. Warnings alone leave the exit status at 0.",
    .options = { INPUT_OPTIONS },
    .leastOperands = 1,
    .mostOperands = ANY_NUMBER,
    .Run = run_check,
};
