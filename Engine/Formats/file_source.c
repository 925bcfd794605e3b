#include "Formats/file_source.h"

#include "Core/paths.h"
#include "Formats/bank_compiler.h"

enum { MAX_LOGGED_WARNINGS = 20 };

static void log_warnings(const Problems *problems)
{
    for (int i = 0; i < SDL_min(problems->list.count, MAX_LOGGED_WARNINGS); i++) {
        const Problem *warning = &problems->list.items[i];
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: %s: %s%s%s", warning->file, warning->place,
                    *warning->place ? ": " : "", warning->message);
    }
    if (problems->warningCount > MAX_LOGGED_WARNINGS)
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "Flipbook: %d more warnings; `flipbook check` lists them",
                    problems->warningCount - MAX_LOGGED_WARNINGS);
}

/* The names that the file uses are left for the set to check, once all of its sources are there. */
bool fb_read_file_source(Source *source)
{
    FB_AnimationFile file = source->file;
    char *path = fb_find_file(&source->store->files, file.path, NULL);
    if (!path) {
        char *missing = fb_join_path(source->store->files.root, file.path);
        if (missing)
            fb_source_watch(source, missing);
        SDL_free(missing);
        return false;
    }
    file.path = path;

    Findings findings = { 0 };
    fb_compile_file(source, &file, &findings);
    bool ok = fb_has_no_errors(&findings.problems);
    if (ok)
        log_warnings(&findings.problems);
    fb_free_findings(&findings);
    SDL_free(path);
    return ok;
}
