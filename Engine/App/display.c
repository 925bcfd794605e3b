#include "App/display.h"

#include "Core/error.h"
#include "Core/platform.h"
#include "Image/pixels.h"

enum { DEFAULT_WIDTH = 320, DEFAULT_HEIGHT = 180 };

static bool start_subsystem(Display *display, uint32_t subsystem)
{
    if (SDL_InitSubSystem(subsystem) != 0)
        return false;
    display->subsystems |= subsystem;
    return true;
}

/* With no display SDL falls back on these, and a game would run unseen for ever. */
static bool is_video_unseen(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return fb_same_text(driver, "offscreen") || fb_same_text(driver, "dummy") || fb_same_text(driver, "evdev");
}

bool FB_HasDisplay(void)
{
    if (!fb_may_have_display() || SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    bool unseen = is_video_unseen();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    return !unseen;
}

static int comfortable_scale(SDL_Point size)
{
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(0, &desktop) != 0)
        return 1;
    int fitting = SDL_min(desktop.w * 3 / 4 / size.x, desktop.h * 3 / 4 / size.y);
    return SDL_max(fitting, 1);
}

/* SDL's own software renderer is several times faster than an emulated OpenGL. */
SDL_Renderer *fb_create_renderer(SDL_Window *window, bool vsync)
{
    const char *named = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    bool software = named ? SDL_strcasecmp(named, "software") == 0 : !fb_may_have_gpu();
    SDL_SetHintWithPriority(SDL_HINT_RENDER_BATCHING, "1", SDL_HINT_DEFAULT);
    if (software && !fb_may_have_gpu())
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    uint32_t flags = SDL_RENDERER_TARGETTEXTURE | (vsync ? SDL_RENDERER_PRESENTVSYNC : 0U);
    SDL_Renderer *renderer = software ? NULL : SDL_CreateRenderer(window, -1, flags);
    return renderer ? renderer : SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
}

static bool is_software(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE);
}

static bool open_window(Display *display, const FB_EngineDef *def)
{
    if (!start_subsystem(display, SDL_INIT_VIDEO))
        return FAIL("cannot open a window: %s", SDL_GetError());
    const char *namedDriver = SDL_GetHint("SDL_VIDEODRIVER");
    if (is_video_unseen() && !(namedDriver && *namedDriver))
        return FAIL("cannot open a window: there is no display. To run without one, set .headless");

    SDL_Point size = display->size;
    int scale = def->windowScale ? def->windowScale : comfortable_scale(size);
    if (!fb_check_image_size((int64_t)size.x * scale, (int64_t)size.y * scale))
        return FAIL_IN("a windowScale of %d", scale);
    uint32_t flags =
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (def->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0U);
    display->window = SDL_CreateWindow(def->title ? def->title : "Flipbook", SDL_WINDOWPOS_CENTERED,
                                       SDL_WINDOWPOS_CENTERED, size.x * scale, size.y * scale, flags);
    display->renderer = display->window ? fb_create_renderer(display->window, true) : NULL;
    if (!display->renderer)
        return FAIL("cannot open a window: %s", SDL_GetError());
    if (!is_software(display->renderer))
        return true;
    display->screen.renderer = display->renderer;
    return fb_open_screen(&display->screen, size);
}

static bool open_memory(Display *display)
{
    if (!fb_open_screen(&display->screen, display->size))
        return false;
    display->renderer = SDL_CreateSoftwareRenderer(display->screen.memory);
    display->screen.renderer = display->renderer;
    display->screen.isShared = true;
    return display->renderer || FAIL("cannot draw in memory: %s", SDL_GetError());
}

