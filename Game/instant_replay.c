#include "instant_replay.h"

#include "game.h"

enum { KEPT_STEPS = 120, SLOWDOWN = 2 };

typedef struct Replay {
    FB_Checkpoint *moments[KEPT_STEPS]; /* by step, going round */
    FB_Scene *match;
    int firstStep, lastStep;
    int elapsed; /* in the replay's own steps */
} Replay;

static FB_Scene *ReplayScene(FB_Scene *match)
{
    return FB_FindScene(FB_GetSceneEngine(match), "replay");
}

void KeepForReplay(FB_Scene *match, int step)
{
    Replay *replay = FB_GetSceneData(ReplayScene(match));
    FB_SaveCheckpoint(match, replay->moments[step % KEPT_STEPS]);
}

void ShowReplay(FB_Scene *match, int step)
{
    Replay *replay = FB_GetSceneData(ReplayScene(match));
    replay->match = match;
    replay->firstStep = SDL_max(step - KEPT_STEPS + 1, 0);
    replay->lastStep = step;
    replay->elapsed = 0;
    FB_PushScene(ReplayScene(match));
}

/* The match lies frozen beneath, and is drawn as whichever moment was restored. */
static void UpdateReplay(FB_Scene *scene, double dt)
{
    (void)dt;
    Replay *replay = FB_GetSceneData(scene);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    int step = replay->firstStep + replay->elapsed++ / SLOWDOWN;
    if (step > replay->lastStep || WasEitherPressed(engine, SDL_SCANCODE_SPACE, SDL_SCANCODE_RETURN) ||
        FB_WasKeyPressed(engine, SDL_SCANCODE_ESCAPE)) {
        step = replay->lastStep;
        FB_PopScene(engine);
    }
    FB_RestoreCheckpoint(replay->match, replay->moments[step % KEPT_STEPS]);
}

static void DrawReplay(FB_Scene *scene)
{
    FB_Engine *engine = FB_GetSceneEngine(scene);
    const SDL_Color bar = { 14, 11, 28, 255 };
    FB_FillRect(engine, (SDL_FRect){ 0, 0, SCREEN_WIDTH, 14 }, bar);
    FB_FillRect(engine, (SDL_FRect){ 0, SCREEN_HEIGHT - 12, SCREEN_WIDTH, 12 }, bar);
    DrawLabel(scene, "INSTANT REPLAY", SCREEN_WIDTH / 2.0F, 2, FB_ANCHOR_TOP, GOLD);
    DrawLabel(scene, "SPACE skip", SCREEN_WIDTH / 2.0F, 171, FB_ANCHOR_TOP, GREY);
}

static bool CreateCheckpoints(FB_Scene *scene)
{
    Replay *replay = FB_GetSceneData(scene);
    for (int i = 0; i < KEPT_STEPS; i++) {
        replay->moments[i] = FB_CreateCheckpoint(FB_GetSceneEngine(scene));
        if (!replay->moments[i])
            return false;
    }
    return true;
}

FB_Scene *CreateReplayScene(FB_Engine *engine)
{
    return FB_CreateScene(engine, &(FB_SceneDef){ .name = "replay",
                                                  .dataSize = sizeof(Replay),
                                                  .Init = CreateCheckpoints,
                                                  .Update = UpdateReplay,
                                                  .Draw = DrawReplay });
}
