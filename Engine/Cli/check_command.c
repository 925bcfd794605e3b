#include "Cli/asset_folder.h"
#include "Cli/level_commands.h"

static void check_operand(Inputs *inputs, const char *path)
{
    if (fb_check_asset_folder(inputs, path))
        return;
    if (fb_is_level_input(inputs, path))
        fb_check_level_input(inputs, path);
    else
        fb_destroy_source(fb_compile_input(inputs, path));
}

static ExitStatus run_check(const Invocation *invocation)
{
    Inputs inputs;
    ExitStatus status = fb_open_inputs(invocation, &inputs);
    if (status == EXIT_DONE) {
        inputs.findings.wantsAdvice = true;
        for (int i = 0; i < invocation->operandCount; i++)
            check_operand(&inputs, invocation->operands[i]);
        fb_check_name_uses(&inputs.findings);
        fb_drop_repeated_problems(&inputs.findings.problems);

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
    .summary = "Reports every problem in banks, state graphs, artists' files and levels.",
    .details = "Each problem is a line, `file: place: message`. The files are checked together, so a graph finds its\n"
               "animations in a bank that is given with it. Warnings alone leave the exit status at 0.\n"
               "A folder stands for the files under it, unless it holds only images: those are checked as frames.",
    .options = { INPUT_OPTIONS },
    .leastOperands = 1,
    .mostOperands = ANY_NUMBER,
    .Run = run_check,
};