bool fb_open_display(Display *display, const FB_EngineDef *def)
{
    if (def->headless && def->renderer)
        return FAIL("an engine cannot be headless and also use your renderer: set one");
    if ((unsigned)def->fit > FB_FIT_LETTERBOX)
        return FAIL("a fit of %d is not an FB_Fit", (int)def->fit);
    display->fit = def->fit;
    SDL_Rect fallback = { 0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT };
    if (def->renderer)
        SDL_RenderGetViewport(def->renderer, &fallback);
    display->size = (SDL_Point){ def->width ? def->width : fallback.w, def->height ? def->height : fallback.h };
    if (!fb_check_image_size(display->size.x, display->size.y))
        return FAIL_IN("the engine's width and height");
    if (def->headless)
        return open_memory(display);

    display->renderer = def->renderer;
    display->borrowed = def->renderer != NULL;
    if (!display->borrowed && !open_window(display, def))
        return false;
    SDL_Window *window = SDL_RenderGetWindow(display->renderer);
    display->windowId = window ? SDL_GetWindowID(window) : 0;

    /* A game must still run where controllers cannot. */
    fb_clear_sdl_error();
    return start_subsystem(display, SDL_INIT_GAMECONTROLLER) || fb_check_sdl_had_memory();
}

static void drop_texture(SDL_Texture **texture)
{
    if (*texture)
        SDL_DestroyTexture(*texture);
    *texture = NULL;
}

void fb_drop_canvas(Display *display)
{
    display->screen.target = NULL;
    drop_texture(&display->canvas);
    drop_texture(&display->widened);
}

void fb_close_display(Display *display)
{
    fb_drop_canvas(display);
    if (display->renderer && !display->borrowed)
        SDL_DestroyRenderer(display->renderer);
    if (display->window)
        SDL_DestroyWindow(display->window);
    SDL_FreeSurface(display->screen.memory);
    if (display->subsystems)
        SDL_QuitSubSystem(display->subsystems);
}

static bool clear(SDL_Renderer *renderer, SDL_Color color)
{
    return SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, 255) == 0 && SDL_RenderClear(renderer) == 0;
}

static SDL_Texture *create_target(SDL_Renderer *renderer, int width, int height)
{
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, width, height);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    return texture;
}

static bool aim_at_canvas(Display *display)
{
    if (!display->canvas)
        display->canvas = create_target(display->renderer, display->size.x, display->size.y);
    display->screen.target = display->canvas;
    return display->canvas && SDL_SetRenderTarget(display->renderer, display->canvas) == 0;
}

bool fb_begin_picture(Display *display, SDL_Color background)
{
    if (display->borrowed) {
        display->drawnView = fb_current_view(display->renderer);
        return true;
    }
    if (display->window && !aim_at_canvas(display))
        return FAIL("cannot draw: %s", SDL_GetError());
    if (!display->screen.memory || !fb_take_screen(&display->screen))
        return clear(display->renderer, background) || FAIL("cannot draw: %s", SDL_GetError());

    /* A game's own drawing finds the same colour set, whoever clears. */
    SDL_SetRenderDrawColor(display->renderer, background.r, background.g, background.b, 255);
    fb_clear_screen(&display->screen, background);
    return true;
}

/* In the middle. Only a window smaller than the logical screen shrinks it. */
static SDL_FRect fit(const Display *display, int width, int height)
{
    SDL_Point size = display->size;
    float scale = SDL_min((float)width / (float)size.x, (float)height / (float)size.y);
    if (scale >= 1 && display->fit == FB_FIT_INTEGER_SCALE)
        scale = SDL_floorf(scale);
    SDL_FPoint shown = { (float)size.x * scale, (float)size.y * scale };
    if (scale >= 1)
        shown = (SDL_FPoint){ SDL_roundf(shown.x), SDL_roundf(shown.y) };
    return (SDL_FRect){ SDL_floorf(((float)width - shown.x) / 2), SDL_floorf(((float)height - shown.y) / 2), shown.x,
                        shown.y };
}

SDL_FRect fb_picture_area(const Display *display)
{
    SDL_Point output = display->size;
    if (display->window)
        SDL_GetRendererOutputSize(display->renderer, &output.x, &output.y);
    return fit(display, SDL_max(output.x, 1), SDL_max(output.y, 1));
}

