#include "App/engine.h"

/* A stick is let go nearer the middle than it is pressed, so that one that is held at the edge does not chatter. */
enum { STICK_PRESS = SDL_JOYSTICK_AXIS_MAX / 2, STICK_RELEASE = SDL_JOYSTICK_AXIS_MAX * 2 / 5 };

enum { AXES_PER_CONTROLLER = 6, MAX_WHEEL_NOTCHES = 1 << 20 };

static int key_button(SDL_Scancode key)
{
    return (unsigned)key < FIRST_MOUSE_BUTTON ? (int)key : NO_BUTTON;
}

static int mouse_button(int button)
{
    return (unsigned)button < BUTTONS_PER_DEVICE ? FIRST_MOUSE_BUTTON + button : NO_BUTTON;
}

static int controller_button(int controller, int button)
{
    bool known = (unsigned)controller < FB_MAX_CONTROLLERS && (unsigned)button < FIRST_STICK_BUTTON;
    return known ? fb_controller_button(controller, button) : NO_BUTTON;
}

static void set_bit(uint32_t *words, int bit, bool value)
{
    words[bit / 32] = (words[bit / 32] & ~(1U << bit % 32)) | (uint32_t)value << bit % 32;
}

static void set_button(Input *input, int button, bool down)
{
    if (button == NO_BUTTON || fb_has_bit(input->live.down, button) == down)
        return;
    set_bit(input->live.down, button, down);
    set_bit(down ? input->live.pressed : input->live.released, button, true);
}

static int find_controller(const Input *input, SDL_JoystickID id)
{
    for (int i = 0; i < FB_MAX_CONTROLLERS; i++)
        if (fb_has_bit(&input->live.connected, i) && input->controllers[i].id == id)
            return i;
    return -1;
}

/* -1 if every number is taken. */
static int connect_controller(Input *input, SDL_JoystickID id)
{
    int number = find_controller(input, id);
    for (int i = 0; number < 0 && i < FB_MAX_CONTROLLERS; i++) {
        if (!fb_has_bit(&input->live.connected, i)) {
            input->controllers[i] = (Controller){ .id = id };
            set_bit(&input->live.connected, i, true);
            number = i;
        }
    }
    return number;
}

static void open_controller(Input *input, int deviceIndex)
{
    SDL_GameController *device = SDL_WasInit(SDL_INIT_GAMECONTROLLER) ? SDL_GameControllerOpen(deviceIndex) : NULL;
    if (!device)
        return;
    int number = connect_controller(input, SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(device)));
    if (number >= 0 && !input->controllers[number].device)
        input->controllers[number].device = device;
    else
        SDL_GameControllerClose(device);
}

static void disconnect_controller(Input *input, int number)
{
    if (number < 0)
        return;
    for (int button = 0; button < BUTTONS_PER_DEVICE; button++)
        set_button(input, fb_controller_button(number, button), false);
    if (input->controllers[number].device)
        SDL_GameControllerClose(input->controllers[number].device);
    input->controllers[number] = (Controller){ 0 };
    set_bit(&input->live.connected, number, false);
    SDL_zeroa(input->live.axes[number]);
}

void fb_open_present_controllers(Input *input)
{
    for (int i = 0; SDL_WasInit(SDL_INIT_GAMECONTROLLER) && i < SDL_NumJoysticks(); i++)
        open_controller(input, i);
}

void fb_close_controllers(Input *input)
{
    for (int i = 0; i < FB_MAX_CONTROLLERS; i++)
        disconnect_controller(input, i);
}

static void turn_wheel(Input *input, const SDL_MouseWheelEvent *wheel)
{
    int64_t notches = input->live.wheel + (wheel->direction == SDL_MOUSEWHEEL_FLIPPED ? -(int64_t)wheel->y : wheel->y);
    input->live.wheel = (int)SDL_clamp(notches, -MAX_WHEEL_NOTCHES, MAX_WHEEL_NOTCHES);
}

static void move_axis(Input *input, const SDL_ControllerAxisEvent *axis)
{
    int number = connect_controller(input, axis->which);
    if (number < 0 || axis->axis >= AXES_PER_CONTROLLER)
        return;
    input->live.axes[number][axis->axis] = axis->value;
    for (int own = FIRST_STICK_BUTTON; own < BUTTONS_PER_DEVICE; own++) {
        int button = fb_controller_button(number, own);
        int threshold = fb_has_bit(input->live.down, button) ? STICK_RELEASE : STICK_PRESS;
        set_button(input, button, fb_stick_travel(&input->live, button) > threshold);
    }
}

