/* FB_Run and FB_RunFrame. They keep their own pace, because a renderer can promise vsync and not wait for it. */
#include "App/engine.h"

/* Drawing fails while a render device is lost, and that may take a few seconds to come back. */
enum { SECONDS_OF_FAILED_DRAWING = 10 };

enum { USUAL_REFRESH_RATE = 60 };

static void wait_until(uint64_t deadline)
{
    uint64_t now = SDL_GetPerformanceCounter();
    if (now < deadline)
        SDL_Delay((uint32_t)((deadline - now) * 1000 / SDL_GetPerformanceFrequency()));
}

static double seconds_since(const Pace *pace, uint64_t start)
{
    return (double)(SDL_GetPerformanceCounter() - start) / (double)pace->second;
}

static void call_before_step(FB_Engine *engine, const FB_RunLoop *loop)
{
    if (!loop->BeforeStep)
        return;
    engine->world.callbackDepth++;
    loop->BeforeStep(engine, loop->userData);
    engine->world.callbackDepth--;
}

/* A step's problems are logged, and are no reason to stop the game. */
static void run_due_steps(FB_Engine *engine, FB_RunLoop *loop, uint64_t now)
{
    Pace *pace = &engine->pace;
    if (now > pace->nextStep + pace->period + pace->second / 4)
        pace->nextStep = now;

    /* A step may run this early, so that a display of the same rate gets one in each frame despite jitter. */
    uint64_t slack = engine->world.drawsBetweenSteps ? 0 : pace->second / 500;
    while (pace->nextStep <= now + slack && !engine->wantsToQuit) {
        call_before_step(engine, loop);
        if (engine->wantsToQuit)
            break;
        FB_Step(engine, 1.0 / engine->stepsPerSecond);
        pace->nextStep += pace->period;
        loop->steps++;
    }
    loop->secondsStepping = seconds_since(pace, now);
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

static bool draw_and_present(FB_Engine *engine, FB_RunLoop *loop, uint64_t now)
{
    const Pace *pace = &engine->pace;
    uint64_t start = SDL_GetPerformanceCounter();
    if (engine->display.borrowed)
        SDL_RenderClear(engine->display.renderer);
    double fraction = 1 - (double)(pace->nextStep - now) / (double)pace->period;
    bool ok = FB_DrawBetweenSteps(engine, engine->world.drawsBetweenSteps ? SDL_clamp(fraction, 0, 1) : 1);
    SDL_RenderFlush(engine->display.renderer);
    loop->secondsDrawing = seconds_since(pace, start);
    SDL_RenderPresent(engine->display.renderer);
    return ok;
}

static void start_pace(FB_Engine *engine)
{
    uint64_t second = SDL_GetPerformanceFrequency();
    engine->pace = (Pace){ .second = second,
                           .period = second / (uint64_t)engine->stepsPerSecond,
                           .nextStep = SDL_GetPerformanceCounter() };
}

static bool run_frame(FB_Engine *engine, FB_RunLoop *loop)
{
    Pace *pace = &engine->pace;
    uint64_t now = SDL_GetPerformanceCounter();
    run_due_steps(engine, loop, now);
    if (engine->wantsToQuit)
        return true;

    SDL_Window *window = SDL_RenderGetWindow(engine->display.renderer);
    plan_next_drawing(engine, pace, window, now);
    bool isMinimised = window && (SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED);
    if (!isMinimised) {
        bool drew = draw_and_present(engine, loop, now);
        pace->unseenSteps = drew ? 0 : pace->unseenSteps + loop->steps;
    }
    wait_until(pace->nextDrawing);
    if (pace->unseenSteps < SECONDS_OF_FAILED_DRAWING * engine->stepsPerSecond)
        return true;
    pace->unseenSteps = 0;
    return false;
}

bool FB_RunFrame(FB_Engine *engine, FB_RunLoop *loop)
{
    FB_RunLoop unused = { 0 };
    if (!loop)
        loop = &unused;
    *loop = (FB_RunLoop){ .BeforeStep = loop->BeforeStep, .userData = loop->userData };
    if (!engine || !fb_check_outside_callbacks(engine, "FB_RunFrame"))
        return false;
    if (!engine->pace.second)
        start_pace(engine);
    return run_frame(engine, loop);
}

bool FB_Run(FB_Engine *engine)
{
    if (!engine || !fb_check_outside_callbacks(engine, "FB_Run"))
        return false;
    start_pace(engine);
    do {
        for (SDL_Event event; SDL_WasInit(SDL_INIT_EVENTS) && SDL_PollEvent(&event);)
            FB_HandleEvent(engine, &event);
        if (!FB_RunFrame(engine, NULL))
            return false;
    } while (!engine->wantsToQuit);
    engine->wantsToQuit = false;
    return true;
}
