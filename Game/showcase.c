#include "showcase.h"

/* A key is held from one step up to another. */
typedef struct KeyPress {
    SDL_Scancode key;
    int from, to;
} KeyPress;

static const KeyPress SCRIPT[] = {
    { SDL_SCANCODE_D, 30, 31 },         /* choose the star */
    { SDL_SCANCODE_SPACE, 66, 67 },     /* play */
    { SDL_SCANCODE_A, 90, 120 },        /* run left */
    { SDL_SCANCODE_D, 120, 284 },       /* and right, up to the defender */
    { SDL_SCANCODE_F, 150, 151 },       /* a taunt blocks the run, though D is still held */
    { SDL_SCANCODE_E, 276, 277 },       /* cross him over */
    { SDL_SCANCODE_SPACE, 312, 333 },   /* wind up and shoot for three, and its replay */
    { SDL_SCANCODE_D, 761, 892 },       /* the next possession */
    { SDL_SCANCODE_Q, 821, 822 },       /* spin */
    { SDL_SCANCODE_S, 823, 841 },       /* round him */
    { SDL_SCANCODE_W, 866, 886 },       /* and in to the hoop */
    { SDL_SCANCODE_SPACE, 892, 893 },   /* a lay-up for two */
    { SDL_SCANCODE_SPACE, 1030, 1031 }, /* skip that replay */
};

void SendShowcaseKeys(FB_Engine *engine, int step)
{
    for (const KeyPress *press = SCRIPT; press < SCRIPT + SDL_arraysize(SCRIPT); press++) {
        SDL_Event event = { .key = { .type = step == press->from ? SDL_KEYDOWN : SDL_KEYUP,
                                     .keysym.scancode = press->key } };
        if (step == press->from || step == press->to)
            FB_HandleEvent(engine, &event);
    }
}

static void SendNextKeys(FB_Engine *engine, void *userData)
{
    int *step = userData;
    if (*step == SHOWCASE_STEPS)
        FB_Quit(engine);
    else
        SendShowcaseKeys(engine, (*step)++);
}

/* The real keyboard is left out, so that it cannot spoil the script. */
static bool PlayWatched(FB_Engine *engine)
{
    int step = 0;
    FB_RunLoop loop = { .BeforeStep = SendNextKeys, .userData = &step };
    while (!FB_WantsToQuit(engine)) {
        for (SDL_Event event; SDL_PollEvent(&event);)
            if (event.type != SDL_KEYDOWN && event.type != SDL_KEYUP)
                FB_HandleEvent(engine, &event);
        if (!FB_RunFrame(engine, &loop))
            return false;
    }
    return true;
}

bool PlayShowcase(FB_Engine *engine, bool watched)
{
    if (watched)
        return PlayWatched(engine);
    for (int step = 0; step < SHOWCASE_STEPS && !FB_WantsToQuit(engine); step++) {
        SendShowcaseKeys(engine, step);
        if (!FB_Step(engine, 1.0 / SHOWCASE_STEPS_PER_SECOND) || !FB_Draw(engine))
            return false;
    }
    return true;
}
