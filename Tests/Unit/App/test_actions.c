#include "Support/stage.h"

#define BIND(engine, ...) FB_BindActions(engine, &(FB_BindingsDef){ __VA_ARGS__ })
#define ACTIONS(...) .actions = FB_ARRAY(FB_ActionDef, __VA_ARGS__)

static FB_Engine *bound_engine(void)
{
    FB_Engine *engine = FB_GetSceneEngine(STAGE(0));
    assert_ok(BIND(engine, ACTIONS({ "jump", FB_LIST("space", "Z", "Pad A", "Right Trigger") },
                                   { "left", FB_LIST("Left", "Left Stick Left") },
                                   { "right", FB_LIST("Right", "Left Stick Right") })));
    return engine;
}

static void key(FB_Engine *engine, SDL_Scancode scancode, bool down)
{
    FB_HandleEvent(engine, &(SDL_Event){ .key = { down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = scancode } });
}

static void tap(FB_Engine *engine, SDL_Scancode scancode)
{
    key(engine, scancode, true);
    key(engine, scancode, false);
}

static void push(FB_Engine *engine, int device, SDL_GameControllerAxis axis, Sint16 value)
{
    FB_HandleEvent(engine, &(SDL_Event){ .caxis = { SDL_CONTROLLERAXISMOTION, .which = device, .axis = (Uint8)axis,
                                                    .value = value } });
}

/* Steps, and tells whether it is down, was pressed and was released. */
static const char *next_state(FB_Engine *engine, int player, const char *action)
{
    assert_ok(FB_Step(engine, 0.01));
    note("%d%d%d", FB_IsActionDown(engine, player, action), FB_WasActionPressed(engine, player, action),
         FB_WasActionReleased(engine, player, action));
    return read_notes();
}

TEST(an_action_is_down_while_any_of_its_controls_is)
{
    FB_Engine *engine = bound_engine();
    key(engine, SDL_SCANCODE_SPACE, true);
    assert_string_equal(next_state(engine, 0, "jump"), "110");
    key(engine, SDL_SCANCODE_Z, true);
    assert_string_equal(next_state(engine, 0, "jump"), "100");
    key(engine, SDL_SCANCODE_SPACE, false);
    assert_string_equal(next_state(engine, 0, "jump"), "100");
    key(engine, SDL_SCANCODE_Z, false);
    assert_string_equal(next_state(engine, 0, "jump"), "001");
    tap(engine, SDL_SCANCODE_Z);
    assert_string_equal(next_state(engine, 0, "jump"), "011");
    push(engine, 7, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30000);
    assert_string_equal(next_state(engine, 0, "jump"), "110");
    FB_HandleEvent(engine, &(SDL_Event){ .cdevice = { SDL_CONTROLLERDEVICEREMOVED, .which = 7 } });
    assert_string_equal(next_state(engine, 0, "jump"), "001");
}

TEST(a_stick_presses_once_however_it_trembles_and_is_an_axis_too)
{
    FB_Engine *engine = bound_engine();
    push(engine, 0, SDL_CONTROLLER_AXIS_LEFTX, -16000);
    assert_string_equal(next_state(engine, 0, "left"), "000");
    push(engine, 0, SDL_CONTROLLER_AXIS_LEFTX, -17000);
    assert_string_equal(next_state(engine, 0, "left"), "110");
    push(engine, 0, SDL_CONTROLLER_AXIS_LEFTX, -16000);
    push(engine, 0, SDL_CONTROLLER_AXIS_LEFTX, -19660);
    assert_string_equal(next_state(engine, 0, "left"), "100");
    assert_near(FB_GetActionAxis(engine, 0, "left", "right"), -0.5);
    key(engine, SDL_SCANCODE_RIGHT, true);
    assert_near(FB_GetActionAxis(engine, 0, "left", "right"), 0.5);
    assert_near(FB_GetActionAxis(engine, 0, NULL, "right"), 1);
}

