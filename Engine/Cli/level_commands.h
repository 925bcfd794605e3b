/* What `info`, `check` and `render` do with a level. Paths are from the working folder. */
#ifndef FB_CLI_LEVEL_COMMANDS_H
#define FB_CLI_LEVEL_COMMANDS_H

#include "Cli/input_files.h"
#include "Formats/Levels/level.h"

#define LEVEL_OPTION                                                             \
    {                                                                            \
        "--level", NULL, "NAME", "which of an LDtk project; otherwise its first" \
    }

bool fb_is_level_input(const Inputs *inputs, const char *path);

/* False if it has errors, which are in the findings. Free it either way, before the inputs are closed. */
bool fb_read_level_input(Inputs *inputs, const char *path, const char *name, Level *level);

/* Every level in the file. */
void fb_check_level_input(Inputs *inputs, const char *path);

ExitStatus fb_print_level_info(const Invocation *invocation, Inputs *inputs);
ExitStatus fb_render_level_input(const Invocation *invocation, Inputs *inputs, const char *output, int scale);

/* Fails, naming it, if one of those options was given. */
bool fb_check_options_absent(const Invocation *invocation, const char *const *options, const char *reason);

#endif
