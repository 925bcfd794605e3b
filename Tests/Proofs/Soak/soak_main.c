/*
 * proof-soak ASSETS: an hour of the basketball game, as fast as it will go, with objects spawning, scenes switching
 * and art being saved all the while, and a new level after each match. It fails if the memory in use has grown. It
 * changes ASSETS, so give it a copy.
 */
#include "soak.h"

#include "Bench/heap_meter.h"
#include "Core/error.h"

#include <glob.h>
#include <jansson.h>
#include <stdio.h>

enum {
    STEPS_PER_MINUTE = 60 * STEPS_PER_SECOND,
    PERIODS = 6,
    ROUNDS_PER_PERIOD = 40,
    STEPS_PER_DRAW = 60,
    ALLOWED_GROWTH_BYTES = 1024
};

static void press_a_key(Soak *soak)
{
    static const SDL_Scancode KEYS[] = { SDL_SCANCODE_D,  SDL_SCANCODE_D,    SDL_SCANCODE_A, SDL_SCANCODE_W,
                                         SDL_SCANCODE_S,  SDL_SCANCODE_E,    SDL_SCANCODE_F, SDL_SCANCODE_Q,
                                         SDL_SCANCODE_F1, SDL_SCANCODE_SPACE };
    SDL_Event event = { .type = roll(soak, 2) ? SDL_KEYDOWN : SDL_KEYUP };
    event.key.keysym.scancode = KEYS[roll(soak, SDL_arraysize(KEYS))];
    FB_HandleEvent(soak->engine, &event);
}

bool take_step(Soak *soak)
{
    return FB_Step(soak->engine, 1.0 / STEPS_PER_SECOND) && (++soak->steps % STEPS_PER_DRAW || FB_Draw(soak->engine));
}

static bool wait_a_second(Soak *soak)
{
    bool ok = true;
    for (int i = 0; ok && i < STEPS_PER_SECOND; i++)
        ok = take_step(soak);
    return ok;
}

static bool play_for(Soak *soak, FB_Scene *match, int seconds)
{
    bool ok = true;
    for (int i = 0; ok && i < seconds * STEPS_PER_SECOND; i++) {
        if (roll(soak, 6) == 0)
            press_a_key(soak);
        ok = (i % 2 || spawn_intruder(soak, match)) && take_step(soak);
    }
    return ok;
}

static bool pause_for_a_second(Soak *soak)
{
    soak->sceneSwitches += 2;
    OpenMenu(soak->engine, &StarClass, NULL);
    return wait_a_second(soak) && FB_PopScene(soak->engine);
}

static bool rest_on_the_title(Soak *soak, FB_Scene *match)
{
    soak->sceneSwitches++;
    return FB_SwitchScene(FB_FindScene(soak->engine, "title")) && FB_DestroyScene(match) && wait_a_second(soak);
}

/* Fifteen seconds, too few for a match to be won. The art changes once in play, and once beneath the pause menu. */
static bool play_round(Soak *soak)
{
    soak->sceneSwitches++;
    if (!StartMatch(soak->engine, roll(soak, 2) ? &StarClass : &ShooterClass))
        return false;
    FB_Scene *match = FB_GetActiveScene(soak->engine);
    FB_AnimationSet *art = FB_LoadAnimationSet(soak->engine, &(FB_AnimationSetDef){ .file = INTRUDER_BANK });
    FB_GameObject witness = FB_CreateGameObject(match, &(FB_GameObjectDef){ .animationSet = art });
    return FB_IsAlive(witness) && play_for(soak, match, 4) && save_broken_art(soak) && play_for(soak, match, 1) &&
           save_new_art(soak) && play_for(soak, match, 4) && shows_latest_art(soak, witness) && save_new_art(soak) &&
           pause_for_a_second(soak) && shows_latest_art(soak, witness) && play_for(soak, match, 4) &&
           rest_on_the_title(soak, match) && visit_new_level(soak);
}

/* Memory in use between rounds. It rises and falls with the size of the intruders' art. */
typedef struct Usage {
    int64_t least, most;
} Usage;

static bool play_period(Soak *soak, Usage *usage)
{
    *usage = (Usage){ INT64_MAX, 0 };
    for (int round = 0; round < ROUNDS_PER_PERIOD; round++) {
        if (!play_round(soak))
            return false;
        usage->least = SDL_min(usage->least, read_heap_meter().liveBytes);
        usage->most = SDL_max(usage->most, read_heap_meter().liveBytes);
    }
    printf("to minute %d: %" SDL_PRIs64 " to %" SDL_PRIs64 " bytes in use\n", soak->steps / STEPS_PER_MINUTE,
           usage->least, usage->most);
    return true;
}

static bool play_an_hour(Soak *soak)
{
    Usage usages[PERIODS];
    bool ok = StartGame(soak->engine) && prepare_art(soak);
    for (int period = 0; ok && period < PERIODS; period++)
        ok = play_period(soak, &usages[period]);
    if (!ok)
        return false;
    printf("%d steps, %d spawns, %d scene switches, %d reloads, %d levels\n", soak->steps, soak->spawns,
           soak->sceneSwitches, soak->reloads, soak->levels);

    /* In the first period, arrays are still growing to fit the busiest moment. */
    const Usage *early = &usages[1];
    const Usage *last = &usages[PERIODS - 1];
    return SDL_max(last->least - early->least, last->most - early->most) <= ALLOWED_GROWTH_BYTES ||
           FAIL("the memory in use has grown");
}

static void ignore_log(void *userData, int category, SDL_LogPriority priority, const char *message)
{
    (void)userData, (void)category, (void)priority, (void)message;
}

int main(int argc, char *argv[])
{
    if (argc != 2) {
        fputs("Usage: proof-soak COPY_OF_ASSETS\n", stderr);
        return 2;
    }
    install_heap_meter();
    json_set_alloc_funcs(SDL_malloc, SDL_free);
    SDL_LogSetOutputFunction(ignore_log, NULL); /* each broken save is logged */
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);

    glob_t fonts;
    glob("/usr/share/fonts/*/DejaVuSans.ttf", 0, NULL, &fonts);
    glob("/usr/share/fonts/*/*/DejaVuSans.ttf", GLOB_APPEND, NULL, &fonts);
    Soak soak = { .assets = argv[1], .font = fonts.gl_pathc ? fonts.gl_pathv[0] : "DejaVuSans.ttf", .seed = 1 };
    soak.engine = FB_CreateEngine(&(FB_EngineDef){
        .headless = true, .audio = FB_AUDIO_ON, .assetRoot = soak.assets, .hotReload = true, .debugOverlay = true });
    bool ok = play_an_hour(&soak);
    if (!ok)
        fprintf(stderr, "proof-soak: after step %d: %s\n", soak.steps, FB_GetError());
    FB_DestroyEngine(soak.engine);
    globfree(&fonts);
    return !ok;
}
