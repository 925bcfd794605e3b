#include "App/engine.h"

#include "Scene/Drawing/scene_drawing.h"
#include "Scene/Drawing/shown_scene.h"

enum { DEFAULT_STEPS_PER_SECOND = 60, MAX_STEPS_PER_SECOND = 1000 };

static bool start_engine(FB_Engine *engine, const FB_EngineDef *def)
{
    if (def->stepsPerSecond < 0 || def->stepsPerSecond > MAX_STEPS_PER_SECOND)
        return FAIL("stepsPerSecond is %d, but must be from 1 to %d", def->stepsPerSecond, MAX_STEPS_PER_SECOND);
    Library *library = &engine->world.library;
    if (!fb_init_library(library, def->assetRoot, def->assetReader, &engine->world.callbackDepth) ||
        !fb_open_display(&engine->display, def))
        return false;
    engine->world.screenSize = engine->display.size;
    engine->stepsPerSecond = def->stepsPerSecond ? def->stepsPerSecond : DEFAULT_STEPS_PER_SECOND;
    engine->world.drawsBetweenSteps = def->drawBetweenSteps;
    const char *saveFolder = def->saveFolder ? def->saveFolder : def->title;
    engine->saveFolder = saveFolder ? fb_copy_string(saveFolder) : NULL;
    if (saveFolder && !engine->saveFolder)
        return false;
    engine->overlay.onKeys = def->debugOverlay;
    engine->hotReload.enabled = def->hotReload;
    bool wantsSound = def->audio == FB_AUDIO_ON || (def->audio == FB_AUDIO_AUTO && !def->headless);
    if (wantsSound && !fb_open_audio_device(&library->audio))
        return false;
    if (!def->headless)
        fb_open_present_controllers(&engine->input);
    engine->painter = FB_CreatePainter(engine->display.renderer);
    if (!engine->painter)
        return false;
    if (engine->display.screen.memory)
        engine->painter->screen = &engine->display.screen;
    library->painter = engine->painter;
    engine->pixelFont = fb_load_pixel_font(&library->fonts);
    return engine->pixelFont != NULL;
}

FB_Engine *FB_CreateEngine(const FB_EngineDef *def)
{
    static const FB_EngineDef DEFAULTS;
    FB_Engine *engine = NEW(FB_Engine);
    if (engine && !start_engine(engine, def ? def : &DEFAULTS)) {
        FB_DestroyEngine(engine);
        return NULL;
    }
    if (engine)
        fb_hold_warnings();
    return engine;
}

bool fb_check_outside_callbacks(FB_Engine *engine, const char *call)
{
    if (!engine->world.callbackDepth)
        return true;
    fb_set_error("%s cannot be called from one of the engine's own callbacks", call);
    return fb_complain(&engine->world);
}

void FB_DestroyEngine(FB_Engine *engine)
{
    if (!engine || !fb_check_outside_callbacks(engine, "FB_DestroyEngine"))
        return;
    fb_settle_held_warning();
    if (engine->tool.self)
        engine->tool.Detach(engine->tool.self);

    /* The Destroy callbacks below can still hand over events, and quit. */
    engine->tool = (Tool){ 0 };
    if (engine->recorder.writer)
        FB_StopRecording(engine);
    fb_free_world(&engine->world);
    FB_DestroyPainter(engine->painter);
    fb_close_controllers(&engine->input);
    fb_close_display(&engine->display);
    fb_free_actions(&engine->actions);
    SDL_free(engine->saveFolder);
    SDL_free(engine);
}

static void update_tool(const FB_Engine *engine)
{
    if (engine->tool.self)
        engine->tool.Update(engine->tool.self);
}

/* Not from under a drawing, which does this when it ends. */
static void drop_lost_textures(FB_Engine *engine)
{
    if (!engine->texturesAreLost || engine->drawing)
        return;
    FB_ResetPainter(engine->painter);
    fb_drop_canvas(&engine->display);
    engine->texturesAreLost = false;
}

void FB_HandleEvent(FB_Engine *engine, const SDL_Event *event)
{
    if (!engine || !event || (engine->tool.self && engine->tool.TakeEvent(engine->tool.self, event)))
        return;
    uint32_t window = fb_event_window(event);
    if (window && engine->display.windowId && window != engine->display.windowId)
        return;
    if (event->type == SDL_QUIT || (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_CLOSE)) {
        FB_Quit(engine);
    } else if (event->type == SDL_RENDER_DEVICE_RESET) {
        engine->texturesAreLost = true;
        drop_lost_textures(engine);
    } else if (event->type == SDL_MOUSEMOTION) {
        engine->input.live.mouse =
            fb_window_to_screen(&engine->display, (SDL_Point){ event->motion.x, event->motion.y });
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        engine->input.live.mouse =
            fb_window_to_screen(&engine->display, (SDL_Point){ event->button.x, event->button.y });
    }
    fb_hear_input(&engine->input, event);
    fb_steer_overlay(engine, event);
}

