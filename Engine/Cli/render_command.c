#include "Animation/Set/facing.h"
#include "Animation/Set/set.h"
#include "Cli/level_commands.h"
#include "Cli/progress_ticker.h"
#include "Core/paths.h"
#include "Formats/Export/animation_rendering.h"
#include "Formats/Export/output_guard.h"

enum { MAX_SCALE = 64, ALL_FRAMES = -1 };

typedef struct Request {
    const char *output;
    const char *animation; /* NULL: the default, or else the first */
    int frame;
    bool asGif;
    CanvasStyle style;
} Request;

/* Leaves the value alone if the option is not given. */
static bool read_whole_number(const Invocation *invocation, const char *option, int low, int high, int *value)
{
    const char *text = fb_option(invocation, option);
    double number = 0;
    if (text && !(fb_parse_number(text, &number) && number >= low && number <= high && number == floor(number)))
        return FAIL("%s takes a whole number from %d to %d, not \"%s\"", option, low, high, text);
    *value = text ? (int)number : *value;
    return true;
}

static bool read_facing(const char *text, FB_Facing *facing)
{
    for (int i = 0; text && i < FACING_COUNT; i++) {
        *facing = (FB_Facing)i;
        if (fb_find_choice(text, FB_LIST(fb_facing_name(*facing))) == 0)
            return true;
    }
    return !text || FAIL("--facing takes a way to face, such as left or down_right, not \"%s\"", text);
}

static bool read_request(const Invocation *invocation, Request *request)
{
    *request = (Request){ .output = fb_option(invocation, "--output"),
                          .animation = fb_option(invocation, "--animation"),
                          .frame = ALL_FRAMES,
                          .style.flip = fb_option(invocation, "--flip") != NULL,
                          .style.boxes = fb_option(invocation, "--boxes") != NULL };
    if (!request->output)
        return FAIL("it needs -o and the picture to write");
    request->asGif = fb_has_extension(request->output, "gif");
    if (!request->asGif && !fb_has_extension(request->output, "png"))
        return FAIL("it writes a .gif or a .png, and \"%s\" is neither", request->output);
    return read_whole_number(invocation, "--frame", 0, SDL_MAX_SINT32, &request->frame) &&
           read_whole_number(invocation, "--scale", 1, MAX_SCALE, &request->style.scale) &&
           read_facing(fb_option(invocation, "--facing"), &request->style.facing);
}

static const Clip *choose_clip(const Invocation *invocation, const CompiledSet *compiled, const char *name)
{
    const Clip *clip = name ? fb_find_clip(compiled, name) : fb_clip(compiled, SDL_max(compiled->defaultId, 1));
    Suggestion suggestion = { .typed = name };
    if (!clip && name)
        fb_set_error("%s: there is no animation \"%s\"%s", invocation->operands[0], name,
                     fb_suggest_clip(compiled, &suggestion));
    else if (!clip)
        fb_set_error("%s: it has no animations", invocation->operands[0]);
    else if (!name && compiled->lastId > 1)
        fb_print_line(invocation->streams.err, "Drawing \"%s\", one of %u animations; --animation chooses another.",
                      clip->name, (unsigned)compiled->lastId);
    return clip;
}

static bool render(const Invocation *invocation, const Request *request, FB_AnimationSet *set, Progress progress)
{
    Rendering rendering = { .compiled = fb_checked_compiled_set(set), .style = request->style, .progress = progress };
    rendering.clip = rendering.compiled ? choose_clip(invocation, rendering.compiled, request->animation) : NULL;
    if (!rendering.clip || !fb_check_not_an_input(set->store, request->output))
        return false;
    if (request->frame != ALL_FRAMES)
        return fb_render_frame(&rendering, request->frame, request->asGif, request->output);
    return request->asGif ? fb_render_gif(&rendering, request->output) : fb_render_strip(&rendering, request->output);
}

static ExitStatus render_animation(const Invocation *invocation, const Request *request, Inputs *inputs)
{
    if (!fb_check_options_absent(invocation, FB_LIST("--level", "--objects"), "is for levels"))
        return fb_bad_usage(invocation, "%s", FB_GetError());
    Ticker ticker;
    Progress progress = fb_start_ticker(&ticker, invocation->streams.err, 0);
    FB_AnimationSet *set = fb_load_input_set(inputs, invocation->operands[0]);
    bool ok = set && render(invocation, request, set, progress);
    fb_stop_ticker(&ticker);
    ExitStatus status = ok ? EXIT_DONE : fb_bad_input(invocation);
    FB_DestroyAnimationSet(set);
    return status;
}

static ExitStatus run_render(const Invocation *invocation)
{
    Request request;
    if (!read_request(invocation, &request))
        return fb_bad_usage(invocation, "%s", FB_GetError());
    Inputs inputs;
    ExitStatus status = fb_open_inputs(invocation, &inputs);
    if (status == EXIT_DONE && fb_is_level_input(&inputs, invocation->operands[0]))
        status = fb_render_level_input(invocation, &inputs, request.output, request.style.scale);
    else if (status == EXIT_DONE)
        status = render_animation(invocation, &request, &inputs);
    fb_close_inputs(&inputs);
    return status;
}

const Command fb_render_command = {
    .name = "render",
    .usage = "FILE [--animation NAME] [--frame N] [--level NAME] -o OUT.gif|OUT.png",
    .summary = "Draws an animation as a GIF or a strip, one of its frames, or a level.",
    .details =
        "A GIF plays as the animation does. A PNG is a strip of the frames in stored order or, with --frame, one\n"
        "whole untrimmed frame with its alpha, exactly. An input is never written over.\n"
        "A level is a PNG of its visible tile and image layers, on a clear background.",
    .options = { { "--output", "-o", "OUT", "the .gif or .png to write" },
                 { "--animation", NULL, "NAME", "which one; otherwise the default, or the first" },
                 { "--frame", NULL, "N", "only this frame, counted from 0 in stored order" },
                 { "--scale", NULL, "N", "draws each pixel as a square of this side" },
                 { "--flip", NULL, NULL, "mirrors it left to right" },
                 { "--facing", NULL, "WAY", "the way to face, for an animation that has several" },
                 { "--boxes", NULL, NULL,
                   "marks hitboxes red, hurtboxes orange, sockets cyan, motion green, the pivot yellow" },
                 LEVEL_OPTION,
                 { "--objects", NULL, NULL, "adds a level's objects: their tiles, or else their outlines" },
                 INPUT_OPTIONS },
    .leastOperands = 1,
    .mostOperands = 1,
    .Run = run_render,
};
