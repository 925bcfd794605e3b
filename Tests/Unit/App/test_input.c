#include "Support/stage.h"

static void send_key(FB_Engine *engine, uint32_t type, SDL_Scancode key, uint8_t repeat, uint32_t window)
{
    FB_HandleEvent(
        engine, &(SDL_Event){ .key = { .type = type, .windowID = window, .repeat = repeat, .keysym.scancode = key } });
}

static void note_space(FB_Scene *scene, double dt)
{
    (void)dt;
    FB_Engine *engine = FB_GetSceneEngine(scene);
    note("%c%c%c", FB_WasKeyPressed(engine, SDL_SCANCODE_SPACE) ? 'P' : '-',
         FB_IsKeyDown(engine, SDL_SCANCODE_SPACE) ? 'D' : '-',
         FB_WasKeyReleased(engine, SDL_SCANCODE_SPACE) ? 'R' : '-');
}

TEST(a_tap_reaches_exactly_one_step_however_many_frames_run_none)
{
    FB_Scene *scene = STAGE(.Update = note_space);
    FB_Engine *engine = FB_GetSceneEngine(scene);
    send_key(engine, SDL_KEYDOWN, SDL_SCANCODE_SPACE, 0, 0);
    send_key(engine, SDL_KEYUP, SDL_SCANCODE_SPACE, 0, 0);
    assert_ok(FB_Draw(engine) && FB_Draw(engine) && FB_Step(engine, 0) && FB_Step(engine, 0));
    assert_notes("P-R, ---");
}

TEST(a_held_key_does_not_repeat)
{
    FB_Scene *scene = STAGE(.Update = note_space);
    for (uint8_t i = 0; i < 3; i++) {
        send_key(FB_GetSceneEngine(scene), i < 2 ? SDL_KEYDOWN : SDL_KEYUP, SDL_SCANCODE_SPACE, i == 1, 0);
        STEP(scene, 0);
    }
    assert_notes("PD-, -D-, --R");
}

static FB_Engine *unseen_window(int scale)
{
    stage_hint("SDL_VIDEODRIVER", "dummy");
    stage_hint(SDL_HINT_RENDER_DRIVER, "software");
    stage_hint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return ENGINE(.windowScale = scale, .width = 4, .height = 2, .audio = FB_AUDIO_OFF);
}

TEST(other_windows_keys_and_closing_are_ignored)
{
    FB_Engine *engine = unseen_window(1);
    uint32_t ours = SDL_GetWindowID(SDL_RenderGetWindow(FB_GetRenderer(engine)));
    for (uint32_t window = ours + 1; window >= ours; window--) {
        send_key(engine, SDL_KEYDOWN, SDL_SCANCODE_A, 0, window);
        FB_HandleEvent(
            engine, &(SDL_Event){ .window = { SDL_WINDOWEVENT, .windowID = window, .event = SDL_WINDOWEVENT_CLOSE } });
        assert_int_equal(FB_IsKeyDown(engine, SDL_SCANCODE_A), window == ours);
        assert_int_equal(FB_WantsToQuit(engine), window == ours);
    }
}

TEST(a_window_shows_a_whole_multiple_and_the_mouse_is_in_the_world)
{
    FB_Engine *engine = unseen_window(2);
    FB_Scene *scene = SCENE(engine, .background = { 0, 0, 255, 255 });
    SPAWN(scene, .sprite = CORNER_SPRITE("red.png"), .position = { 101, 50 });
    FB_SetCamera(scene, (FB_Camera){ .position = { 100, 50 } });
    SDL_SetWindowSize(SDL_RenderGetWindow(FB_GetRenderer(engine)), 10, 6);
    assert_draws(scene, ".......... .BBRRBBBB. .BBRRBBBB. .BBBBBBBB. .BBBBBBBB. ..........");
    FB_HandleEvent(engine,
                   &(SDL_Event){ .button = { SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 3, .y = 3 } });
    FB_HandleEvent(engine, &(SDL_Event){ .wheel = { SDL_MOUSEWHEEL, .y = 2 } });
    STEP(scene, 0);
    assert_point(FB_GetMousePosition(engine), 101, 51);
    assert_true(FB_WasMousePressed(engine, SDL_BUTTON_LEFT) && FB_GetMouseWheel(engine) == 2);
    STEP(scene, 0);
    assert_true(FB_IsMouseDown(engine, SDL_BUTTON_LEFT) && FB_GetMouseWheel(engine) == 0);
}

static void pump(FB_Engine *engine)
{
    for (SDL_Event event; SDL_PollEvent(&event);)
        FB_HandleEvent(engine, &event);
    assert_ok(FB_Step(engine, 0));
}

static int plug_in(FB_Engine *engine)
{
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(device >= 0);
    pump(engine);
    return device;
}

TEST(controllers_keep_their_numbers_as_others_come_and_go)
{
    stage_hint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    FB_Engine *engine = unseen_window(1);
    int first = SDL_NumJoysticks() ? -1 : plug_in(engine);
    if (first < 0)
        skip(); /* a real controller has the first number */
    SDL_Joystick *second = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(plug_in(engine)));
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX / 6);
    pump(engine);
    assert_true(FB_WasControllerButtonPressed(engine, 1, SDL_CONTROLLER_BUTTON_A));
    assert_false(FB_IsControllerButtonDown(engine, 0, SDL_CONTROLLER_BUTTON_A));
    assert_near(FB_GetControllerAxis(engine, 1, SDL_CONTROLLER_AXIS_LEFTX), -1);
    assert_near(FB_GetControllerAxis(engine, 1, SDL_CONTROLLER_AXIS_LEFTY), 0);
    SDL_JoystickDetachVirtual(first);
    pump(engine);
    assert_false(FB_IsControllerConnected(engine, 0));
    assert_true(FB_IsControllerButtonDown(engine, 1, SDL_CONTROLLER_BUTTON_A));
    plug_in(engine);
    assert_true(FB_IsControllerConnected(engine, 0) && !FB_IsControllerConnected(engine, 2));
}

static void quit_after_three_steps(FB_Scene *scene, double dt)
{
    assert_near(dt, 0.002);
    if (++*(int *)FB_GetSceneData(scene) == 3)
        FB_Quit(FB_GetSceneEngine(scene));
}

TEST(run_takes_fixed_steps_until_the_game_quits)
{
    FB_Engine *engine = ENGINE(.stepsPerSecond = 500);
    SCENE(engine, .dataSize = sizeof(int), .Update = quit_after_three_steps);
    assert_ok(FB_Run(engine));
    assert_near(FB_GetTime(engine), 0.006);
}
