/* The engine object. */
#ifndef FB_APP_ENGINE_H
#define FB_APP_ENGINE_H

#include "App/action_table.h"
#include "App/debug_overlay.h"
#include "App/display.h"
#include "App/hot_reload.h"
#include "App/input_state.h"
#include "App/pace.h"
#include "App/recorder.h"
#include "Render/text_drawing.h"
#include "Scene/scene.h"

/* How a library of its own, the editor, runs beside an engine that knows nothing of it. */
typedef struct Tool {
    void *self;                                            /* NULL if there is none */
    bool (*TakeEvent)(void *self, const SDL_Event *event); /* true keeps it from the game */
    void (*Update)(void *self);                            /* before each step and each drawing */
    bool (*DelayQuit)(void *self);                         /* if true, it calls FB_Quit when it is ready */
    void (*Detach)(void *self);
} Tool;

struct FB_Engine {
    World world; /* first, as Scene/world.h expects */
    Display display;
    FB_Painter *painter;
    Input input;
    ActionTable actions;
    char *saveFolder; /* as it was given; NULL if there is none */
    FB_Font *pixelFont;
    bool warnedOfTextScale;

    int stepsPerSecond;
    Pace pace;
    bool wantsToQuit;
    bool drawing, texturesAreLost;
    FB_Scene *drawnScene; /* while one is being drawn */
    DebugOverlay overlay;
    HotReload hotReload;
    Recorder recorder;
    Tool tool;
};

/* The game's own code is on the stack, and would return into what the call changes under it. */
bool fb_check_outside_callbacks(FB_Engine *engine, const char *call);

#endif
