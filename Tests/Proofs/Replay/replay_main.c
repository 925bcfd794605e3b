/*
 * proof-replay KEYS: plays the basketball game from a recording of its keys, and prints a hash of the state after
 * every step. Each line of KEYS is a number of steps, and then the keys that are held for them.
 */
#include "Core/names.h"
#include "match.h"

#include <stdio.h>

enum { MAX_SAVED_STATE = 4096, MAX_HITBOXES = 4, MAX_LINE = 256 };

typedef struct Replay {
    FB_Engine *engine;
    bool held[SDL_NUM_SCANCODES];
    uint64_t hash;
    int steps, yourPoints, hisPoints;
    int yourScore, hisScore; /* after the previous step */
} Replay;

static void mix(Replay *replay, const void *bytes, size_t size)
{
    const uint64_t pair[] = { replay->hash, fb_hash_bytes(bytes, size) };
    replay->hash = fb_hash_bytes(pair, sizeof pair);
}

static bool mix_animation(Replay *replay, FB_GameObject object)
{
    FB_Hitbox hitboxes[MAX_HITBOXES];
    int count = FB_GetHitboxes(object, hitboxes, MAX_HITBOXES);
    for (int i = 0; i < SDL_min(count, MAX_HITBOXES); i++)
        mix(replay, &hitboxes[i].box, sizeof hitboxes[i].box);

    uint8_t saved[MAX_SAVED_STATE];
    size_t size = FB_SaveAnimationState(object, saved, sizeof saved);
    mix(replay, saved, size);
    return size != 0;
}

/* Floats go in by their bits. Pixels stay out, since SDL's blending differs between its versions. */
static bool mix_object(Replay *replay, FB_GameObject object)
{
    const SDL_FPoint placing[] = { FB_GetWorldPosition(object), FB_GetWorldSize(object) };
    mix(replay, FB_GetName(object), SDL_strlen(FB_GetName(object)));
    mix(replay, placing, sizeof placing);
    if (FB_HasComponent(object, &FB_SpriteComponent)) {
        const SDL_FPoint offset = FB_GetSpriteOffset(object);
        mix(replay, &offset, sizeof offset);
    }
    if (FB_HasComponent(object, &FB_CollisionComponent)) {
        const SDL_FRect box = FB_GetCollisionBox(object);
        mix(replay, &box, sizeof box);
    }
    return !FB_HasComponent(object, &FB_AnimationComponent) || mix_animation(replay, object);
}

static void count_points(Replay *replay, const Match *match)
{
    replay->yourPoints += SDL_max(match->yourScore - replay->yourScore, 0);
    replay->hisPoints += SDL_max(match->hisScore - replay->hisScore, 0);
    replay->yourScore = match->yourScore;
    replay->hisScore = match->hisScore;
}

/* Outside the recording's steps and keys, so the match must go on as if it had never been rewound. */
static bool watch_instant_replay(FB_Engine *engine)
{
    bool ok = true;
    while (ok && FB_GetActiveScene(engine) == FB_FindScene(engine, "replay"))
        ok = FB_FeedInput(engine, &(FB_Input){ 0 }) && FB_Step(engine, 1.0 / 60);
    return ok;
}

static bool step(Replay *replay)
{
    if (!FB_Step(replay->engine, 1.0 / 60) || !watch_instant_replay(replay->engine))
        return false;
    replay->steps++;
    FB_Scene *scene = FB_GetActiveScene(replay->engine);
    if (scene == FB_FindScene(replay->engine, "match"))
        count_points(replay, FB_GetSceneData(scene));
    bool ok = true;
    for (FB_Query query = { .scene = scene }; ok && FB_NextGameObject(&query);)
        ok = mix_object(replay, query.object);
    return ok;
}

static bool hold_only(Replay *replay, char *names)
{
    bool wanted[SDL_NUM_SCANCODES] = { false };
    char *rest = NULL;
    for (const char *name = SDL_strtokr(names, " \n", &rest); name; name = SDL_strtokr(NULL, " \n", &rest))
        wanted[SDL_GetScancodeFromName(name)] = true;
    for (SDL_Scancode key = SDL_SCANCODE_A; key < SDL_NUM_SCANCODES; key++) {
        const SDL_Event event = { .key = { .type = wanted[key] ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key } };
        if (wanted[key] != replay->held[key])
            FB_HandleEvent(replay->engine, &event);
        replay->held[key] = wanted[key];
    }
    return !wanted[SDL_SCANCODE_UNKNOWN];
}

/* Returns what went wrong, or NULL. */
static const char *play(Replay *replay, FILE *keys)
{
    if (!StartGame(replay->engine))
        return FB_GetError();
    for (char line[MAX_LINE]; fgets(line, sizeof line, keys);) {
        char *names = NULL;
        long steps = SDL_strtol(line, &names, 10);
        if (steps < 1 || !hold_only(replay, names))
            return "a line is not a number of steps and the names of keys";
        while (steps--)
            if (!step(replay))
                return FB_GetError();
    }
    return NULL;
}

int main(int argc, char *argv[])
{
    FILE *keys = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (!keys) {
        fputs("Usage, from the project's folder: proof-replay KEYS\n", stderr);
        return 2;
    }
    Replay replay = { .engine = FB_CreateEngine(&(FB_EngineDef){ .headless = true, .assetRoot = "Assets" }) };
    const char *problem = play(&replay, keys);
    if (problem)
        fprintf(stderr, "proof-replay: after step %d: %s\n", replay.steps, problem);
    else
        printf("%d steps, %d points to %d, state %016" SDL_PRIx64 "\n", replay.steps, replay.yourPoints,
               replay.hisPoints, replay.hash);
    FB_DestroyEngine(replay.engine);
    fclose(keys);
    return problem != NULL;
}
