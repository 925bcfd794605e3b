/* The engine object. */
#ifndef FB_APP_ENGINE_H
#define FB_APP_ENGINE_H

#include "App/debug_overlay.h"
#include "App/display.h"
#include "App/hot_reload.h"
#include "App/input_state.h"
#include "App/recorder.h"
#include "Render/font.h"
#include "Scene/scene.h"

typedef struct LoadedFont {
    char *file;
    int size;
    FB_Font *font;
} LoadedFont;

struct FB_Engine {
    World world; /* first, as Scene/world.h expects */
    Display display;
    FB_Painter *painter;
    Input input;
    FB_Font *pixelFont;
    ARRAY(LoadedFont) fonts;

    int stepsPerSecond;
    bool wantsToQuit;
    bool drawing;
    DebugOverlay overlay;
    HotReload hotReload;
    Recorder recorder;
};

#endif
