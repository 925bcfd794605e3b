#include "App/hot_reload.h"

#include "Animation/Set/set.h"
#include "Animation/Set/stills.h"

enum { POLL_MILLISECONDS = 150 };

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

static const char *find_problem(const World *world)
{
    if (fb_image_problem(world->library.images))
        return fb_image_problem(world->library.images);
    for (int i = 0; i < world->library.sets.count; i++)
        if (world->library.sets.items[i].set->reloadProblem)
            return world->library.sets.items[i].set->reloadProblem;
    for (int i = 0; i < world->library.stills.stills.count; i++)
        if (world->library.stills.stills.items[i]->problem)
            return world->library.stills.stills.items[i]->problem;
    return "";
}

void fb_poll_hot_reload(HotReload *reload, World *world)
{
    if (!reload->enabled || !is_poll_due(reload, world))
        return;
    bool imagesWereReplaced = fb_reload_images(world->library.images);
    fb_reload_stills(&world->library.stills, imagesWereReplaced);
    for (int i = 0; i < world->library.sets.count; i++)
        fb_reload_set(world->library.sets.items[i].set, imagesWereReplaced);

    /* Frozen scenes too: one may be showing beneath a pause menu. */
    fb_catch_up_scenes(world);

    SDL_strlcpy(reload->problem, find_problem(world), sizeof reload->problem);
    if (reload->problem[0]) {
        fb_set_error("%s", reload->problem);
        fb_complain(world);
    }
}
