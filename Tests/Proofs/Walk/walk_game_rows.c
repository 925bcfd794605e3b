/* actions.h, timers.h, camera.h, sound.h, saved_game.h and drawing.h, with fades and the display's calls. */
#include "definitions.h"

static const char *any_action(void)
{
    return ANY_TEXT("jump", "left");
}

static const char *any_control(void)
{
    return ANY_TEXT("F1", "F2", "Mouse Left", "Pad B", "Left Stick Up", "Key 100");
}

static bool bind_actions(FB_Engine *engine)
{
    FB_BindingsDef def = { .player = any_int(0, 0), .controller = any_int(0, 1) };
    FILL(FB_ActionDef, def.actions, def.actionCount, below(4), ((FB_ActionDef){ any_action(), any_list(any_control) }));
    return FB_BindActions(engine, OR_NULL(COPY(FB_BindingsDef, def)));
}

/* A press is seen by one step alone, so left to chance few questions would meet one. */
static FB_Engine *engine_after_press(void)
{
    FB_Engine *engine = any_engine();
    if (one_in(2))
        return engine;
    FB_BindActions(engine, &(FB_BindingsDef){ .actions = FB_ARRAY(FB_ActionDef, { "jump", FB_LIST("Z") }) });
    for (Uint32 i = 0; i < 3; i++)
        FB_HandleEvent(engine, &(SDL_Event){ .key = { SDL_KEYDOWN + i % 2, .keysym.scancode = SDL_SCANCODE_Z } });
    FB_Step(engine, 1.0 / 60);
    return engine;
}

SHORT_ROW(4, FB_BindActions, done(bind_actions(any_engine())));
QUESTION(3, FB_IsActionDown, engine_after_press(), any_int(0, 0), any_action());
QUESTION(3, FB_WasActionPressed, engine_after_press(), any_int(0, 0), any_action());
QUESTION(3, FB_WasActionReleased, engine_after_press(), any_int(0, 0), any_action());
QUESTION(3, FB_GetActionAxis, engine_after_press(), any_int(0, 0), SOMETIMES(2, any_action()), any_action());
QUESTION(3, FB_TakeActionPress, engine_after_press(), any_int(0, 0), any_action(), any_double(0, 1));
QUESTION(3, FB_GetPressedControl, engine_after_press(), SOMETIMES(2, TEMPORARY(int, 1)));

static void on_timer(const FB_TimerEvent *timer)
{
    REQUIRE(!timer->owner.engine || FB_IsAlive(timer->owner), "a timer outlived its owner");
    OBSERVE((double)timer->id);
    react((Occasion){ "Timer", FB_GetSceneEngine(timer->scene), timer->scene, .self = timer->owner });
}

static FB_GameObject any_owner(void)
{
    return one_in(3) ? (FB_GameObject){ 0 } : any_object();
}

static FB_Scene *scene_for(FB_GameObject owner)
{
    return FB_IsAlive(owner) && !time_for_bad_value() ? FB_GetScene(owner) : any_scene();
}

ROW(6, FB_StartTimer)
{
    FB_TimerDef def = { any_owner(), any_double(0.05, 1), one_in(8), one_in(8), SOMETIMES(2, on_timer), NULL };
    return done(OBSERVE((double)FB_StartTimer(scene_for(def.owner), OR_NULL(COPY(FB_TimerDef, def)))));
}

ROW(6, FB_StartTween)
{
    static float value;
    value = 0;
    FB_TweenDef def = { .owner = any_owner(),
                        .property = (FB_TweenProperty)any_int(FB_TWEEN_VALUE, FB_TWEEN_SPRITE_ROTATION),
                        .to = any_point(0, 3),
                        .seconds = any_double(0.05, 1),
                        .delay = SOMETIMES(3, any_double(0, 1)),
                        .ease = (FB_Ease)any_int(FB_EASE_LINEAR, FB_EASE_OUT_BOUNCE),
                        .pingPong = one_in(3),
                        .loop = one_in(8),
                        .destroyWhenFinished = one_in(8),
                        .Callback = SOMETIMES(2, on_timer) };
    def.value = def.property == FB_TWEEN_VALUE ? OR_NULL(&value) : NULL;
    return done(OBSERVE((double)FB_StartTween(scene_for(def.owner), OR_NULL(COPY(FB_TweenDef, def)))));
}

COMMAND(3, FB_StopTimer, any_scene(), (FB_TimerId)any_int(1, 4));
QUESTION(6, FB_GetTimerTimeLeft, any_scene(), (FB_TimerId)any_int(1, 2));
COMMAND(2, FB_SetTimeScale, any_scene(), any_double(0, 2), SOMETIMES(2, any_double(0, 0.2)));
QUESTION(1, FB_GetTimeScale, any_scene());

