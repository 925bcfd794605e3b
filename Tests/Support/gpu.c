#include "Support/interposing.h"

#include "Support/gpu.h"
#include "Support/stage.h"

static int textureLimit;

static void call_if_present(void *name)
{
    void (*function)(void) = NULL;
    *(void **)&function = dlsym(dlopen(NULL, RTLD_LAZY), name);
    if (function)
        function();
}

void overlook_leaks(void)
{
    call_if_present("__lsan_disable");
    defer(call_if_present, "__lsan_enable");
}

static void close_video(void *window)
{
    SDL_DestroyWindow(window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

static void destroy_renderer(void *renderer)
{
    SDL_DestroyRenderer(renderer);
}

SDL_Renderer *opengl_renderer(int width, int height)
{
    overlook_leaks();
    stage_hint("SDL_VIDEODRIVER", "offscreen");
    stage_hint(SDL_HINT_RENDER_DRIVER, "opengl");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        skip_for_want_of_opengl();
    SDL_Window *window = SDL_CreateWindow("", 0, 0, width, height, SDL_WINDOW_OPENGL);
    defer(close_video, window);
    SDL_Renderer *renderer = window ? SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED) : NULL;
    if (!renderer)
        skip_for_want_of_opengl();
    defer(destroy_renderer, renderer);
    return renderer;
}

static void lift_limit(void *unused)
{
    (void)unused;
    textureLimit = 0;
}

void limit_textures(int side)
{
    textureLimit = side;
    defer(lift_limit, NULL);
}

int SDL_GetRendererInfo(SDL_Renderer *renderer, SDL_RendererInfo *info)
{
    FIND_REAL(SDL_GetRendererInfo);
    int status = Real(renderer, info);
    if (status == 0 && textureLimit)
        info->max_texture_width = info->max_texture_height = textureLimit;
    return status;
}
