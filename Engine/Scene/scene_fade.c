#include "Scene/scene_fade.h"

#include "Scene/scene.h"

static const double DEFAULT_SECONDS = 0.5;

static FB_Scene *find_by_serial(const World *world, uint64_t serial)
{
    for (int i = 0; i < world->scenes.count; i++)
        if (world->scenes.items[i]->serial == serial && !world->scenes.items[i]->dying)
            return world->scenes.items[i];
    return NULL;
}

/* The fade is left on the active scene if there is one, and the switch passes it on. */
static bool change_under_cover(World *world, Fade fade)
{
    FB_Scene *to = find_by_serial(world, fade.toSerial);
    FB_Scene *holder = fb_active_scene(world) ? fb_active_scene(world) : to;
    if (holder)
        holder->state.fade =
            (Fade){ .phase = FADE_IN, .length = fade.length, .covered = fade.length, .color = fade.color };
    if (!to)
        return FAIL("the scene to fade to has been destroyed");

    world->callbackDepth++;
    FB_Scene *unwanted = find_by_serial(world, fade.destroySerial);
    bool ok = FB_SwitchScene(to);
    if (ok && unwanted)
        ok = FB_DestroyScene(unwanted);
    if (ok && fade.OnCovered)
        fade.OnCovered(to);
    world->callbackDepth--;
    ok &= fb_apply_scene_changes(world);
    return ok;
}

bool fb_advance_fade(FB_Scene *scene, Ticks ticks)
{
    Fade *fade = &scene->state.fade;
    if (fade->phase == FADE_NONE)
        return true;
    fade->covered += fade->phase == FADE_OUT ? ticks : -ticks;
    if (fade->phase == FADE_OUT && fade->covered >= fade->length)
        return change_under_cover(scene->world, *fade);
    if (fade->phase == FADE_IN && fade->covered <= 0)
        *fade = (Fade){ 0 };
    return true;
}

void fb_pass_fade(FB_Scene *from, FB_Scene *to)
{
    Fade fade = from->state.fade;
    from->state.fade = (Fade){ 0 };
    if (fade.phase == FADE_NONE || from->world->closing)
        return;
    if (to)
        to->state.fade = fade;
    else if (fade.phase == FADE_OUT && !change_under_cover(from->world, fade))
        fb_complain(from->world);
}

bool fb_is_covered(const Fade *fade)
{
    return fade->phase == FADE_IN && fade->covered == fade->length;
}

static double covered_fraction(const Fade *fade)
{
    return fade->phase == FADE_NONE ? 0 : (double)fade->covered / fade->length;
}

SDL_Color fb_fade_veil(const Fade *fade)
{
    return (SDL_Color){ fade->color.r, fade->color.g, fade->color.b, (Uint8)(255 * covered_fraction(fade) + 0.5) };
}

static bool read_fade(const FB_Scene *to, const FB_FadeDef *def, Fade *fade)
{
    Ticks whole = 0;
    if (!fb_span_ticks("a fade", def->seconds != 0 ? def->seconds : DEFAULT_SECONDS, &whole))
        return false;
    if (def->sceneToDestroy == to)
        return FAIL("a fade cannot destroy the scene that it leads to");
    if (def->sceneToDestroy && def->sceneToDestroy->world != to->world)
        return FAIL("the scene for a fade to destroy belongs to another engine");
    *fade = (Fade){ .phase = FADE_OUT,
                    .length = SDL_max(whole / 2, 1),
                    .color = def->color,
                    .toSerial = to->serial,
                    .destroySerial = def->sceneToDestroy ? def->sceneToDestroy->serial : 0,
                    .OnCovered = def->OnCovered };
    return true;
}

bool FB_FadeToScene(FB_Scene *scene, const FB_FadeDef *def)
{
    static const FB_FadeDef THROUGH_BLACK;
    if (!scene)
        return false;
    Fade fade;
    if (!read_fade(scene, def ? def : &THROUGH_BLACK, &fade))
        return fb_complain(scene->world);
    World *world = scene->world;
    FB_Scene *active = fb_active_scene(world);
    if (!active)
        return change_under_cover(world, fade) || fb_complain(world);

    /* From the shade that another fade has reached, so that the picture does not flash. */
    fade.covered = (Ticks)(covered_fraction(&active->state.fade) * fade.length);
    active->state.fade = fade;
    return true;
}
