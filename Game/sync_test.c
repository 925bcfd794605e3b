#include "sync_test.h"

#include "showcase.h"

#include <string.h>

typedef struct PlayedStep {
    FB_Checkpoint *before;
    FB_Input input;
    char *after; /* the scene's description */
} PlayedStep;

typedef struct SyncTest {
    FB_Engine *engine;
    int depth;
    PlayedStep *steps; /* the latest `depth`, going round */
    int comparedCount;
    char *report;
} SyncTest;

static bool Fail(SyncTest *test, const char *why)
{
    SDL_strlcpy(test->report, why, SYNC_REPORT_CAPACITY);
    return false;
}

/* Returns the description of the active scene after the step, to be freed. */
static char *StepAndDescribe(SyncTest *test)
{
    bool stepped = FB_Step(test->engine, 1.0 / SHOWCASE_STEPS_PER_SECOND);
    FB_Scene *scene = FB_GetActiveScene(test->engine);
    size_t length = stepped ? FB_DescribeScene(scene, NULL, 0) : 0;
    char *text = length ? SDL_malloc(length + 1) : NULL;
    if (text)
        FB_DescribeScene(scene, text, length + 1);
    else
        Fail(test, length ? "out of memory" : FB_GetError());
    return text;
}

static bool Compare(SyncTest *test, int step, const char *first, const char *again)
{
    size_t line = 0;
    for (size_t i = 0; first[i] == again[i]; i++) {
        if (!first[i])
            return true;
        if (first[i] == '\n')
            line = i + 1;
    }
    SDL_snprintf(test->report, SYNC_REPORT_CAPACITY,
                 "step %d went another way when it was played again\n  first: %.*s\n  again: %.*s", step,
                 (int)strcspn(first + line, "\n"), first + line, (int)strcspn(again + line, "\n"), again + line);
    return false;
}

static bool PlayAgain(SyncTest *test, FB_Scene *scene, int from, int to)
{
    if (!FB_RestoreCheckpoint(scene, test->steps[from % test->depth].before))
        return Fail(test, FB_GetError());
    bool same = true;
    FB_SuppressSounds(test->engine, true);
    for (int step = from; same && step <= to; step++) {
        const PlayedStep *played = &test->steps[step % test->depth];
        FB_FeedInput(test->engine, &played->input);
        char *again = StepAndDescribe(test);
        same = again && Compare(test, step, played->after, again);
        SDL_free(again);
        test->comparedCount++;
    }
    FB_SuppressSounds(test->engine, false);
    return same;
}

static bool Play(SyncTest *test)
{
    for (int step = 0, firstOfScene = 0; step < SHOWCASE_STEPS; step++) {
        FB_Scene *scene = FB_GetActiveScene(test->engine);
        PlayedStep *played = &test->steps[step % test->depth];
        if (!played->before)
            played->before = FB_CreateCheckpoint(test->engine);
        if (!FB_SaveCheckpoint(scene, played->before))
            return Fail(test, FB_GetError());

        SendShowcaseKeys(test->engine, step);
        SDL_free(played->after);
        played->after = StepAndDescribe(test);
        played->input = FB_GetInput(test->engine);
        if (!played->after)
            return false;

        /* Which scene is active is the engine's affair, and no part of a checkpoint. */
        if (FB_GetActiveScene(test->engine) != scene)
            firstOfScene = step + 1;
        else if (!PlayAgain(test, scene, SDL_max(step - test->depth + 1, firstOfScene), step))
            return false;
    }
    SDL_snprintf(test->report, SYNC_REPORT_CAPACITY, "In sync: %d steps, and %d played again with the same result.",
                 SHOWCASE_STEPS, test->comparedCount);
    return true;
}

bool RunSyncTest(FB_Engine *engine, int depth, char report[SYNC_REPORT_CAPACITY])
{
    SyncTest test = { .engine = engine, .depth = depth, .report = report };
    test.steps = SDL_calloc((size_t)depth, sizeof *test.steps);
    if (!test.steps)
        return Fail(&test, "out of memory");
    bool inSync = Play(&test);
    for (int i = 0; i < depth; i++) {
        FB_DestroyCheckpoint(test.steps[i].before);
        SDL_free(test.steps[i].after);
    }
    SDL_free(test.steps);
    return inSync;
}
