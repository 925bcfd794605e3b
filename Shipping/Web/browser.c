/*
 * What lets a game's source run unchanged in a browser. The linker sends each call of NAME to __wrap_NAME, and that of
 * __real_NAME to the original. page.js is the other half.
 */
#include "App/engine.h"
#include "App/saved_game.h"
#include "Core/error.h"
#include "Core/platform.h"

#include <emscripten.h>
#include <flipbook/flipbook.h>

void __real_SDL_Delay(Uint32 milliseconds);
void __real_SDL_RenderPresent(SDL_Renderer *renderer);
FB_Engine *__real_FB_CreateEngine(const FB_EngineDef *def);
void __real_FB_DestroyEngine(FB_Engine *engine);
bool __real_fb_write_file(const char *path, const void *bytes, size_t size);
bool __real_fb_remove_path(const char *path);

/* clang-format off */
EM_ASYNC_JS(void, await_next_frame, (void), { await new Promise(requestAnimationFrame); })
EM_JS(bool, store_file, (const char *path, const void *bytes, size_t size), {
    return Module.storeFile(UTF8ToString(path), HEAPU8.subarray(bytes, bytes + size));
})
EM_JS(void, forget_file, (const char *path), { Module.forgetFile(UTF8ToString(path)); })
/* clang-format on */

static FB_Engine *latestEngine;

FB_Engine *__wrap_FB_CreateEngine(const FB_EngineDef *def)
{
    FB_Engine *engine = __real_FB_CreateEngine(def);
    if (engine)
        latestEngine = engine;
    return engine;
}

/* The engine's code cannot be stopped and resumed, so a wait in one of its callbacks gives the browser no turn. */
static bool is_in_callback(void)
{
    return latestEngine && latestEngine->world.callbackDepth;
}

void __wrap_FB_DestroyEngine(FB_Engine *engine)
{
    bool isLatest = engine == latestEngine && !is_in_callback();
    __real_FB_DestroyEngine(engine);
    if (isLatest)
        latestEngine = NULL;
}

void __wrap_SDL_Delay(Uint32 milliseconds)
{
    if (is_in_callback())
        __real_SDL_Delay(milliseconds);
    else
        emscripten_sleep(milliseconds);
}

/* As vsync does. The browser shows the picture, and delivers input, only while the game waits. */
void __wrap_SDL_RenderPresent(SDL_Renderer *renderer)
{
    __real_SDL_RenderPresent(renderer);
    if (!is_in_callback())
        await_next_frame();
}

static bool is_saved_game(const char *path)
{
    const char *extension = SDL_strrchr(path, '.');
    return extension && SDL_strcmp(extension, SAVED_GAME_EXTENSION) == 0;
}

/* Files are only in memory, so a saved game goes to the browser's storage too. */
bool __wrap_fb_write_file(const char *path, const void *bytes, size_t size)
{
    if (is_saved_game(path) && !store_file(path, bytes, size))
        return FAIL("%s: cannot write: the browser's storage is full, or turned off for this page", path);
    return __real_fb_write_file(path, bytes, size);
}

bool __wrap_fb_remove_path(const char *path)
{
    if (is_saved_game(path))
        forget_file(path);
    return __real_fb_remove_path(path);
}
