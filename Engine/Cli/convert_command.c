#include "Cli/input_files.h"
#include "Cli/progress_ticker.h"
#include "Core/paths.h"
#include "Formats/Export/conversion.h"

static bool is_empty_file(const Files *files, const char *path)
{
    size_t size = 0;
    void *bytes = fb_read_file(files, path, &size);
    bool isEmpty = bytes && size == 0;
    SDL_free(bytes);
    return isEmpty;
}

/* Other tools' JSON can load as a bank by a chance key, such as `imports`, so one of a bank's lists must be there. */
static bool is_bank_file(const char *path)
{
    Bank *bank = FB_LoadBank(path);
    const json_t *json = bank && !bank->imported ? bank->json : NULL;
    bool isBank = json_is_array(json_object_get(json, "sequences")) ||
                  json_is_array(json_object_get(json, "spritesheets")) ||
                  json_is_array(json_object_get(json, "imports"));
    FB_DestroyBank(bank);
    return isBank;
}

/* Many files are named just as a bank is, and may be the only copy. */
static void protect_other_file(Inputs *inputs, const char *output)
{
    const Files *files = &inputs->store->files;
    if (fb_path_info(output).kind == PATH_FILE && !is_empty_file(files, output) && !is_bank_file(output))
        fb_add_problem(
            &inputs->findings.problems, SEVERITY_ERROR, output, NULL,
            "it is not a bank of today's format, and writing would destroy it: remove it or choose another name");
}

static ExitStatus convert(const Invocation *invocation, Inputs *inputs, const char *output)
{
    FB_AnimationFile *files = ARENA_NEW(&inputs->arena, FB_AnimationFile, invocation->operandCount);
    if (!files)
        return fb_bad_input(invocation);
    for (int i = 0; i < invocation->operandCount; i++)
        files[i] = fb_find_input(inputs, invocation->operands[i]);
    protect_other_file(inputs, output);

    Ticker ticker;
    Conversion conversion = { output, inputs->store, &inputs->findings,
                              .progress = fb_start_ticker(&ticker, invocation->streams.err, 0) };
    bool ok = !inputs->findings.problems.errorCount && fb_convert_files(&conversion, files, invocation->operandCount);
    fb_stop_ticker(&ticker);

    fb_print_problems(invocation->streams.err, &inputs->findings.problems);
    if (ok)
        fb_print_line(invocation->streams.out, "%s: %d animation%s, %d packed page%s", output,
                      conversion.animationCount, conversion.animationCount == 1 ? "" : "s", conversion.pageCount,
                      conversion.pageCount == 1 ? "" : "s");
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}

static ExitStatus run_convert(const Invocation *invocation)
{
    const char *output = fb_option(invocation, "--output");
    if (!output)
        return fb_bad_usage(invocation, "it needs -o and the bank to write");
    if (!fb_has_extension(output, "json"))
        return fb_bad_usage(invocation, "a bank's name ends in .json, and \"%s\" does not", output);

    Inputs inputs;
    ExitStatus status = fb_open_inputs(invocation, &inputs);
    if (status == EXIT_DONE)
        status = convert(invocation, &inputs, output);
    fb_close_inputs(&inputs);
    return status;
}

const Command fb_convert_command = {
    .name = "convert",
    .usage = "FILE... -o BANK.json",
    .summary = "Writes files of any kind as one bank.",
    .details = "Sheets and sounds stay where they are, and the bank points to them. Other frames are trimmed, stored\n"
               "once each and packed into BANK.page1.png and so on. An input is never written over.",
    .options = { { "--output", "-o", "BANK.json", "the bank to write" }, INPUT_OPTIONS },
    .leastOperands = 1,
    .mostOperands = ANY_NUMBER,
    .Run = run_convert,
};
