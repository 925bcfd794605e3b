#undef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* for madvise */

#include "dice.h"
#include "surroundings.h"

#include <stdlib.h>
#include <sys/mman.h>

enum { MICROSECONDS = 1000000, MICROSECONDS_A_READING = 500 };

static SDL_Surface *hostPixels;
static SDL_Renderer *hostRenderer;
static int allocationsBefore;

static Uint64 now;
static FB_Engine *running;
static Uint64 quitAt;

/* These four take the place of SDL's in the engine. Hot reload and FB_Run read the clock, and must replay alike. */
Uint64 SDL_GetPerformanceFrequency(void)
{
    return MICROSECONDS;
}

Uint64 SDL_GetPerformanceCounter(void)
{
    if (running && now >= quitAt)
        FB_Quit(running);
    return now += MICROSECONDS_A_READING;
}

Uint64 SDL_GetTicks64(void)
{
    return (now += MICROSECONDS_A_READING) / 1000;
}

void SDL_Delay(Uint32 ms)
{
    now += (Uint64)ms * 1000;
}

bool run_briefly(FB_Engine *engine)
{
    FB_Engine *outer = running;
    running = engine;
    quitAt = now + (Uint64)below(MICROSECONDS / 20);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    bool ok = FB_Run(engine);
    running = outer;
    return ok;
}

static void drop_log(void *userData, int category, SDL_LogPriority priority, const char *message)
{
    (void)userData, (void)category, (void)priority, (void)message;
}

/* ASan maps each atlas page and texture afresh, and touching those 4 KiB at a time is much of the walk's cost. */
static void *allocate(size_t size)
{
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE = 2 << 20 };
    void *memory = NULL;
    if (size >= HUGE_PAGE && posix_memalign(&memory, HUGE_PAGE, size) == 0) {
        madvise(memory, size, MADV_HUGEPAGE);
        return memory;
    }
#endif
    return malloc(size);
}

void set_up_surroundings(void)
{
    SDL_SetMemoryFunctions(allocate, calloc, realloc, free);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
    SDL_setenv("SDL_NO_SIGNAL_HANDLERS", "1", 1);
    SDL_LogSetOutputFunction(drop_log, NULL);
    allocationsBefore = SDL_GetNumAllocations();
    now = 0;

    hostPixels = SDL_CreateRGBSurfaceWithFormat(0, 64, 48, 32, SDL_PIXELFORMAT_ARGB8888);
    hostRenderer = hostPixels ? SDL_CreateSoftwareRenderer(hostPixels) : NULL;
    REQUIRE(hostRenderer && SDL_Init(SDL_INIT_EVENTS) == 0, "cannot start SDL: %s", SDL_GetError());
    write_files();
}

void tear_down_surroundings(void)
{
    SDL_DestroyRenderer(hostRenderer);
    SDL_FreeSurface(hostPixels);
    SDL_Quit();
    int left = SDL_GetNumAllocations() - allocationsBefore;
    REQUIRE(left <= 0, "%d allocations are left", left);
}

SDL_Renderer *host_renderer(void)
{
    return hostRenderer;
}
