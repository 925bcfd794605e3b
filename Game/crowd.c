#include "crowd.h"

#include "arena.h"

typedef struct Timings {
    int count;
    double step, draw; /* seconds, smoothed */
} Timings;

/* They stand where they are put and go through their moves, so the time shown is the engine's alone. */
static void CreateExtraAnimations(FB_AnimationSet *set)
{
    FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "crossover", .loopOn = true });
    FB_AmendAnimation(set, &(FB_AnimationAmendment){ .name = "taunt", .loopOn = true });
}

static void IgnoreKeys(FB_GameObject self, double dt)
{
    (void)self, (void)dt;
}

static const FB_CharacterClass ExtraClass = {
    .name = "Extra",
    .parent = &PlayerClass,
    .CreateAnimations = CreateExtraAnimations,
    .Update = IgnoreKeys,
};

/* Spreads any number of values evenly from 0 to 1. */
static float Scatter(int number, double stride)
{
    return (float)SDL_fmod(number * stride, 1);
}

static bool AddExtra(FB_Scene *scene, int number)
{
    static const char *const MOVES[] = { "idle", "run", "crossover", "run", "taunt" };
    SDL_FRect area = PLAYING_AREA;
    FB_GameObject extra =
        FB_CreateCharacter(scene, &ExtraClass,
                           &(FB_GameObjectDef){ .position = { area.x + area.w * Scatter(number, 0.7548776662),
                                                              area.y + area.h * Scatter(number, 0.5698402910) },
                                                .layer = LAYER_PLAYERS,
                                                .flip = number % 2 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE,
                                                .animation = MOVES[number % (int)SDL_arraysize(MOVES)] });
    return FB_SeekAnimation(extra, number % 6);
}

static void DrawTimings(FB_Scene *scene)
{
    const Timings *timings = FB_GetSceneData(scene);
    char text[96];
    SDL_snprintf(text, sizeof text, "%d players   frame %.2f ms   (step %.2f, draw %.2f)", timings->count,
                 (timings->step + timings->draw) * 1000, timings->step * 1000, timings->draw * 1000);
    DrawLabel(scene, text, 4, 2, FB_ANCHOR_TOP_LEFT, GOLD);
    DrawLabel(scene, "ESC quit", SCREEN_WIDTH / 2.0F, 171, FB_ANCHOR_TOP, GREY);
}

static void QuitOnEscape(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    if (FB_WasKeyPressed(engine, SDL_SCANCODE_ESCAPE))
        FB_Quit(engine);
}

static double Smoothed(double average, double latest)
{
    return average == 0 ? latest : average + (latest - average) / 16;
}

bool RunCrowd(FB_Engine *engine, int count)
{
    Timings timings = { .count = count };
    FB_Scene *scene = FB_CreateScene(
        engine,
        &(FB_SceneDef){ .name = "crowd",
                        .userData = &timings,
                        .Init = BuildArena,
                        .Update = QuitOnEscape,
                        .Draw = DrawTimings,
                        .renderLayers = FB_ARRAY(FB_RenderLayerDef, { .layer = LAYER_PLAYERS, .sortByY = true }) });
    bool ok = FB_SwitchScene(scene);
    for (int i = 0; ok && i < count; i++)
        ok = AddExtra(scene, i);

    FB_RunLoop loop = { 0 };
    while (ok && !FB_WantsToQuit(engine)) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            FB_HandleEvent(engine, &event);
        ok = FB_RunFrame(engine, &loop);
        if (loop.steps)
            timings.step = Smoothed(timings.step, loop.secondsStepping / loop.steps);
        timings.draw = Smoothed(timings.draw, loop.secondsDrawing);
    }
    return ok;
}
