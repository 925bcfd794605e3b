#include "Cli/level_commands.h"

#include "Core/paths.h"
#include "Formats/Export/output_guard.h"
#include "Formats/Levels/level_loading.h"
#include "Formats/Levels/level_rendering.h"
#include "Image/png_file.h"

bool fb_is_level_input(const Inputs *inputs, const char *path)
{
    return fb_is_level_file(&inputs->store->files, path);
}

bool fb_read_level_input(Inputs *inputs, const char *path, const char *name, Level *level)
{
    *level = (Level){ 0 };
    const char *found = fb_find_input(inputs, path).path;

    /* Nothing is filtered here, so tiles need no copies with borders. */
    inputs->store->atlas.keepsImagesWhole = true;
    return found && fb_read_level(level, inputs->store, found, name, &inputs->findings.problems);
}

void fb_check_level_input(Inputs *inputs, const char *path)
{
    const char *found = fb_find_input(inputs, path).path;
    if (!found)
        return;

    /* A store of its own, so that a large game's tilesets are not all in memory at once. */
    ImageStore *store = fb_create_image_store(inputs->store->files.root, (FB_AssetReader){ 0 });
    if (!store) {
        fb_report_failure(&inputs->findings.problems, path, NULL);
        return;
    }
    store->atlas.keepsImagesWhole = true;
    fb_check_levels(store, found, &inputs->findings.problems);
    fb_release_image_store(store);
}

bool fb_check_options_absent(const Invocation *invocation, const char *const *options, const char *reason)
{
    for (const char *const *option = options; *option; option++)
        if (fb_option(invocation, *option))
            return FAIL("%s %s", *option, reason);
    return true;
}

static bool write_picture(const Invocation *invocation, const Inputs *inputs, const Level *level, const char *output,
                          int scale)
{
    if (!fb_check_not_an_input(inputs->store, output))
        return false;
    SDL_Surface *picture = fb_render_level(level, fb_option(invocation, "--objects") != NULL, scale);
    bool ok = picture && fb_write_png(picture, output);
    SDL_FreeSurface(picture);
    return ok;
}

ExitStatus fb_render_level_input(const Invocation *invocation, Inputs *inputs, const char *output, int scale)
{
    if (!fb_check_options_absent(invocation, FB_LIST("--animation", "--frame", "--flip", "--facing", "--boxes"),
                                 "is for animations, and this is a level"))
        return fb_bad_usage(invocation, "%s", FB_GetError());
    if (!fb_has_extension(output, "png"))
        return fb_bad_usage(invocation, "a level is drawn as a .png, and \"%s\" is not one", output);

    const char *name = fb_option(invocation, "--level");
    Level level;
    ExitStatus status = fb_read_level_input(inputs, invocation->operands[0], name, &level) ? EXIT_DONE : EXIT_BAD_INPUT;
    fb_print_problems(invocation->streams.err, &inputs->findings.problems);
    if (status == EXIT_DONE && !name && level.levelNames.texts.count > 1)
        fb_print_line(invocation->streams.err, "Drawing \"%s\", one of %d levels; --level chooses another.",
                      level.facts.name, level.levelNames.texts.count);
    if (status == EXIT_DONE && !write_picture(invocation, inputs, &level, output, SDL_max(scale, 1)))
        status = fb_bad_input(invocation);
    fb_free_level(&level);
    return status;
}
