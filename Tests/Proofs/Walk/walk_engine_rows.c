/* engine.h, input.h, text.h, effects.h and editor.h. */
#include "definitions.h"

#include <unistd.h>

enum { LONGEST_PATH = 4096 };

static FB_EngineDef any_engine_def(void)
{
    FB_EngineDef def = { .title = SOMETIMES(2, any_name()),
                         .width = any_int(48, 64),
                         .height = any_int(32, 48),
                         .windowScale = any_int(1, 2),
                         .fullscreen = time_for_bad_value(),
                         .headless = !one_in(5),
                         .audio = one_in(6) ? (FB_AudioMode)any_int(FB_AUDIO_AUTO, FB_AUDIO_ON) : FB_AUDIO_OFF,
                         .assetRoot = any_asset_root(),
                         .assetReader = any_asset_reader(),
                         .stepsPerSecond = SOMETIMES(2, any_int(30, 144)),
                         .debugOverlay = one_in(2),
                         .hotReload = !one_in(4),
                         .fit = (FB_Fit)any_int(FB_FIT_INTEGER_SCALE, FB_FIT_LETTERBOX),
                         .drawBetweenSteps = one_in(2),
                         .saveFolder = getcwd(TEMPORARY(char, LONGEST_PATH), LONGEST_PATH) };
    if (def.headless ? time_for_bad_value() : one_in(2))
        def.renderer = host_renderer();
    return def;
}

ROW(1, FB_CreateEngine)
{
    if (!has_room_for(ENGINE))
        return SKIPPED;
    return done(join_cast(ENGINE, FB_CreateEngine(OR_NULL(COPY(FB_EngineDef, any_engine_def()))), NULL));
}

/* From one of its own callbacks it must refuse. From any other, the walk cannot tell whether it will. */
ROW(1, FB_DestroyEngine)
{
    Occasion occasion = current_occasion();
    if (occasion.engine) {
        FB_DestroyEngine(occasion.engine);
        return FAILED;
    }
    if (occasion.callback || !one_in(2))
        return SKIPPED;
    FB_Engine *engine = any_pointer(ENGINE);
    FB_DestroyEngine(engine);
    leave_cast(ENGINE, engine);
    return returned();
}

static void thin_out(FB_Scene *scene, int most)
{
    int count = 0;
    for (FB_Query query = { .scene = scene }; FB_NextGameObject(&query);)
        if (++count > most)
            REQUIRE(FB_DestroyGameObject(query.object), "a query found an object that is not alive");
}

/* A crowd, or an object that enters 10,000 frames in every step, would take the rest of the walk's time. */
ROW(200, FB_Step)
{
    enum { LARGEST_CROWD = 24 };
    FB_Engine *engine = any_engine();
    bool ok = FB_Step(engine, any_step());
    REQUIRE(!ok || engine != current_occasion().engine, "it stepped from one of the engine's own callbacks");
    if (ok || SDL_strstr(FB_GetError(), "frames"))
        thin_out(FB_GetActiveScene(engine), ok ? LARGEST_CROWD : 0);
    return done(ok);
}

ROW(8, FB_Draw)
{
    FB_Engine *engine = any_engine();
    if (!FB_Draw(engine))
        return FAILED;
    Uint32 pixels[16][16] = { 0 };
    SDL_RenderReadPixels(FB_GetRenderer(engine), &(SDL_Rect){ 16, 16, 16, 16 }, SDL_PIXELFORMAT_ARGB8888, pixels,
                         sizeof pixels[0]);
    observe_bytes(pixels, sizeof pixels);
    return SUCCEEDED;
}

ROW(1, FB_Run)
{
    return done(run_briefly(any_engine()));
}

static void observe_time(FB_Engine *engine, void *userData)
{
    (void)userData;
    double time = FB_GetTime(engine);
    observe_bytes(&time, sizeof time);
}

ROW(1, FB_RunFrame)
{
    FB_RunLoop loop = { .BeforeStep = observe_time };
    FB_Engine *engine = any_engine();
    return done(FB_RunFrame(engine, below(2) ? &loop : NULL));
}

