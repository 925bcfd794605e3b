#include "Cli/input_files.h"

#include "Animation/Set/set.h"
#include "Formats/Import/file_options.h"
#include "Image/color_key.h"

#include <string.h>

static bool read_frame_size(const char *text, SDL_Point *size)
{
    char *end = NULL;
    long width = SDL_strtol(text, &end, 10);
    long height = *end == 'x' || *end == 'X' ? SDL_strtol(end + 1, &end, 10) : 0;
    *size = (SDL_Point){ (int)width, (int)height };
    return !*end && width >= 1 && width <= MAX_IMAGE_SIDE && height >= 1 && height <= MAX_IMAGE_SIDE;
}

static const char *const *split_at_commas(Arena *arena, const char *text)
{
    char *rest = fb_arena_copy(arena, text, 1, strlen(text) + 1);
    const char **parts = rest ? ARENA_NEW(arena, const char *, strlen(text) + 2) : NULL;
    for (int count = 0; parts && rest; count++) {
        parts[count] = rest;
        rest = strchr(rest, ',');
        if (rest)
            *rest++ = '\0';
        while (rest && *rest == ' ')
            rest++;
    }
    return parts;
}

static ExitStatus read_cutting_options(const Invocation *invocation, FB_AnimationFile *options)
{
    const char *size = fb_option(invocation, "--frame-size");
    if (size && !read_frame_size(size, &options->frameSize))
        return fb_bad_usage(invocation, "--frame-size takes a width and a height, such as 32x48, not \"%s\"", size);

    const char *cut = fb_option(invocation, "--cut");
    int choice = cut ? fb_find_choice(cut, fb_cut_words) : FB_CUT_GRID;
    if (choice < 0)
        return fb_bad_usage(invocation, "--cut takes grid, pictures or none, not \"%s\"", cut);
    options->cut = (FB_Cut)choice;

    const char *key = fb_option(invocation, "--color-key");
    if ((key && !fb_parse_color_key(key, &options->colorKey)) || !fb_check_file_options(options))
        return fb_bad_usage(invocation, "%s", FB_GetError());
    options->joinFacings = fb_option(invocation, "--join-facings") != NULL;
    return EXIT_DONE;
}

ExitStatus fb_open_inputs(const Invocation *invocation, Inputs *inputs)
{
    const char *assets = fb_option(invocation, "--assets");
    const char *layers = fb_option(invocation, "--layers");
    *inputs = (Inputs){ 0 };
    ExitStatus status = read_cutting_options(invocation, &inputs->options);
    if (status != EXIT_DONE)
        return status;
    inputs->options.layers = layers ? split_at_commas(&inputs->arena, layers) : NULL;

    /* Made absolute, because a relative root would be looked for beside this program first. */
    char *root = assets ? fb_real_path(assets) : NULL;
    if ((root || !assets) && !inputs->arena.failed)
        inputs->store = fb_create_image_store(root, (FB_AssetReader){ 0 });
    SDL_free(root);
    return inputs->store ? EXIT_DONE : fb_bad_input(invocation);
}

void fb_close_inputs(Inputs *inputs)
{
    fb_release_image_store(inputs->store);
    fb_free_findings(&inputs->findings);
    fb_free_arena(&inputs->arena);
}

FB_AnimationFile fb_find_input(Inputs *inputs, const char *path)
{
    char *found = fb_path_info(path).kind == PATH_MISSING ? fb_find_file(&(Files){ .root = "" }, path, NULL)
                                                          : fb_copy_string(path);
    FB_AnimationFile file = inputs->options;
    file.path = fb_arena_string(&inputs->arena, found);
    if (!file.path)
        fb_report_failure(&inputs->findings.problems, path, NULL);
    SDL_free(found);
    return file;
}

Source *fb_compile_input(Inputs *inputs, const char *path)
{
    FB_AnimationFile file = fb_find_input(inputs, path);
    Source *source = file.path ? fb_create_source(inputs->store, (Palette){ 0 }) : NULL;
    if (file.path && !source)
        fb_report_failure(&inputs->findings.problems, path, NULL);
    if (source && fb_compile_file(source, &file, &inputs->findings))
        return source;
    fb_destroy_source(source);
    return NULL;
}

FB_AnimationSet *fb_load_input_set(Inputs *inputs, const char *path)
{
    FB_AnimationFile file = fb_find_input(inputs, path);
    if (!file.path)
        return NULL;

    /* A set looks under the asset root, and the path is from the working folder. */
    char *real = *inputs->store->files.root ? fb_real_path(file.path) : NULL;
    file.path = real ? real : file.path;
    FB_AnimationSet *set = fb_create_set(inputs->store, NULL, (Palette){ 0 });
    bool ok = FB_AddAnimationFile(set, &file) && FB_CheckAnimationSet(set);
    SDL_free(real);
    if (!ok)
        FB_DestroyAnimationSet(set);
    return ok ? set : NULL;
}