bool FB_Step(FB_Engine *engine, double dt)
{
    Ticks ticks = 0;
    if (!engine || !fb_check_outside_callbacks(engine, "FB_Step"))
        return false;
    fb_stop_holding_warnings();
    if (!fb_span_ticks("a step", dt, &ticks))
        return fb_complain(&engine->world);
    update_tool(engine);
    MemoryMark mark = fb_mark_memory();
    fb_collect_library(&engine->world.library);
    fb_poll_hot_reload(&engine->hotReload, &engine->world);
    fb_begin_input_step(&engine->input);
    bool ok = fb_step_world(&engine->world, ticks, dt);
    fb_end_input_step(&engine->input);
    return ok && (fb_check_memory(mark) || fb_complain(&engine->world));
}

/* A scene that the latest step was not of stands still. */
static bool draw_scene(FB_Engine *engine, FB_Scene *scene, double fraction)
{
    Showing showing = fb_begin_showing(scene, scene->serial == engine->world.steppedSerial ? fraction : 1);
    engine->drawnScene = scene;
    bool ok = fb_draw_scene(scene, engine->painter);
    engine->drawnScene = NULL;
    fb_end_showing(scene, &showing);
    return ok;
}

static void paint_veil(FB_Painter *painter, SDL_Color color)
{
    fb_paint_rect(painter, (SDL_FRect){ 0, 0, painter->bounds.x, painter->bounds.y }, color);
}

/* The bottom scene's background clears the picture; one above it is a veil. */
static bool draw_scenes(FB_Engine *engine, double fraction)
{
    World *world = &engine->world;
    FB_Painter *painter = engine->painter;
    bool ok = true;
    fb_begin_painting(painter);
    for (int i = 0; i < world->stack.count; i++) {
        FB_Scene *scene = world->stack.items[i];
        if (i > 0)
            paint_veil(painter, scene->def.background);
        ok = draw_scene(engine, scene, fraction) && ok;
    }
    if (world->stack.count)
        paint_veil(painter, fb_fade_veil(&fb_active_scene(world)->state.fade));
    return fb_end_painting(painter) && ok;
}

/* After the scaling, so that lines and text are finer than the game's own pixels. */
static bool draw_tools(FB_Engine *engine)
{
    SDL_FRect area = fb_picture_area(&engine->display);
    fb_begin_painting(engine->painter);
    if (engine->overlay.shown)
        fb_draw_overlay(engine, area);
    if (engine->hotReload.problem[0])
        fb_draw_notice(engine, area, engine->hotReload.problem);
    return fb_end_painting(engine->painter);
}

static bool check_fraction(const World *world, double fraction)
{
    if (!(fraction >= 0 && fraction <= 1))
        return FAIL("a fraction of %g is out of range: it must be from 0 to 1", fraction);
    if (fraction < 1 && !world->drawsBetweenSteps)
        return FAIL("to draw between steps, set drawBetweenSteps in the FB_EngineDef");
    return true;
}

bool FB_DrawBetweenSteps(FB_Engine *engine, double fraction)
{
    if (!engine || !fb_check_outside_callbacks(engine, "FB_Draw"))
        return false;
    fb_stop_holding_warnings();
    if (!check_fraction(&engine->world, fraction))
        return fb_complain(&engine->world);
    update_tool(engine);
    World *world = &engine->world;
    fb_collect_library(&world->library);
    MemoryMark mark = fb_mark_memory();
    fb_clear_sdl_error();
    if (!fb_begin_picture(&engine->display,
                          world->stack.count ? world->stack.items[0]->def.background : (SDL_Color){ 0 }))
        return fb_complain(world);

    engine->drawing = true;
    world->callbackDepth++;
    bool ok = draw_scenes(engine, fraction);
    world->callbackDepth--;
    engine->drawing = false;

    ok = fb_record_picture(&engine->recorder, engine->display.renderer, world->time) && ok;
    ok = fb_end_picture(&engine->display) && draw_tools(engine) && ok;
    drop_lost_textures(engine);

    /* The software renderer passes over a turned or stretched copy that it has no memory for. */
    return (fb_check_sdl_had_memory() && fb_check_memory(mark) && ok) || fb_complain(world);
}

bool FB_Draw(FB_Engine *engine)
{
    return FB_DrawBetweenSteps(engine, 1);
}

void FB_Quit(FB_Engine *engine)
{
    if (engine && !(engine->tool.self && engine->tool.DelayQuit(engine->tool.self)))
        engine->wantsToQuit = true;
}

bool FB_WantsToQuit(FB_Engine *engine)
{
    return !engine || engine->wantsToQuit;
}

SDL_Renderer *FB_GetRenderer(FB_Engine *engine)
{
    return engine ? engine->display.renderer : NULL;
}

double FB_GetTime(FB_Engine *engine)
{
    return engine ? fb_seconds(engine->world.time) : 0;
}
