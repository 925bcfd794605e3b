#include "crowd.h"
#include "game.h"
#include "showcase.h"
#include "sync_test.h"

#include <stdio.h>
#include <string.h>

#ifdef FOR_PLAYERS
#define AttachEditor(engine) true
#else
#include <flipbook/editor.h>
#define AttachEditor(engine) FB_AttachEditor(engine, NULL)
#endif

enum { RECORDING_SCALE = 2, PATH_CAPACITY = 4096 };

static const char USAGE[] =
    "Usage: basketball [OPTION...]\n"
    "  --showcase                 play a script of keys instead of the keyboard's\n"
    "  --record OUT.gif           record what is drawn; the showcase then needs no window\n"
    "  --without-display OUT.gif  if there is no display, record the showcase there instead of failing\n"
    "  --sync-test N              with --showcase: after each step, go back N, play them again and compare\n"
    "  --crowd N                  fill the court with N players, and show the frame time\n"
    "  --assets FOLDER            where the images, sounds and banks are\n";

typedef struct Options {
    bool showcase;
    const char *record, *withoutDisplay, *assets;
    int crowd, syncDepth;
} Options;

/* An option that was not given stays 0. */
static bool ReadCount(const char *name, const char *text, int most, int *count)
{
    if (!text)
        return true;
    char *end = NULL;
    long number = SDL_strtol(text, &end, 10);
    if (*end || number < 1 || number > most) {
        fprintf(stderr, "basketball: %s takes a number from 1 to %d, not \"%s\"\n", name, most, text);
        return false;
    }
    *count = (int)number;
    return true;
}

static bool CheckCombination(const Options *options)
{
    const char *problem = NULL;
    if (options->crowd && options->showcase)
        problem = "--crowd and --showcase cannot go together";
    else if (options->syncDepth && (!options->showcase || options->record))
        problem = "--sync-test goes with --showcase, and records nothing";
    if (problem)
        fprintf(stderr, "basketball: %s\n", problem);
    return !problem;
}

static bool ReadOptions(char **arguments, Options *options)
{
    const char *crowd = NULL;
    const char *syncDepth = NULL;
    for (; *arguments; arguments++) {
        const char *name = *arguments;
        const char **value = strcmp(name, "--record") == 0            ? &options->record
                             : strcmp(name, "--without-display") == 0 ? &options->withoutDisplay
                             : strcmp(name, "--assets") == 0          ? &options->assets
                             : strcmp(name, "--crowd") == 0           ? &crowd
                             : strcmp(name, "--sync-test") == 0       ? &syncDepth
                                                                      : NULL;
        if (strcmp(name, "--showcase") == 0) {
            options->showcase = true;
            continue;
        }
        if (!value || !arguments[1]) {
            fprintf(stderr, "basketball: %s %s\n", name, value ? "needs a value" : "is not an option");
            return false;
        }
        *value = *++arguments;
    }
    return ReadCount("--crowd", crowd, MAX_CROWD, &options->crowd) &&
           ReadCount("--sync-test", syncDepth, MAX_SYNC_DEPTH, &options->syncDepth) && CheckCombination(options);
}

static bool HoldsAssets(const char *fromProgram)
{
    char probe[PATH_CAPACITY];
    char *folder = SDL_GetBasePath();
    SDL_snprintf(probe, sizeof probe, "%s%s/Banks/defender.json", folder ? folder : "", fromProgram);
    SDL_free(folder);
    SDL_RWops *file = SDL_RWFromFile(probe, "rb");
    if (file)
        SDL_RWclose(file);
    return file != NULL;
}

/* As installed, or as in a checkout's Build/bin. Otherwise the engine looks beside it, then in the working folder. */
static const char *FindAssets(void)
{
    static const char *const PLACES[] = { "../share/flipbook/Assets", "../../Assets" };
    for (size_t i = 0; i < SDL_arraysize(PLACES); i++)
        if (HoldsAssets(PLACES[i]))
            return PLACES[i];
    return "Assets";
}

static bool Play(FB_Engine *engine, const Options *options, bool headless)
{
    if (!StartGame(engine) || (options->record && !FB_StartRecording(engine, options->record, RECORDING_SCALE)))
        return false;
    bool ok = false;
    if (options->showcase)
        ok = PlayShowcase(engine, !headless);
    else
        ok = options->crowd ? RunCrowd(engine, options->crowd) : FB_Run(engine);
    if (!ok || !options->record)
        return ok;
    return FB_StopRecording(engine) && printf("Wrote %s\n", options->record) > 0;
}

/* Destroys the engine, and returns the exit status. */
static int TestSync(FB_Engine *engine, int depth)
{
    char report[SYNC_REPORT_CAPACITY];
    bool started = StartGame(engine);
    bool inSync = started && RunSyncTest(engine, depth, report);
    if (inSync)
        puts(report);
    else
        fprintf(stderr, "basketball: %s\n", started ? report : FB_GetError());
    FB_DestroyEngine(engine);
    return !inSync;
}

int main(int argc, char *argv[])
{
    Options options = { 0 };
    if (argc == 2 && strcmp(argv[1], "--help") == 0)
        return fputs(USAGE, stdout) == EOF;
    if (!ReadOptions(argv + 1, &options)) {
        fputs(USAGE, stderr);
        return 2;
    }
    if (options.withoutDisplay && !options.syncDepth && !FB_HasDisplay()) {
        puts("There is no display, so the showcase plays without a window.");
        options = (Options){ .showcase = true, .record = options.withoutDisplay, .assets = options.assets };
    }

    bool headless = options.showcase && (options.record || options.syncDepth);
    FB_Engine *engine = FB_CreateEngine(&(FB_EngineDef){ .title = "Flipbook Hoops",
                                                         .width = SCREEN_WIDTH,
                                                         .height = SCREEN_HEIGHT,
                                                         .headless = headless,
                                                         .assetRoot = options.assets ? options.assets : FindAssets(),
                                                         .debugOverlay = DEVELOPING,
                                                         .hotReload = DEVELOPING && !options.syncDepth });
    if (engine && options.syncDepth)
        return TestSync(engine, options.syncDepth);
    bool ok = engine && (headless || AttachEditor(engine)) && Play(engine, &options, headless);
    if (!ok)
        fprintf(stderr, "basketball: %s\n", FB_GetError());
    FB_DestroyEngine(engine);
    return !ok;
}
