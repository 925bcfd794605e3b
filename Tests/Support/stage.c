#include "Support/stage.h"

static char notes[4096];

static void destroy_engine(void *engine)
{
    FB_DestroyEngine(engine);
    notes[0] = '\0';
}

FB_Engine *stage_engine(FB_EngineDef def)
{
    write_sheet("sheet.png", 8, 8, 8, 8);
    write_png("quad.png", 2, 2, (uint32_t[]){ 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF });
    write_png("red.png", 1, 1, (uint32_t[]){ 0xFFFF0000 });
    write_png("green.png", 1, 1, (uint32_t[]){ 0xFF00FF00 });
    write_png("blue.png", 1, 1, (uint32_t[]){ 0xFF0000FF });
    def.headless = !def.renderer && !def.windowScale;
    def.assetRoot = scratch_folder();
    if (!def.width)
        def.width = def.height = 32;
    FB_Engine *engine = FB_CreateEngine(&def);
    assert_ok(engine);
    defer(destroy_engine, engine);
    return engine;
}

static void free_surface(void *surface)
{
    SDL_FreeSurface(surface);
}

static void destroy_renderer(void *renderer)
{
    SDL_DestroyRenderer(renderer);
}

SDL_Renderer *stage_renderer(int width, int height)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    assert_non_null(renderer);
    defer(free_surface, surface);
    defer(destroy_renderer, renderer);
    return renderer;
}

FB_Scene *stage_scene(FB_Engine *engine, FB_SceneDef def)
{
    FB_Scene *scene = FB_CreateScene(engine, &def);
    assert_ok(scene);
    return scene;
}

FB_GameObject stage_object(FB_Scene *scene, FB_GameObjectDef def)
{
    FB_GameObject object = FB_CreateGameObject(scene, &def);
    assert_ok(object.engine);
    return object;
}

FB_AnimationSet *stage_set(FB_Scene *scene)
{
    FB_AnimationSet *set = FB_LoadAnimationSet(FB_GetSceneEngine(scene), NULL);
    assert_ok(set);
    return set;
}

static void clear_hints(void *unused)
{
    (void)unused;
    SDL_ClearHints();
}

void stage_hint(const char *name, const char *value)
{
    SDL_SetHintWithPriority(name, value, SDL_HINT_OVERRIDE);
    defer(clear_hints, NULL);
}

void note(const char *format, ...)
{
    if (notes[0])
        SDL_strlcat(notes, ", ", sizeof notes);
    size_t used = strlen(notes);
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(notes + used, sizeof notes - used, format, arguments);
    va_end(arguments);
}

const char *read_notes(void)
{
    static char copy[sizeof notes];
    SDL_strlcpy(copy, notes, sizeof copy);
    notes[0] = '\0';
    return copy;
}

void note_event(FB_GameObject self, const FB_AnimationEvent *event)
{
    static const char *const KINDS[] = { "started", "looped", "finished", "interrupted", "event", "begin", "end" };
    assert_true(FB_IsSameGameObject(self, event->object));
    note("%s %s", KINDS[event->kind], event->frameEvent ? event->frameEvent->type : event->animation);
}

uint32_t renderer_pixel(SDL_Renderer *renderer, int x, int y)
{
    uint32_t pixel = 0;
    assert_int_equal(SDL_RenderReadPixels(renderer, &(SDL_Rect){ x, y, 1, 1 }, SDL_PIXELFORMAT_ARGB8888, &pixel, 4), 0);
    return pixel & 0xFFFFFF;
}

uint32_t drawn_pixel(FB_Scene *scene, int x, int y)
{
    assert_ok(FB_Draw(FB_GetSceneEngine(scene)));
    return renderer_pixel(FB_GetRenderer(FB_GetSceneEngine(scene)), x, y);
}

bool is_near_color(uint32_t color, uint32_t expected)
{
    for (int shift = 0; shift < 24; shift += 8)
        if (SDL_abs((int)(color >> shift & 0xFF) - (int)(expected >> shift & 0xFF)) > 4)
            return false;
    return true;
}

void check_color(const char *file, int line, uint32_t color, uint32_t expected)
{
    if (!is_near_color(color, expected))
        fail_at(file, line, "the colour is %06X, not %06X", color, expected);
}

static char letter_of(uint32_t color)
{
    static const uint32_t COLORS[] = { 0, 0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00, 0xFFFFFF };
    size_t i = 0;
    while (i < SDL_arraysize(COLORS) && !is_near_color(color, COLORS[i]))
        i++;
    return ".RGBYW?"[i];
}

const char *renderer_picture(SDL_Renderer *renderer, SDL_Rect area)
{
    static char text[4096];
    assert_in_range((area.w + 1) * area.h, 1, sizeof text);
    char *end = text;
    for (int y = area.y; y < area.y + area.h; y++) {
        for (int x = area.x; x < area.x + area.w; x++)
            *end++ = letter_of(renderer_pixel(renderer, x, y));
        *end++ = ' ';
    }
    end[-1] = '\0';
    return text;
}

void check_picture(const char *file, int line, SDL_Renderer *renderer, const char *expected)
{
    int width = (int)strcspn(expected, " ");
    const char *drawn =
        renderer_picture(renderer, (SDL_Rect){ 0, 0, width, ((int)strlen(expected) + 1) / (width + 1) });
    if (strcmp(drawn, expected) != 0)
        fail_at(file, line, "the picture is \"%s\", not \"%s\"", drawn, expected);
}
