/*
 * Rollback: save, play on, rewind, and replay the same keys. An object's whole animation state is a few bytes, and once
 * they are restored the same calls give the same frames. Each step is drawn as a bar: the first run above, and the
 * replay beneath it.
 *
 * The arrows run and X kicks. S saves and records up to five seconds, and R rewinds and replays them.
 */
#include <flipbook/flipbook.h>

enum { MAX_STEPS = 300 };

typedef struct Input {
    int dx;
    bool kick;
} Input;

/* All that a step can change. Flipbook saves the animation, and the rest is the game's to keep. */
typedef struct State {
    float x;
    size_t size;
    unsigned char bytes[256];
    FB_PlaybackInfo shown; /* only for its bar */
} State;

typedef struct Tape {
    enum { STOPPED, RECORDING, REPLAYING } mode;
    Input inputs[MAX_STEPS];
    State played[MAX_STEPS], replayed[MAX_STEPS]; /* before each input, so played[0] is the save */
    int playedCount, replayedCount, identicalCount;
} Tape;

static State Save(FB_GameObject fighter)
{
    State state = { .x = FB_GetPosition(fighter).x, .shown = FB_GetAnimationInfo(fighter) };
    state.size = FB_SaveAnimationState(fighter, state.bytes, sizeof state.bytes);
    return state;
}

static bool Restore(FB_GameObject fighter, const State *state)
{
    return FB_RestoreAnimationState(fighter, state->bytes, state->size) && FB_SetPosition(fighter, state->x, 152);
}

/* The game itself. It reads no keys, so it cannot tell a replay from the first time. */
static void Simulate(FB_GameObject fighter, Input input)
{
    if (input.kick)
        FB_PlayAnimation(fighter, "kick");
    FB_SetAnimationParameter(fighter, "running", input.dx != 0);
    if (input.dx && FB_IsAnimationPlaying(fighter, "run")) {
        float x = FB_GetPosition(fighter).x + 1.5F * (float)input.dx;
        FB_SetPosition(fighter, SDL_clamp(x, 24, 296), 152);
        FB_FlipSprite(fighter, input.dx < 0 ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
    }
}

/* A save and its restore belong at the same point of a step, with no event waiting. The start of this is one. */
static void Update(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    FB_GameObject fighter = FB_FindGameObject(scene, "fighter");
    Tape *tape = FB_GetSceneData(scene);
    Input input = { .dx = FB_IsKeyDown(engine, SDL_SCANCODE_RIGHT) - FB_IsKeyDown(engine, SDL_SCANCODE_LEFT),
                    .kick = FB_WasKeyPressed(engine, SDL_SCANCODE_X) };

    if (FB_WasKeyPressed(engine, SDL_SCANCODE_S)) {
        tape->mode = RECORDING;
        tape->playedCount = tape->replayedCount = tape->identicalCount = 0;
    } else if (FB_WasKeyPressed(engine, SDL_SCANCODE_R) && tape->playedCount && Restore(fighter, &tape->played[0])) {
        tape->mode = REPLAYING;
        tape->replayedCount = tape->identicalCount = 0;
    }

    if (tape->mode == RECORDING && tape->playedCount < MAX_STEPS) {
        tape->inputs[tape->playedCount] = input;
        tape->played[tape->playedCount++] = Save(fighter);
    } else if (tape->mode == REPLAYING && tape->replayedCount < tape->playedCount) {
        State then = tape->played[tape->replayedCount], now = Save(fighter);
        tape->identicalCount += now.x == then.x && SDL_memcmp(now.bytes, then.bytes, sizeof now.bytes) == 0;
        input = tape->inputs[tape->replayedCount];
        tape->replayed[tape->replayedCount++] = now;
    }
    Simulate(fighter, input);
}

/* A bar's colour is the animation, and its height the frame. */
static void DrawBars(FB_Engine *engine, const State *states, int count, float bottom)
{
    static const SDL_Color COLORS[] = {
        { 122, 180, 255, 255 }, { 110, 220, 120, 255 }, { 240, 72, 74, 255 }, { 255, 210, 74, 255 }
    };
    FB_FillRect(engine, (SDL_FRect){ 9, bottom - 18, MAX_STEPS + 2, 19 }, (SDL_Color){ 26, 16, 36, 255 });
    for (int i = 0; i < count; i++) {
        FB_PlaybackInfo shown = states[i].shown;
        float height = 2 + 2 * (float)shown.frame;
        FB_FillRect(engine, (SDL_FRect){ 10 + (float)i, bottom - height, 1, height },
                    COLORS[shown.animationId % SDL_arraysize(COLORS)]);
    }
}

static void Draw(FB_Scene *scene)
{
    FB_Engine *engine = FB_GetSceneEngine(scene);
    const Tape *tape = FB_GetSceneData(scene);
    DrawBars(engine, tape->played, tape->playedCount, 46);
    DrawBars(engine, tape->replayed, tape->replayedCount, 67);

    char text[128];
    SDL_snprintf(text, sizeof text,
                 "Arrows: run   X: kick   S: save and record   R: rewind and replay\n"
                 "Different: %d   Identical: %d of %d steps",
                 tape->replayedCount - tape->identicalCount, tape->identicalCount, tape->playedCount);
    FB_DrawText(engine, &(FB_TextDef){ .text = text, .position = { 6, 5 }, .shadow = true });
}

static bool CreateYard(FB_Engine *engine)
{
    FB_AnimationSet *set = FB_LoadAnimationSet(engine, &(FB_AnimationSetDef){ .file = "fighter.json" });
    const FB_GameObjectDef objects[] = {
        { .position = { 160, 90 }, .sprite = { .file = "yard.png" } },
        { .position = { 100, 152 }, .animationSet = set, .name = "fighter" },
    };
    return set && FB_CreateScene(engine, &(FB_SceneDef){ .dataSize = sizeof(Tape),
                                                         .objects = objects,
                                                         .objectCount = SDL_arraysize(objects),
                                                         .Update = Update,
                                                         .Draw = Draw });
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    FB_EngineDef def = { .title = "Rollback", .assetRoot = "Examples/Assets", .debugOverlay = true };
    FB_Engine *engine = FB_CreateEngine(&def);
    bool ok = CreateYard(engine) && FB_Run(engine);
    if (!ok)
        SDL_Log("%s", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