TEST(each_player_has_actions_and_a_controller_of_their_own)
{
    FB_Engine *engine = bound_engine();
    assert_ok(BIND(engine, ACTIONS({ "left", FB_LIST("A", "Left Stick Left") }), .player = 1, .controller = 1));
    push(engine, 5, SDL_CONTROLLER_AXIS_LEFTX, 0);
    push(engine, 6, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    assert_string_equal(next_state(engine, 1, "left"), "110");
    assert_false(FB_IsActionDown(engine, 0, "left"));
    int controller = 0;
    assert_string_equal(FB_GetPressedControl(engine, &controller), "Left Stick Left");
    assert_int_equal(controller, 1);
    assert_fails(FB_IsActionDown(engine, 1, "jump"), "player 1 has no action \"jump\"");
}

TEST(any_key_that_is_pressed_can_be_bound_by_its_name)
{
    FB_Engine *engine = bound_engine();
    for (int scancode = 1; scancode < SDL_NUM_SCANCODES; scancode++) {
        tap(engine, (SDL_Scancode)scancode);
        assert_ok(FB_Step(engine, 0));
        assert_ok(BIND(engine, ACTIONS({ "jump", FB_LIST(FB_GetPressedControl(engine, NULL)) })));
        assert_true(FB_WasActionPressed(engine, 0, "jump"));
    }
    tap(engine, SDL_SCANCODE_SPACE);
    assert_string_equal(next_state(engine, 0, "jump"), "000");
    assert_string_equal(next_state(engine, 0, "left"), "000");
    assert_null(FB_GetPressedControl(engine, NULL));
}

TEST(a_mistaken_binding_changes_nothing_and_suggests_a_name)
{
    FB_Engine *engine = bound_engine();
    assert_fails(BIND(engine, ACTIONS({ "jump", FB_LIST("X") }, { "fire", FB_LIST("Pad Strat") })), "action \"fire\"",
                 "did you mean \"Pad Start\"");
    assert_fails(BIND(engine, ACTIONS({ "go", FB_LIST("Enter") })), "did you mean \"Return\"");
    assert_fails(FB_WasActionPressed(engine, 0, "jmup"), "did you mean \"jump\"");
    tap(engine, SDL_SCANCODE_Z);
    assert_string_equal(next_state(engine, 0, "jump"), "011");
}

TEST(a_press_waits_in_the_scenes_time_and_is_taken_once)
{
    FB_Engine *engine = bound_engine();
    FB_Scene *scene = FB_GetActiveScene(engine);
    assert_false(FB_TakeActionPress(engine, 0, "jump", 1));
    tap(engine, SDL_SCANCODE_Z);
    STEP(scene, 0.01);
    assert_ok(FB_SetTimeScale(scene, 0, 5));
    STEP(scene, 5.1);
    assert_false(FB_TakeActionPress(engine, 0, "jump", 0.09));
    assert_ok(FB_PushScene(SCENE(engine, 0)));
    assert_false(FB_TakeActionPress(engine, 0, "jump", 1));
    assert_ok(FB_PopScene(engine));
    assert_true(FB_TakeActionPress(engine, 0, "jump", 0.1));
    assert_false(FB_TakeActionPress(engine, 0, "jump", 0.1));
}

TEST(waiting_presses_go_back_and_fed_input_makes_them_again)
{
    FB_Engine *engine = bound_engine();
    FB_Scene *scene = FB_GetActiveScene(engine);
    FB_Checkpoint *before = FB_CreateCheckpoint(engine);
    FB_Checkpoint *after = FB_CreateCheckpoint(engine);
    assert_ok(FB_SaveCheckpoint(scene, before));
    push(engine, 0, SDL_CONTROLLER_AXIS_LEFTX, 32767);
    push(engine, 0, SDL_CONTROLLER_AXIS_LEFTX, 0);
    assert_string_equal(next_state(engine, 0, "right"), "011");
    FB_Input flick = FB_GetInput(engine);
    assert_ok(FB_SaveCheckpoint(scene, after) && FB_RestoreCheckpoint(scene, before));
    assert_false(FB_TakeActionPress(engine, 0, "right", 1));
    assert_ok(FB_FeedInput(engine, &flick));
    assert_string_equal(next_state(engine, 0, "right"), "011");
    assert_true(FB_TakeActionPress(engine, 0, "right", 0));
    assert_ok(FB_RestoreCheckpoint(scene, after));
    assert_true(FB_TakeActionPress(engine, 0, "right", 0));
}
