/* What the events have said about keys, mouse and controllers. */
#ifndef FB_APP_INPUT_STATE_H
#define FB_APP_INPUT_STATE_H

#include <flipbook/input.h>

/* Keys, mouse buttons and each controller's buttons share one numbering. */
enum {
    MOUSE_BUTTONS = 32,
    FIRST_MOUSE_BUTTON = SDL_NUM_SCANCODES,
    FIRST_CONTROLLER_BUTTON = FIRST_MOUSE_BUTTON + MOUSE_BUTTONS,
    BUTTON_COUNT = FIRST_CONTROLLER_BUTTON + FB_MAX_CONTROLLERS * SDL_CONTROLLER_BUTTON_MAX
};

typedef struct InputChanges {
    bool pressed[BUTTON_COUNT], released[BUTTON_COUNT];
    int wheel;
} InputChanges;

typedef struct Controller {
    bool connected;
    SDL_JoystickID id;
    SDL_GameController *device; /* NULL for one that only events speak of, as in a replay */
    int16_t axes[SDL_CONTROLLER_AXIS_MAX];
} Controller;

typedef struct Input {
    bool down[BUTTON_COUNT];
    InputChanges waiting; /* for the next step */
    InputChanges current; /* that the latest step saw */
    SDL_FPoint mouse;     /* on the logical screen */
    Controller controllers[FB_MAX_CONTROLLERS];
} Input;

/* The event must be ours. The caller keeps `mouse`, since it knows the window. */
void fb_hear_input(Input *input, const SDL_Event *event);
void fb_begin_input_step(Input *input);

/* Those whose arrival a host may already have taken from the event queue. */
void fb_open_present_controllers(Input *input);
void fb_close_controllers(Input *input);

#endif