static void on_covered(FB_Scene *scene)
{
    react((Occasion){ "OnCovered", FB_GetSceneEngine(scene), scene, .rare = true });
}

ROW(2, FB_FadeToScene)
{
    FB_FadeDef def = { any_double(0, 0.1), any_color(), SOMETIMES(6, any_pointer(SCENE)), SOMETIMES(2, on_covered) };
    return done(FB_FadeToScene(any_scene(), OR_NULL(COPY(FB_FadeDef, def))));
}

ROW(4, FB_FollowWithCamera)
{
    FB_FollowDef def = { any_object(), any_point(-8, 8), any_point(0, 8), any_double(0, 1), { 0, 0, 0, 0 }, one_in(2) };
    if (one_in(2))
        def.bounds = any_box();
    return done(FB_FollowWithCamera(scene_for(def.target), OR_NULL(COPY(FB_FollowDef, def))));
}

COMMAND(2, FB_ShakeCamera, any_scene(), any_float(0, 8), any_double(0, 1));

ROW(3, FB_SetMusic)
{
    FB_MusicDef def = { SOMETIMES(2, ANY_TEXT("beep.wav")), any_float(0, 1), any_double(0, 0.1), one_in(2) };
    return done(FB_SetMusic(any_scene(), OR_NULL(COPY(FB_MusicDef, def))));
}

ROW(4, FB_StartSound)
{
    FB_SoundDef def = { any_sound(), any_float(0, 1), any_float(-1, 1), one_in(2), any_owner() };
    return done(OBSERVE((double)FB_StartSound(scene_for(def.owner), OR_NULL(COPY(FB_SoundDef, def)))));
}

COMMAND(2, FB_AdjustSound, any_scene(), (FB_SoundId)any_int(1, 3), any_float(0, 1), any_float(-1, 1));
COMMAND(2, FB_StopSound, any_scene(), (FB_SoundId)any_int(1, 3), any_double(0, 0.1));
COMMAND(1, FB_SetVolume, any_engine(), (FB_VolumeKind)any_int(FB_VOLUME_ALL, FB_VOLUME_SOUNDS), any_float(0, 1));
QUESTION(1, FB_GetVolume, any_engine(), (FB_VolumeKind)any_int(FB_VOLUME_ALL, FB_VOLUME_SOUNDS));

/* Each deletes what it wrote, so that no lap finds another's. */
static Outcome save_and_read(bool reads)
{
    FB_Engine *engine = any_engine();
    const char *name = ANY_TEXT("slot");
    bool ok = FB_WriteSavedGame(engine, name, OR_NULL("progress"), 8);
    if (ok && reads)
        ok = OBSERVE((double)FB_ReadSavedGame(engine, name, OR_NULL(TEMPORARY(char, 9)), (size_t)between(7, 9)));
    FB_WriteSavedGame(engine, name, NULL, 0);
    return done(ok);
}

SHORT_ROW(1, FB_WriteSavedGame, save_and_read(false));
SHORT_ROW(1, FB_ReadSavedGame, save_and_read(true));

ROW(8, FB_DrawSprite)
{
    FB_SpriteDrawDef def = { .frame = any_int(0, 9),
                             .position = any_position(),
                             .size = any_point(0, 40),
                             .tiled = one_in(3),
                             .scale = any_point(-2, 2),
                             .rotation = SOMETIMES(3, any_float(-180, 180)),
                             .tint = any_color(),
                             .transparency = any_float(0, 1) };
    if (one_in(3))
        def.borders = (FB_Borders){ any_int(0, 2), any_int(0, 2), any_int(0, 2), any_int(0, 2) };
    if (one_in(2)) {
        def.sprite = any_sprite();
    } else {
        def.animationSet = any_set();
        def.animation = SOMETIMES(2, any_animation());
    }
    return done(FB_DrawSprite(any_engine(), OR_NULL(COPY(FB_SpriteDrawDef, def))));
}

COMMAND(8, FB_DrawBetweenSteps, any_engine(), any_double(0, 1));

/* The window is given back as it was, since the host's outlasts the engine. */
static Outcome try_fullscreen(bool asks)
{
    FB_Engine *engine = any_engine();
    bool was = FB_IsFullscreen(engine);
    if (!FB_SetFullscreen(engine, true))
        return FAILED;
    REQUIRE(!asks || FB_IsFullscreen(engine), "it went fullscreen, and says that it did not");
    return done(FB_SetFullscreen(engine, was));
}

SHORT_ROW(4, FB_SetFullscreen, try_fullscreen(false));
SHORT_ROW(4, FB_IsFullscreen, try_fullscreen(true));

__attribute__((constructor)) static void add_callback_tallies(void)
{
    add_tally("Timer");
    add_tally("OnCovered");
}
