#include "Cli/input_files.h"
#include "Cli/trace_script.h"
#include "Core/error.h"
#include "Core/platform.h"
#include "Formats/text_decoding.h"

#include <errno.h>
#include <string.h>

enum { CHUNK_SIZE = 4096 };

/* By stdio, so that the script can be a pipe. It stops just past the limit, which decoding then names. */
static bool trace_stream(FB_AnimationSet *set, FILE *script, FILE *out)
{
    ARRAY(char) bytes = { 0 };
    bool ok = true;
    do {
        ok = ARRAY_RESERVE(bytes, bytes.count + CHUNK_SIZE);
        bytes.count += ok ? (int)fread(bytes.items + bytes.count, 1, CHUNK_SIZE, script) : 0;
        ok = ok && (!ferror(script) || FAIL("it cannot be read: %s", strerror(errno)));
    } while (ok && !feof(script) && bytes.count <= MAX_TEXT_BYTES);
    ok = ok && fb_trace(set, bytes.items, (size_t)bytes.count, out);
    ARRAY_FREE(bytes);
    return ok;
}

static bool trace_script(const Invocation *invocation, FB_AnimationSet *set)
{
    const char *path =
        invocation->operandCount > 1 && strcmp(invocation->operands[1], "-") != 0 ? invocation->operands[1] : NULL;
    FILE *script = path ? fb_open_to_read(path) : invocation->streams.in;
    bool ok =
        script ? trace_stream(set, script, invocation->streams.out) : FAIL("it cannot be opened: %s", strerror(errno));
    if (path && script)
        fclose(script);
    fflush(invocation->streams.out);
    return ok || FAIL_IN("%s", path ? path : "standard input");
}

static ExitStatus run_trace(const Invocation *invocation)
{
    Inputs inputs;
    ExitStatus status = fb_open_inputs(invocation, &inputs);
    FB_AnimationSet *set = status == EXIT_DONE ? fb_load_input_set(&inputs, invocation->operands[0]) : NULL;
    if (status == EXIT_DONE && !(set && trace_script(invocation, set)))
        status = fb_bad_input(invocation);
    FB_DestroyAnimationSet(set);
    fb_close_inputs(&inputs);
    return status;
}

const Command fb_trace_command = {
    .name = "trace",
    .usage = "BANK [SCRIPT]",
    .summary = "Runs a script of requests on a bank's animations, and prints what happens.",
    .details = "The script is read from standard input if none is named. It has a command a line, and # comments:\n"
               "\n"
               "  play A, try A, force A, queue A, stop [A], pause, resume, seek FRAME\n"
               "  speed X                backwards if it is negative\n"
               "  time SECONDS           seeks to that time of the animation\n"
               "  release                makes this lap of a sustained section the last\n"
               "  step SECONDS           such as 0.05 or 1/60\n"
               "  set PARAMETER VALUE    of the state graph\n"
               "  save, restore          the whole state\n"
               "  show                   the current animation, frame and status",
    .options = { INPUT_OPTIONS },
    .leastOperands = 1,
    .mostOperands = 2,
    .Run = run_trace,
};
