/*
 * The engine owns scenes, assets, input and, if you wish, the window. It runs in three ways, with the same results:
 * FB_Run owns the loop; or your own SDL loop and renderer call FB_HandleEvent, FB_Step and FB_Draw; or it is headless,
 * and steps and draws in memory. Several engines can live in one process.
 */
#ifndef FLIPBOOK_ENGINE_H
#define FLIPBOOK_ENGINE_H

#include "base.h"

FB_BEGIN_DECLARATIONS

typedef enum FB_AudioMode {
    FB_AUDIO_AUTO, /* on, unless headless */
    FB_AUDIO_ON,   /* with no sound device, the game still runs, silently */
    FB_AUDIO_OFF
} FB_AudioMode;

/* How a window shows the logical screen. Both keep its shape, with black bars. */
typedef enum FB_Fit {
    FB_FIT_INTEGER_SCALE, /* the largest that fits, so that all pixels are alike */
    FB_FIT_LETTERBOX      /* as large as fits */
} FB_Fit;

typedef struct FB_EngineDef {
    const char *title;
    int width, height; /* the logical screen, which a window enlarges. Zero: 320 by 180 */
    int windowScale;   /* 0: as large as sits well on the desktop */
    bool fullscreen;

    bool headless;          /* no display */
    SDL_Renderer *renderer; /* yours: no window is opened. Width and height default to its viewport's */
    FB_AudioMode audio;

    const char *assetRoot; /* if relative, looked for beside the executable and then from the working folder */
    FB_AssetReader assetReader;

    int stepsPerSecond; /* of FB_Run and FB_RunFrame. 0: 60 */
    bool debugOverlay;  /* F1 shows it, and a click or F2 chooses the object to explain */
    bool hotReload;     /* changed images, banks and artists' files take effect while the game runs */

    FB_Fit fit;

    /* FB_Run draws at the display's rate, with FB_DrawBetweenSteps. Motion is even, and shows up to a step later. */
    bool drawBetweenSteps;

    /* Of saved games: a name, for a folder among the user's data, or an absolute path. NULL: the title. */
    const char *saveFolder;
} FB_EngineDef;

/* Fails if a window is wanted and there is no display. */
FB_Engine *FB_CreateEngine(const FB_EngineDef *def);

/* Not from a callback: there, call FB_Quit. */
void FB_DestroyEngine(FB_Engine *engine);

/* Whether a window that was opened now would be seen. */
bool FB_HasDisplay(void);

/*
 * Runs fixed steps and draws until FB_Quit or the window closes. After a stall it skips time rather than race. It fails
 * if nothing could be drawn for ten seconds.
 */
bool FB_Run(FB_Engine *engine);
void FB_Quit(FB_Engine *engine);
bool FB_WantsToQuit(FB_Engine *engine);

/* What a loop of your own shares with FB_RunFrame. */
typedef struct FB_RunLoop {
    void (*BeforeStep)(FB_Engine *engine, void *userData); /* to hand over input that belongs to an exact step */
    void *userData;

    /* Set by each frame: the steps that it ran, and the time that they and the drawing took, without any wait. */
    int steps;
    double secondsStepping, secondsDrawing;
} FB_RunLoop;

/*
 * One turn of FB_Run, for a loop of your own that reads the events and looks at FB_WantsToQuit. It runs the steps that
 * are due, draws, presents, and waits for the next frame. `loop` may be NULL.
 */
bool FB_RunFrame(FB_Engine *engine, FB_RunLoop *loop);

/* The only source of input. Other windows' events are ignored; a windowID of 0 is ours, and headless, any is. */
void FB_HandleEvent(FB_Engine *engine, const SDL_Event *event);

/* Runs exactly one step, of 0 to 1,000 seconds. */
bool FB_Step(FB_Engine *engine, double dt);

/* Draws, and never presents. On your renderer it does not clear, and leaves the renderer's state as it was. */
bool FB_Draw(FB_Engine *engine);

/*
 * The same, with objects, particles and the camera a fraction of the way through the latest step, from 0 to 1. Draw
 * callbacks find them there too. Below 1 it needs `drawBetweenSteps`.
 */
bool FB_DrawBetweenSteps(FB_Engine *engine, double fraction);

/* Of the engine's window, or that of your renderer, at the desktop's resolution. Headless, setting it fails. */
bool FB_SetFullscreen(FB_Engine *engine, bool fullscreen);
bool FB_IsFullscreen(FB_Engine *engine);

/* Headless, the picture can be read from it at the logical size. */
SDL_Renderer *FB_GetRenderer(FB_Engine *engine);

/* The sum of all steps. */
double FB_GetTime(FB_Engine *engine);

/* Shows or hides the debug overlay, as F1 does, and chooses the object that it explains (null: it chooses one). */
bool FB_ShowDebugOverlay(FB_Engine *engine, bool shown, FB_GameObject chosen);

/* Writes what FB_Draw draws to a looping GIF, timed by the steps, at up to 30 frames a second. A scale of 0 is 1. */
bool FB_StartRecording(FB_Engine *engine, const char *path, int scale);
bool FB_StopRecording(FB_Engine *engine);

FB_END_DECLARATIONS

#endif
