#include "Formats/repeated_problems.h"

#include "Core/platform.h"

#include <string.h>

/* Where a search began shows in the places that it tried, so those are left out. */
static bool is_repeat(Names *seen, const Problem *problem)
{
    const char *tried = strstr(problem->message, " (tried ");
    int length = (int)(tried ? (size_t)(tried - problem->message) : strlen(problem->message));
    char *real = fb_real_path(problem->file);
    PlaceText place = fb_place_text(&problem->place);
    char *key = fb_format("%s\n%s\n%.*s", real ? real : problem->file, place.text, length, problem->message);
    bool repeat = key && fb_find_name(seen, key);
    if (key)
        fb_add_name(seen, key);
    SDL_free(key);
    SDL_free(real);
    return repeat;
}

void fb_drop_repeated_problems(Problems *problems)
{
    Names seen = { 0 };
    int kept = 0;
    for (int i = 0; i < problems->list.count; i++) {
        Problem problem = problems->list.items[i];
        if (is_repeat(&seen, &problem))
            --*(problem.severity == SEVERITY_ERROR ? &problems->errorCount : &problems->warningCount);
        else
            problems->list.items[kept++] = problem;
    }
    problems->list.count = kept;
    fb_free_names(&seen);
}
