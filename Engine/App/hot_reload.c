#include "App/hot_reload.h"

#include "Animation/Set/set.h"
#include "Scene/Levels/loaded_level.h"
#include "Scene/loaded_sets.h"

/* A game with more files than this spreads each look at them over several steps. */
enum { POLL_MILLISECONDS = 150, FILES_IN_A_STEP = 512 };

/* By either clock, since a game can be stepped faster than real time or be stepped by nothing. */
static bool is_poll_due(HotReload *reload, const World *world)
{
    uint64_t now = SDL_GetTicks64();
    if (now - reload->polledAtMilliseconds < POLL_MILLISECONDS &&
        fb_seconds(world->time - reload->polledAtTicks) * 1000 < POLL_MILLISECONDS)
        return false;
    reload->polledAtMilliseconds = now;
    reload->polledAtTicks = world->time;
    return true;
}

/* Returns the first problem, or NULL. */
static const char *reload_library(Library *library)
{
    bool imagesWereReplaced = fb_replace_changed_images(library->images);
    const char *stillProblem = fb_reload_stills(library->images, imagesWereReplaced);
    const char *problem = fb_reload_levels(library->images);
    for (int i = 0; i < library->sets.count; i++) {
        FB_AnimationSet *set = library->sets.items[i]->set;
        fb_reload_set(set, imagesWereReplaced);
        if (!problem)
            problem = set->reloadProblem;
    }
    const char *imageProblem = fb_image_problem(library->images);
    if (imageProblem)
        return imageProblem;
    return problem ? problem : stillProblem;
}

void fb_poll_hot_reload(HotReload *reload, World *world)
{
    Watcher *watcher = &world->library.images->watcher;
    if (!reload->enabled || (watcher->next == 0 && !is_poll_due(reload, world)))
        return;

    /* Changes wait for the round's end, so that files that were saved together are mostly taken up together. */
    if (!fb_poll_watcher(watcher, FILES_IN_A_STEP))
        return;
    if (!watcher->sawChange && !reload->problem[0] && !reload->unfinished)
        return;
    MemoryMark mark = fb_mark_memory();
    const char *problem = reload_library(&world->library);
    SDL_strlcpy(reload->problem, problem ? problem : "", sizeof reload->problem);

    /* Frozen scenes too: one may be showing beneath a pause menu. */
    fb_catch_up_scenes(world);
    reload->unfinished = !fb_check_memory(mark);
    if (reload->problem[0]) {
        fb_set_error("%s", reload->problem);
        fb_complain(world);
    }
}