/* Leaves the renderer aimed at the window. */
static bool widen_canvas(Display *display, SDL_Point size)
{
    SDL_Renderer *renderer = display->renderer;
    SDL_Point had = { 0, 0 };
    if (display->widened)
        SDL_QueryTexture(display->widened, NULL, NULL, &had.x, &had.y);
    if (had.x != size.x || had.y != size.y) {
        drop_texture(&display->widened);
        display->widened = create_target(renderer, size.x, size.y);
    }
    bool ok = display->widened && SDL_SetRenderTarget(renderer, display->widened) == 0 &&
              SDL_RenderCopy(renderer, display->canvas, NULL, NULL) == 0;
    return SDL_SetRenderTarget(renderer, NULL) == 0 && ok;
}

/* Past the last whole multiple it is filtered, so that the game's pixels stay sharp and yet look equally wide. */
static bool enlarge_evenly(Display *display, SDL_FRect area)
{
    int multiple = (int)area.h / display->size.y;
    if (!widen_canvas(display, (SDL_Point){ display->size.x * multiple, display->size.y * multiple }))
        return false;
    SDL_SetTextureScaleMode(display->widened, SDL_ScaleModeLinear);
    return SDL_RenderCopyF(display->renderer, display->widened, NULL, &area) == 0;
}

/* The software renderer stretches pixel by pixel. Stretching each row once, and then copying it, is far cheaper. */
static bool enlarge_by_rows(Display *display, SDL_Rect area)
{
    SDL_Renderer *renderer = display->renderer;
    bool ok = widen_canvas(display, (SDL_Point){ area.w, display->size.y });
    for (int y = 0; ok && y < area.h; y++)
        ok = SDL_RenderCopy(renderer, display->widened, &(SDL_Rect){ 0, y * display->size.y / area.h, area.w, 1 },
                            &(SDL_Rect){ area.x, area.y + y, area.w, 1 }) == 0;
    return ok;
}

static bool show_canvas(Display *display, SDL_FRect area)
{
    if (area.h > (float)display->size.y && is_software(display->renderer))
        return enlarge_by_rows(display, (SDL_Rect){ (int)area.x, (int)area.y, (int)area.w, (int)area.h });
    if (area.h > (float)display->size.y && (int)area.h % display->size.y != 0)
        return enlarge_evenly(display, area);
    return SDL_RenderCopyF(display->renderer, display->canvas, NULL, &area) == 0;
}

bool fb_end_picture(Display *display)
{
    if (!display->window)
        return true;
    if (SDL_SetRenderTarget(display->renderer, NULL) != 0)
        return FAIL("cannot draw: %s", SDL_GetError());
    SDL_FRect area = fb_picture_area(display);
    SDL_Rect viewport;
    SDL_RenderGetViewport(display->renderer, &viewport);
    bool covers = area.w == (float)viewport.w && area.h == (float)viewport.h;
    if (!covers && !clear(display->renderer, (SDL_Color){ 0 }))
        return FAIL("cannot draw: %s", SDL_GetError());
    return show_canvas(display, area) || FAIL("cannot draw: %s", SDL_GetError());
}

uint32_t fb_event_window(const SDL_Event *event)
{
    if (event->type >= SDL_DROPFILE && event->type <= SDL_DROPCOMPLETE)
        return event->drop.windowID;

    /* Every event of these kinds has its windowID in the same place. */
    bool hasWindow = event->type == SDL_WINDOWEVENT || (event->type >= SDL_KEYDOWN && event->type <= SDL_MOUSEWHEEL);
    return hasWindow ? event->window.windowID : 0;
}

SDL_FPoint fb_window_to_screen(const Display *display, SDL_Point point)
{
    if (display->borrowed)
        return fb_mouse_in_view(display->renderer, display->drawnView, point);
    if (!display->window)
        return (SDL_FPoint){ (float)point.x, (float)point.y };

    /* Mouse events count in the window's units, which on a dense display are several pixels each. */
    SDL_Point window = { 1, 1 };
    SDL_Point output = { 1, 1 };
    SDL_GetWindowSize(display->window, &window.x, &window.y);
    SDL_GetRendererOutputSize(display->renderer, &output.x, &output.y);
    float density = (float)output.x / (float)SDL_max(window.x, 1);
    SDL_FRect area = fb_picture_area(display);
    float scale = area.w / (float)display->size.x;
    return (SDL_FPoint){ ((float)point.x * density - area.x) / scale, ((float)point.y * density - area.y) / scale };
}