/* The walk has no display, so the right answer is no. */
ROW(1, FB_HasDisplay)
{
    REQUIRE(!FB_HasDisplay(), "it took SDL's dummy driver for a display");
    return SUCCEEDED;
}

ROW(1, FB_GetError)
{
    return answered(*FB_GetError());
}

PROCEDURE(2, FB_Quit, any_engine());
QUESTION(2, FB_WantsToQuit, any_engine());
QUESTION(2, FB_GetRenderer, any_engine());
QUESTION(2, FB_GetTime, any_engine());
COMMAND(3, FB_ShowDebugOverlay, any_engine(), one_in(3), any_object());
COMMAND(2, FB_StartRecording, any_engine(), any_path_to_write("film.gif"), any_int(1, 2));
COMMAND(1, FB_AttachEditor, any_engine(), OR_NULL(COPY(FB_EditorDef, { SOMETIMES(2, ANY_TEXT("Frames")) })));

ROW(4, FB_StopRecording)
{
    bool ok = FB_StopRecording(any_engine());
    if (ok)
        stamp_file("film.gif");
    return done(ok);
}

static SDL_Scancode any_key(void)
{
    return (SDL_Scancode)any_int(SDL_SCANCODE_F1, SDL_SCANCODE_F2);
}

static int any_controller(void)
{
    return any_int(0, 0);
}

static int any_button(void)
{
    return any_int(SDL_BUTTON_LEFT, SDL_BUTTON_LEFT);
}

static SDL_Event any_event(void)
{
    Uint32 window = (Uint32)any_int(0, 0);
    Uint32 up = (Uint32)below(2);
    switch (below(8)) {
    case 0:
        return (SDL_Event){ .key = { SDL_KEYDOWN + up, .windowID = window, .repeat = one_in(8),
                                     .keysym.scancode = any_key() } };
    case 1:
        return (SDL_Event){ .button = { SDL_MOUSEBUTTONDOWN + up, .windowID = window, .button = (Uint8)any_button(),
                                        .x = any_int(0, 48), .y = any_int(0, 48) } };
    case 2:
        return (
            SDL_Event){ .motion = { SDL_MOUSEMOTION, .windowID = window, .x = any_int(0, 48), .y = any_int(0, 48) } };
    case 3:
        return (SDL_Event){ .wheel = { SDL_MOUSEWHEEL, .windowID = window, .y = any_int(-2, 2), .direction = up } };
    case 4:
    case 5:
        return (SDL_Event){ .cbutton = { SDL_CONTROLLERBUTTONDOWN + up, .which = any_controller(),
                                         .button = (Uint8)any_button() } };
    case 6:
        return (SDL_Event){ .caxis = { SDL_CONTROLLERAXISMOTION, .which = any_controller(),
                                       .axis = (Uint8)any_int(0, 1),
                                       .value = (Sint16)any_int(SDL_JOYSTICK_AXIS_MIN, SDL_JOYSTICK_AXIS_MAX) } };
    default:
        return (SDL_Event){ .type = PICK(Uint32, SDL_QUIT, SDL_WINDOWEVENT, SOMETIMES(50, SDL_RENDER_DEVICE_RESET),
                                         SDL_DROPFILE, SDL_CONTROLLERDEVICEREMOVED, SDL_USEREVENT, SDL_FIRSTEVENT,
                                         UINT32_MAX) };
    }
}

/* A press is seen by one step alone, so left to chance few of these questions would meet one. */
static FB_Engine *engine_after_input(void)
{
    FB_Engine *engine = any_engine();
    if (one_in(2))
        return engine;
    for (int count = 0; count < 30; count++)
        FB_HandleEvent(engine, COPY(SDL_Event, any_event()));
    FB_Step(engine, 1.0 / 60);
    return engine;
}

