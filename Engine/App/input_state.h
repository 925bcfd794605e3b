/* What the events have said about keys, mouse and controllers. */
#ifndef FB_APP_INPUT_STATE_H
#define FB_APP_INPUT_STATE_H

#include <flipbook/input.h>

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

/* The event must be ours. The caller keeps `live.mouse`, since it knows the window. */
void fb_hear_input(Input *input, const SDL_Event *event);
void fb_begin_input_step(Input *input);
void fb_end_input_step(Input *input);

/* Those whose arrival a host may already have taken from the event queue. */
void fb_open_present_controllers(Input *input);
void fb_close_controllers(Input *input);

#endif
