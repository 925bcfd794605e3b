#include "Cli/command.h"
#include "Core/error.h"
#include "Core/paths.h"
#include "Editor/editor.h"

static ExitStatus run_edit(const Invocation *invocation)
{
    const char *path = invocation->operandCount ? invocation->operands[0] : ".";
    PathKind kind = fb_path_info(path).kind;
    if (kind == PATH_MISSING) {
        fb_set_error("%s: there is no such file or folder", path);
        return fb_bad_input(invocation);
    }
    char *folder = kind == PATH_FOLDER ? fb_copy_string(path) : fb_path_folder(path);
    bool ran = folder && fb_run_editor((EditorOptions){ .folder = folder,
                                                        .file = kind == PATH_FOLDER ? NULL : path,
                                                        .assetRoot = fb_option(invocation, "--assets") });
    SDL_free(folder);
    return ran ? EXIT_DONE : fb_bad_input(invocation);
}

const Command fb_edit_command = {
    .name = "edit",
    .usage = "[FILE or FOLDER]",
    .summary = "Opens the animation editor.",
    .details = "A file is opened, and the banks beside it are listed. For a folder, by default the working one, the\n"
               "banks under it are listed. An artist's file opens as a new bank, and is never saved over.",
    .options = { { "--assets", NULL, "FOLDER", "the game's asset root, where images and sounds are looked for last" } },
    .mostOperands = 1,
    .Run = run_edit,
};