PROCEDURE(40, FB_HandleEvent, any_engine(), OR_NULL(COPY(SDL_Event, any_event())));
QUESTION(3, FB_IsKeyDown, any_engine(), any_key());
QUESTION(10, FB_WasKeyPressed, engine_after_input(), any_key());
QUESTION(10, FB_WasKeyReleased, engine_after_input(), any_key());
QUESTION(3, FB_IsMouseDown, any_engine(), any_button());
QUESTION(4, FB_WasMousePressed, engine_after_input(), any_button());
QUESTION(4, FB_WasMouseReleased, engine_after_input(), any_button());
QUESTION(5, FB_GetMousePosition, any_engine());
QUESTION(4, FB_GetMouseWheel, engine_after_input());
QUESTION(3, FB_IsControllerConnected, any_engine(), any_controller());
QUESTION(3, FB_IsControllerButtonDown, any_engine(), any_controller(), any_button());
QUESTION(4, FB_WasControllerButtonPressed, engine_after_input(), any_controller(), any_button());
QUESTION(4, FB_WasControllerButtonReleased, engine_after_input(), any_controller(), any_button());
QUESTION(3, FB_GetControllerAxis, any_engine(), any_controller(), any_int(0, 1));

ROW(2, FB_LoadFont)
{
    FB_Engine *engine = any_engine();
    return done(join_cast(FONT, FB_LoadFont(engine, ANY_TEXT("font.ttf"), any_int(8, 9)), engine));
}

/* It leaves the cast at its first release, since the walk does not count its loads. */
ROW(1, FB_UnloadFont)
{
    const Member *member = OR_NULL(any_member(FONT));
    FB_Font *font = member ? member->pointer : NULL;
    if (!font)
        note_null_argument();
    if (!FB_UnloadFont(any_engine(), font))
        return done(false);
    leave_cast(FONT, font);
    return done(true);
}

static const FB_TextDef *any_text_def(void)
{
    const Member *font = SOMETIMES(2, any_member(FONT));
    return OR_NULL(COPY(FB_TextDef, { .text = ANY_TEXT("Score 12", "two\nlines", "\xE2\x82\xAC\xF0\x9F\x8F\x80\t"),
                                      .position = any_position(),
                                      .anchor = (FB_Anchor)any_int(FB_ANCHOR_DEFAULT, FB_ANCHOR_BOTTOM_RIGHT),
                                      .color = any_color(),
                                      .transparency = any_float(0, 1),
                                      .shadow = one_in(2),
                                      .scale = any_int(0, 2),
                                      .font = font ? font->pointer : NULL }));
}

ROW(4, FB_MeasureText)
{
    SDL_Point size = FB_MeasureText(any_engine(), any_text_def());
    REQUIRE(size.x >= 0 && size.y >= 0, "the text measures %d by %d", size.x, size.y);
    return answered(OBSERVE(size.x));
}

COMMAND(8, FB_DrawText, any_engine(), any_text_def());
COMMAND(4, FB_FillRect, any_engine(), any_box(), any_color());

/* Frame events set off "dust", so its animation must have none: effects that set off effects double in every step. */
static const FB_EffectDef *any_effect_def(FB_Engine *engine)
{
    FB_EffectDef def = { .name = any_effect(), .layer = any_int(-1, 1) };
    if (def.name && SDL_strcmp(def.name, "spark") == 0 && one_in(2)) {
        def.animationSet = any_set();
        def.animation = any_animation();
    } else if (one_in(3)) {
        def.animationSet = FB_LoadAnimationSet(engine, &(FB_AnimationSetDef){ .file = "strip.anim" });
        def.animation = ANY_TEXT("default");
    }
    def.particles = (FB_ParticleBurst){ .count = any_int(0, 6),
                                        .speed = any_float(0, 40),
                                        .direction = any_float(-180, 180),
                                        .spread = any_float(0, 360),
                                        .gravity = any_float(-40, 40),
                                        .lifetime = any_float(0, 1),
                                        .size = any_float(0, 4) };
    FILL(SDL_Color, def.particles.colors, def.particles.colorCount, below(10), any_color());
    return OR_NULL(COPY(FB_EffectDef, def));
}

ROW(6, FB_RegisterEffect)
{
    FB_Engine *engine = any_engine();
    return done(FB_RegisterEffect(engine, any_effect_def(engine)));
}

COMMAND(3, FB_RegisterSound, any_engine(), any_sound(), ANY_TEXT("beep.wav"));
COMMAND(5, FB_PlaySound, any_engine(), any_sound(), any_float(0, 1));
COMMAND(8, FB_SpawnEffect, any_scene(), any_effect(), any_position());
