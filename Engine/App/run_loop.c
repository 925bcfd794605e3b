/* FB_Run. It paces itself, because a renderer can promise vsync and not wait for it. */
#include "App/engine.h"

/* Drawing fails while a render device is lost, and that may take a few seconds to come back. */
enum { SECONDS_OF_FAILED_DRAWING = 10 };

enum { USUAL_REFRESH_RATE = 60 };

/* In counts of SDL's performance counter. */
typedef struct Pace {
    uint64_t second, period;
    uint64_t nextStep, nextDrawing;
} Pace;

static void wait_until(uint64_t deadline)
{
    uint64_t now = SDL_GetPerformanceCounter();
    if (now < deadline)
        SDL_Delay((uint32_t)((deadline - now) * 1000 / SDL_GetPerformanceFrequency()));
}

/* A step's problems are logged, and are no reason to stop the game. Returns how many it ran. */
static int run_due_steps(FB_Engine *engine, Pace *pace, uint64_t now)
{
    if (now > pace->nextStep + pace->period + pace->second / 4)
        pace->nextStep = now;

    /* A step may run this early, so that a display of the same rate gets one in each frame despite jitter. */
    uint64_t slack = engine->world.drawsBetweenSteps ? 0 : pace->second / 500;
    int steps = 0;
    for (; pace->nextStep <= now + slack && !engine->wantsToQuit; pace->nextStep += pace->period, steps++)
        FB_Step(engine, 1.0 / engine->stepsPerSecond);
    return steps;
}

static int refresh_rate(const FB_Engine *engine, SDL_Window *window)
{
    SDL_DisplayMode mode;
    bool isKnown = window && SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) == 0;
    return isKnown && mode.refresh_rate > 0 ? mode.refresh_rate : SDL_max(engine->stepsPerSecond, USUAL_REFRESH_RATE);
}

/* Stated rates are rounded, so it aims a little higher, and leaves the pace to vsync where that works. */
static void plan_next_drawing(const FB_Engine *engine, Pace *pace, SDL_Window *window, uint64_t now)
{
    if (!engine->world.drawsBetweenSteps) {
        pace->nextDrawing = pace->nextStep;
        return;
    }
    uint64_t period = pace->second / ((uint64_t)refresh_rate(engine, window) + 1);
    pace->nextDrawing = SDL_max(pace->nextDrawing + period, now);
}

static bool draw_and_present(FB_Engine *engine, const Pace *pace, uint64_t now)
{
    if (engine->display.borrowed)
        SDL_RenderClear(engine->display.renderer);
    double fraction = 1 - (double)(pace->nextStep - now) / (double)pace->period;
    bool ok = FB_DrawBetweenSteps(engine, engine->world.drawsBetweenSteps ? SDL_clamp(fraction, 0, 1) : 1);
    SDL_RenderPresent(engine->display.renderer);
    return ok;
}

bool FB_Run(FB_Engine *engine)
{
    if (!engine || !fb_check_outside_callbacks(engine, "FB_Run"))
        return false;
    Pace pace = { .second = SDL_GetPerformanceFrequency(), .nextStep = SDL_GetPerformanceCounter() };
    pace.period = pace.second / (uint64_t)engine->stepsPerSecond;
    SDL_Window *window = SDL_RenderGetWindow(engine->display.renderer);

    /* Counted in steps, so that a stall, after which a device is most often lost, does not use up the patience. */
    int unseenSteps = 0;
    for (; unseenSteps < SECONDS_OF_FAILED_DRAWING * engine->stepsPerSecond; wait_until(pace.nextDrawing)) {
        for (SDL_Event event; SDL_WasInit(SDL_INIT_EVENTS) && SDL_PollEvent(&event);)
            FB_HandleEvent(engine, &event);
        uint64_t now = SDL_GetPerformanceCounter();
        int steps = run_due_steps(engine, &pace, now);
        if (engine->wantsToQuit) {
            engine->wantsToQuit = false;
            return true;
        }
        plan_next_drawing(engine, &pace, window, now);
        if (window && (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED))
            continue;
        unseenSteps = draw_and_present(engine, &pace, now) ? 0 : unseenSteps + steps;
    }
    return false;
}
