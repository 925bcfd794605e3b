#include "Cli/command.h"
#include "Cli/new_game.h"
#include "Core/error.h"
#include "Core/paths.h"
#include "Core/platform.h"
#include "Core/text_buffer.h"

#include <string.h>

/* The real path of a folder that is given from the program's own. NULL if it is missing. */
static char *beside_program(const char *way)
{
    char *base = SDL_GetBasePath();
    char *path = base ? fb_join_path(base, way) : NULL;
    char *real = path ? fb_real_path(path) : NULL;
    SDL_free(path);
    SDL_free(base);
    return real;
}

/* As installed, or from a checkout's Build/bin or Build/default/Debug. */
static char *find_template(void)
{
    static const char *const PLACES[] = { "../share/flipbook/Template", "../../Template", "../../../Template" };
    for (size_t i = 0; i < SDL_arraysize(PLACES); i++) {
        char *folder = beside_program(PLACES[i]);
        if (folder)
            return folder;
    }
    fb_set_error("the game's template is not at %s from this program: install Flipbook again", PLACES[0]);
    return NULL;
}

/* As one word for a shell, to be pasted after cd. */
static char *quoted_for_shell(const char *path)
{
    size_t capacity = 4 * strlen(path) + sizeof "'./'";
    char *text = fb_allocate(capacity, 1);
    if (!text)
        return NULL;
    TextBuffer buffer = fb_text_buffer(text, capacity);
    bool isPlain = !path[strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./")];
    fb_append(&buffer, "%s%s", isPlain ? "" : "'", *path == '-' ? "./" : "");
    for (const char *at = path; *at; at++)
        fb_append(&buffer, "%s%c", *at == '\'' ? "'\\'" : "", *at);
    fb_append(&buffer, "%s", isPlain ? "" : "'");
    return text;
}

static ExitStatus run_new(const Invocation *invocation)
{
    if (!*invocation->operands[0])
        return fb_bad_usage(invocation, "the folder's name is empty");
    char *pkgConfigFolder = beside_program("../lib/pkgconfig");
    char *templateFolder = find_template();
    char *folder = templateFolder ? fb_join_path(".", invocation->operands[0]) : NULL;
    const char *path = folder && !*folder ? "." : folder;
    char *word = path ? quoted_for_shell(path) : NULL;
    bool done = word && fb_write_new_game(path, templateFolder, pkgConfigFolder ? pkgConfigFolder : "");
    if (done) {
        fputs("Wrote a new game. Its README.md says how to put your own character in. To play it:\n",
              invocation->streams.out);
        fb_print_line(invocation->streams.out, "    cd %s && make run", word);
    }
    SDL_free(word);
    SDL_free(folder);
    SDL_free(templateFolder);
    SDL_free(pkgConfigFolder);
    return done ? EXIT_DONE : fb_bad_input(invocation);
}

const Command fb_new_command = {
    .name = "new",
    .usage = "FOLDER",
    .summary = "Writes a small game to start from.",
    .details = "It has a Character subclass, art and a Makefile. There, `make run` plays it with hot reload, F1 and\n"
               "F9, and `make dist` makes a folder for players. FOLDER must be empty, or not exist yet.",
    .leastOperands = 1,
    .mostOperands = 1,
    .Run = run_new,
};
