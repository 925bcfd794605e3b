#include "Cli/command.h"
#include "Cli/new_game.h"
#include "Core/error.h"
#include "Core/names.h"
#include "Core/paths.h"
#include "Core/platform.h"
#include "Core/text_buffer.h"

#include <string.h>

typedef struct Template {
    const char *name;
    const char *folder;
    const char *readme; /* what its README.md says how to do */
} Template;

static const Template TEMPLATES[] = {
    { "starter", "Starter", "put your own character in" },
    { "platformer", "Platformer", "make it your own" },
};

/* NULL asks for the first. */
static const Template *choose_template(const char *name)
{
    Suggestion suggestion = { .typed = name };
    for (size_t i = 0; i < SDL_arraysize(TEMPLATES); i++) {
        if (!name || SDL_strcasecmp(name, TEMPLATES[i].name) == 0)
            return &TEMPLATES[i];
        fb_offer_name(&suggestion, TEMPLATES[i].name);
    }
    fb_set_error("there is no template \"%s\"%s", name, fb_suggestion_hint(&suggestion));
    return NULL;
}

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
static char *find_templates(void)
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
    const Template *chosen = choose_template(fb_option(invocation, "--template"));
    if (!chosen)
        return fb_bad_usage(invocation, "%s", FB_GetError());
    char *pkgConfigFolder = beside_program("../lib/pkgconfig");
    char *templates = find_templates();
    char *folder = templates ? fb_join_path(".", invocation->operands[0]) : NULL;
    const char *path = folder && !*folder ? "." : folder;
    char *word = path ? quoted_for_shell(path) : NULL;
    bool done = word && fb_write_new_game(path, templates, chosen->folder, pkgConfigFolder ? pkgConfigFolder : "");
    if (done) {
        fb_print_line(invocation->streams.out,
                      "Wrote a new game. Its README.md says how to %s. To play it:", chosen->readme);
        fb_print_line(invocation->streams.out, "    cd %s && make run", word);
    }
    SDL_free(word);
    SDL_free(folder);
    SDL_free(templates);
    SDL_free(pkgConfigFolder);
    return done ? EXIT_DONE : fb_bad_input(invocation);
}

const Command fb_new_command = {
    .name = "new",
    .usage = "FOLDER [--template NAME]",
    .summary = "Writes a small game to start from.",
    .details = "It has a Character subclass, art and a Makefile. There, `make run` plays it with hot reload, F1 and\n"
               "F9, and `make web`, `make windows` and `make linux` write zips for players. FOLDER must be empty, or "
               "not exist yet.",
    .options = { { "--template", NULL, "NAME", "starter, the default, or platformer: a whole game with two levels" } },
    .leastOperands = 1,
    .mostOperands = 1,
    .Run = run_new,
};
