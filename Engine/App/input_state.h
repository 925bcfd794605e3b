/* What the events have said about keys, mouse and controllers. */
#ifndef FB_APP_INPUT_STATE_H
#define FB_APP_INPUT_STATE_H

#include <flipbook/input.h>

/* Keys, mouse buttons and each controller's buttons share one numbering. */
enum {
    NO_BUTTON = -1,
    BUTTONS_PER_DEVICE = 32,
    FIRST_MOUSE_BUTTON = 512,
    FIRST_CONTROLLER_BUTTON = FIRST_MOUSE_BUTTON + BUTTONS_PER_DEVICE,
    BUTTON_COUNT = FIRST_CONTROLLER_BUTTON + FB_MAX_CONTROLLERS * BUTTONS_PER_DEVICE
};

/* A controller's last ten are its sticks' directions and its triggers, so that an FB_Input holds their presses too. */
enum { FIRST_STICK_BUTTON = 22, FIRST_TRIGGER_BUTTON = 30 };

static inline int fb_controller_button(int controller, int button)
{
    return FIRST_CONTROLLER_BUTTON + controller * BUTTONS_PER_DEVICE + button;
}

/* -1 for a key or the mouse. */
static inline int fb_controller_of(int button)
{
    return button < FIRST_CONTROLLER_BUTTON ? -1 : (button - FIRST_CONTROLLER_BUTTON) / BUTTONS_PER_DEVICE;
}

static inline bool fb_has_bit(const uint32_t *words, int bit)
{
    return words[bit / 32] >> bit % 32 & 1;
}

/* How far its axis is pushed the way of one of those ten, in SDL's units. */
int fb_stick_travel(const FB_Input *input, int button);

/* From SDL's units to those of FB_GetControllerAxis. */
float fb_past_dead_zone(int position);

/* From 0 to 1. Only a stick or a trigger is ever in between. */
float fb_button_strength(const FB_Input *input, int button);

typedef struct Controller {
    SDL_JoystickID id;
    SDL_GameController *device; /* NULL for one that only events speak of, as in a replay */
} Controller;

typedef struct Input {
    FB_Input live; /* as the devices are now, with the changes that wait for a step */
    FB_Input seen; /* by the latest step */
    FB_Input fed;  /* for the next one, if `isFed` */
    bool isFed;
    bool inFedStep;
    Controller controllers[FB_MAX_CONTROLLERS];
} Input;

/* What is held down changes with each event, not only with each step. */
static inline const FB_Input *fb_held_input(const Input *input)
{
    return input->inFedStep ? &input->seen : &input->live;
}

/* The event must be ours. The caller keeps `live.mouse`, since it knows the window. */
void fb_hear_input(Input *input, const SDL_Event *event);
void fb_begin_input_step(Input *input);
void fb_end_input_step(Input *input);

/* Those whose arrival a host may already have taken from the event queue. */
void fb_open_present_controllers(Input *input);
void fb_close_controllers(Input *input);

#endif
