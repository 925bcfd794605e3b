/* By the window's id, so that it serves for the window of a game's own renderer too. */
#include "App/engine.h"

static bool set_fullscreen(SDL_Window *window, bool fullscreen)
{
    if (!window)
        return FAIL("there is no window to make fullscreen");
    if (SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) != 0)
        return FAIL("cannot change to or from fullscreen: %s", SDL_GetError());
    return true;
}

bool FB_SetFullscreen(FB_Engine *engine, bool fullscreen)
{
    if (!engine)
        return false;
    return set_fullscreen(SDL_GetWindowFromID(engine->display.windowId), fullscreen) || fb_complain(&engine->world);
}

bool FB_IsFullscreen(FB_Engine *engine)
{
    SDL_Window *window = engine ? SDL_GetWindowFromID(engine->display.windowId) : NULL;
    return window && (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN);
}