void fb_hear_input(Input *input, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        if (!event->key.repeat)
            set_button(input, key_button(event->key.keysym.scancode), event->type == SDL_KEYDOWN);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        set_button(input, mouse_button(event->button.button), event->type == SDL_MOUSEBUTTONDOWN);
        break;
    case SDL_MOUSEWHEEL:
        turn_wheel(input, &event->wheel);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        set_button(input, controller_button(connect_controller(input, event->cbutton.which), event->cbutton.button),
                   event->type == SDL_CONTROLLERBUTTONDOWN);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(input, &event->caxis);
        break;
    case SDL_CONTROLLERDEVICEADDED:
        open_controller(input, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        disconnect_controller(input, find_controller(input, event->cdevice.which));
        break;
    default:
        break;
    }
}

void fb_begin_input_step(Input *input)
{
    input->inFedStep = input->isFed;
    input->isFed = false;
    if (input->inFedStep) {
        input->seen = input->fed;
        return;
    }
    input->seen = input->live;
    SDL_zeroa(input->live.pressed);
    SDL_zeroa(input->live.released);
    input->live.wheel = 0;
}

void fb_end_input_step(Input *input)
{
    input->inFedStep = false;
}

FB_Input FB_GetInput(FB_Engine *engine)
{
    return engine ? engine->input.seen : (FB_Input){ 0 };
}

bool FB_FeedInput(FB_Engine *engine, const FB_Input *input)
{
    if (!engine)
        return false;
    if (!input || !fb_is_point(input->mouse)) {
        fb_set_error("%s", input ? "the input's mouse position is not finite" : "there is no input to feed");
        return fb_complain(&engine->world);
    }
    engine->input.fed = *input;
    engine->input.isFed = true;
    return true;
}

static int asked_key(FB_Engine *engine, SDL_Scancode key)
{
    if (engine && key_button(key) == NO_BUTTON) {
        fb_set_error("%d is not a scancode: write SDL_SCANCODE_LEFT, not SDLK_LEFT", (int)key);
        fb_complain(&engine->world);
    }
    return key_button(key);
}

static bool is_down(const FB_Engine *engine, int button)
{
    return engine && button != NO_BUTTON && fb_has_bit(fb_held_input(&engine->input)->down, button);
}

static bool was_pressed(const FB_Engine *engine, int button)
{
    return engine && button != NO_BUTTON && fb_has_bit(engine->input.seen.pressed, button);
}

static bool was_released(const FB_Engine *engine, int button)
{
    return engine && button != NO_BUTTON && fb_has_bit(engine->input.seen.released, button);
}

bool FB_IsKeyDown(FB_Engine *engine, SDL_Scancode key)
{
    return is_down(engine, asked_key(engine, key));
}

bool FB_WasKeyPressed(FB_Engine *engine, SDL_Scancode key)
{
    return was_pressed(engine, asked_key(engine, key));
}

bool FB_WasKeyReleased(FB_Engine *engine, SDL_Scancode key)
{
    return was_released(engine, asked_key(engine, key));
}

bool FB_IsMouseDown(FB_Engine *engine, int button)
{
    return is_down(engine, mouse_button(button));
}

bool FB_WasMousePressed(FB_Engine *engine, int button)
{
    return was_pressed(engine, mouse_button(button));
}

bool FB_WasMouseReleased(FB_Engine *engine, int button)
{
    return was_released(engine, mouse_button(button));
}

SDL_FPoint FB_GetMousePosition(FB_Engine *engine)
{
    return engine ? FB_ScreenToWorld(fb_active_scene(&engine->world), fb_held_input(&engine->input)->mouse)
                  : (SDL_FPoint){ 0, 0 };
}

int FB_GetMouseWheel(FB_Engine *engine)
{
    return engine ? engine->input.seen.wheel : 0;
}

bool FB_IsControllerConnected(FB_Engine *engine, int controller)
{
    return engine && (unsigned)controller < FB_MAX_CONTROLLERS &&
           fb_has_bit(&fb_held_input(&engine->input)->connected, controller);
}

bool FB_IsControllerButtonDown(FB_Engine *engine, int controller, SDL_GameControllerButton button)
{
    return is_down(engine, controller_button(controller, button));
}

bool FB_WasControllerButtonPressed(FB_Engine *engine, int controller, SDL_GameControllerButton button)
{
    return was_pressed(engine, controller_button(controller, button));
}

bool FB_WasControllerButtonReleased(FB_Engine *engine, int controller, SDL_GameControllerButton button)
{
    return was_released(engine, controller_button(controller, button));
}

float FB_GetControllerAxis(FB_Engine *engine, int controller, SDL_GameControllerAxis axis)
{
    if (!FB_IsControllerConnected(engine, controller) || (unsigned)axis >= AXES_PER_CONTROLLER)
        return 0;
    return fb_past_dead_zone(fb_held_input(&engine->input)->axes[controller][axis]);
}
