/* The animation files that a command is given, and the options that say how to read them. */
#ifndef FB_CLI_INPUT_FILES_H
#define FB_CLI_INPUT_FILES_H

#include "Cli/command.h"

/* For the end of a command's options. */
#define INPUT_OPTIONS                                                                                        \
    { "--assets", NULL, "FOLDER", "the game's asset root, where images are looked for last" },               \
        { "--frame-size", NULL, "WxH", "a bare sheet's cell size; otherwise its name or pixels tell" },      \
        { "--cut", NULL, "HOW", "cut bare sheets into a grid, into separate pictures, or none" },            \
        { "--color-key", NULL, "RRGGBB", "the colour to make transparent, or corner for the top-left one" }, \
        { "--join-facings", NULL, NULL, "make walk_left and walk_up facings of one animation" },             \
    {                                                                                                        \
        "--layers", NULL, "A,B", "the layers of an Aseprite file to draw; otherwise the visible ones"        \
    }

typedef struct Inputs {
    ImageStore *store;
    FB_AnimationFile options; /* all but the path */
    Findings findings;
    Arena arena;
} Inputs;

/* Prints its own message if it is not done. The inputs are to be closed either way. */
ExitStatus fb_open_inputs(const Invocation *invocation, Inputs *inputs);
void fb_close_inputs(Inputs *inputs);

/* The file at a path from the working folder, with the options. Its path is NULL, with an error listed, if it is
 * missing. */
FB_AnimationFile fb_find_input(Inputs *inputs, const char *path);

/* A source, to be destroyed before the inputs are closed. NULL if the file has errors, which are in the findings. */
Source *fb_compile_input(Inputs *inputs, const char *path);

/* A set of the file, to be destroyed. NULL, with FB_GetError() set, if it has errors. Warnings are logged. */
FB_AnimationSet *fb_load_input_set(Inputs *inputs, const char *path);

#endif
