#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700

#include "Support/banks.h"

#include "Cli/command.h"

#include <stdlib.h>
#include <unistd.h>

const char *write_bank(const char *name, const char *json)
{
    if (fb_path_info(scratch_path("sheet.png")).kind == PATH_MISSING)
        write_sheet("sheet.png", 8, 8, 8, 8);
    char *text = fb_copy_string(json);
    defer(SDL_free, text);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    return write_text(name, text);
}

FB_AnimationSet *set_of_bank(const char *json)
{
    write_bank("bank.json", json);
    return set_from((FB_AnimationSetDef){ .file = "bank.json" });
}

const char *text_of_file(const char *path)
{
    char *text = SDL_LoadFile(path, NULL);
    assert_non_null(text);
    defer(SDL_free, text);
    return text;
}

Run run_flipbook(const char *input, const char *const *arguments)
{
    char *out = NULL;
    char *err = NULL;
    size_t sizes[2];
    Streams streams = { fopen(write_text("standard input", input), "rb"), open_memstream(&out, &sizes[0]),
                        open_memstream(&err, &sizes[1]) };
    char *home = fb_real_path(".");
    assert_ok(streams.in && streams.out && streams.err && home && chdir(scratch_folder()) == 0);
    ExitStatus status = fb_run_command_line(fb_list_length(arguments), arguments, streams);
    assert_ok(chdir(home) == 0);

    SDL_free(home);
    fclose(streams.in);
    fclose(streams.out);
    fclose(streams.err);
    defer(free, out);
    defer(free, err);
    return (Run){ (int)status, out, err };
}

const char *problems_of_bank(const char *json)
{
    write_bank("bank.json", json);
    return FLIPBOOK("check", "bank.json").out;
}
